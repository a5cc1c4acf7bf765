import { hash } from "node:crypto";
import {
  MAX_CHOICES_BYTES,
  normaliseName,
  type ProfileChoices,
  parseRecoveryCode,
  RaidError,
  RECOVERY_CODE_LENGTH,
  type RecoveredProfile,
  type RecoveryCode,
  type RecoveryStatus,
  sentence,
} from "@matchblade/protocol";
import express, { type Request, Router } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { limitKeyOf } from "../guards/callers.ts";
import { withDeadline } from "../guards/deadline.ts";
import { AddressRate } from "../guards/rates.ts";
import type { Guests } from "../identity/guests.ts";
import { randomBase32 } from "../identity/raid-ids.ts";
import type { ServerServices } from "../room/raid-room.ts";
import type { Store } from "../storage/store.ts";

const STORAGE_DEADLINE_MS = 7000;
/** New codes and changed choices, for each address. */
const WRITES_PER_MINUTE = 240;

/** A code is too long to find from its hash, so the hash needs no salt and no stretching. */
function hashOf(code: string): string {
  return hash("sha256", `recovery:${code}`);
}

function choicesOf({ body }: Request): ProfileChoices {
  const choices: unknown = body?.choices ?? {};
  if (typeof choices !== "object" || Array.isArray(choices)) throw new RaidError("badRequest", sentence("badChoices"));
  if (Buffer.byteLength(JSON.stringify(choices)) > MAX_CHOICES_BYTES) throw new RaidError("tooLarge");
  return choices as ProfileChoices;
}

/** A database that fails or hangs is never taken for a wrong code. */
function stored<Result>(work: Promise<Result>): Promise<Result> {
  return withDeadline(work, STORAGE_DEADLINE_MS, () => {
    throw new Error("the database did not answer in time");
  }).catch((cause: unknown) => {
    throw new RaidError("serverError", sentence("recordsUnavailable"), { cause });
  });
}

/** A code travels only in the bodies of requests and replies, which nothing logs or caches. */
export function recoveryCodeRoutes(
  { settings, callers, moderation }: ServerServices,
  guests: Guests,
  store: Store,
): Router {
  const writes = new RateLimiterMemory({ points: WRITES_PER_MINUTE, duration: 60 });
  const guesses = new AddressRate(settings, "wrongGuessesPerMinute");
  const readJson = express.json({ limit: 2 * MAX_CHOICES_BYTES, inflate: false });

  async function writerOf(request: Request): Promise<string> {
    const guestId = guests.required(request);
    const { limitKey } = callers.of(request);
    if (limitKey && (await writes.penalty(limitKey)).consumedPoints > WRITES_PER_MINUTE) {
      throw new RaidError("rateLimited");
    }
    return guestId;
  }

  function nameOf(guestId: string, { name }: ProfileChoices, lastUsed = ""): string {
    return moderation.nameFor(guestId, (typeof name === "string" && normaliseName(name)) || lastUsed);
  }

  async function raidsOf(guestId: string): Promise<number> {
    return (await stored(store.ask("guestRecord", guestId, 0))).profile.raids;
  }

  async function makeCode(request: Request): Promise<RecoveryCode> {
    const [guestId, choices] = [await writerOf(request), choicesOf(request)];
    const [code, madeAtMs] = [randomBase32(RECOVERY_CODE_LENGTH), Date.now()];
    const row = { guestId, name: nameOf(guestId, choices), codeHash: hashOf(code), madeAtMs, choices };
    if (!(await stored(store.ask("setRecoveryCode", row)))) throw new RaidError("password", sentence("unknownGuest"));
    return { code, madeAtMs };
  }

  async function recover(request: Request): Promise<RecoveredProfile> {
    const code = typeof request.body?.code === "string" ? parseRecoveryCode(request.body.code) : undefined;
    if (!code) throw new RaidError("badRequest", sentence("badRecoveryCode"));

    // No caller is spared this limit: neither loopback nor the load-test token has a use for guessing.
    const caller = callers.of(request);
    const guesser = { ...caller, limitKey: limitKeyOf(caller.address) };
    if (!(await guesses.take(guesser))) throw new RaidError("rateLimited");
    const found = await stored(store.ask("findRecoveryCode", hashOf(code)));
    if (!found) throw new RaidError("gone", sentence("noSuchRecoveryCode"));
    await guesses.giveBack(guesser);

    const { guestId, name, choices, madeAtMs } = found;
    const present = guests.of(request);
    return {
      code,
      madeAtMs,
      token: guests.tokenFor(guestId),
      name: nameOf(guestId, choices, name),
      choices,
      raids: await raidsOf(guestId),
      displacedRaids: present && present !== guestId ? await raidsOf(present) : 0,
    };
  }

  return Router()
    .get("/api/me/recovery", async (request, response) => {
      const recovery = await stored(store.ask("recoveryOf", guests.required(request)));
      const status: RecoveryStatus = { madeAtMs: recovery?.madeAtMs ?? null };
      response.set("Cache-Control", "no-store").json(status);
    })
    .post("/api/me/recovery", readJson, async (request, response) => {
      response.set("Cache-Control", "no-store").json(await makeCode(request));
    })
    .post("/api/me/choices", readJson, async (request, response) => {
      const outcome = await stored(store.ask("changeChoices", await writerOf(request), choicesOf(request)));
      if (outcome === "tooLarge") throw new RaidError("tooLarge");
      response.set("Cache-Control", "no-store").json({ kept: outcome === "kept" });
    })
    .post("/api/recover", readJson, async (request, response) => {
      response.set("Cache-Control", "no-store").json(await recover(request));
    });
}
