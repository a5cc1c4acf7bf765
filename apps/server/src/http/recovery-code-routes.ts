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
import { AddressRate } from "../guards/rates.ts";
import { bearerToken, type Guests } from "../identity/guests.ts";
import { randomBase32 } from "../identity/raid-ids.ts";
import type { Raids } from "../matchmaking/raids.ts";
import type { Guest } from "../persistence/guests/revocations.ts";
import type { Store } from "../persistence/store/store.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { stored } from "./stored.ts";

/** The limit on new codes and changed choices, for each address. */
const WRITES_PER_MINUTE = 240;

/** Hashes a recovery code. With 100 random bits it needs no salt and no slow hash. */
function hashOf(code: string): string {
  return hash("sha256", `recovery:${code}`);
}

function choicesOf({ body }: Request): ProfileChoices {
  const choices: unknown = body?.choices ?? {};
  if (typeof choices !== "object" || Array.isArray(choices)) throw new RaidError("badRequest", sentence("badChoices"));
  if (Buffer.byteLength(JSON.stringify(choices)) > MAX_CHOICES_BYTES) throw new RaidError("tooLarge");
  return choices as ProfileChoices;
}

/** The code that the request names, in its stored form. */
function codeOf({ body }: Request): string {
  const code = typeof body?.code === "string" ? parseRecoveryCode(body.code) : undefined;
  if (!code) throw new RaidError("badRequest", sentence("badRecoveryCode"));
  return code;
}

/** The routes of recovery codes. A code is never put in a URL, where it could be logged or cached. */
export function recoveryCodeRoutes(server: {
  services: ServerServices;
  guests: Guests;
  store: Store;
  raids: Raids;
}): Router {
  const { guests, store, raids } = server;
  const { settings, callers, moderation } = server.services;
  const writes = new RateLimiterMemory({ points: WRITES_PER_MINUTE, duration: 60 });
  const guesses = new AddressRate(settings, "wrongGuessesPerMinute");
  const readJson = express.json({ limit: 2 * MAX_CHOICES_BYTES, inflate: false });

  const guestOf = (request: Request): Promise<Guest> => stored(guests.authenticate(bearerToken(request)));

  async function writerOf(request: Request): Promise<Guest> {
    const guest = await guestOf(request);
    const { limitKey } = callers.of(request);
    if (limitKey && (await writes.penalty(limitKey)).consumedPoints > WRITES_PER_MINUTE) {
      throw new RaidError("rateLimited");
    }
    return guest;
  }

  function nameOf(guestId: string, { name }: ProfileChoices, lastUsed = ""): string {
    return moderation.nameFor(guestId, (typeof name === "string" && normaliseName(name)) || lastUsed);
  }

  async function raidsOf(guestId: string): Promise<number> {
    return (await stored(store.ask("guestRecord", guestId, 0))).profile.raids;
  }

  /** A client may draw the code itself. If the answer is then lost, the code still gets it the new token. */
  async function makeCode(request: Request): Promise<RecoveryCode> {
    const [guest, choices] = [await writerOf(request), choicesOf(request)];
    const code = request.body?.code === undefined ? randomBase32(RECOVERY_CODE_LENGTH) : codeOf(request);
    const row = { name: nameOf(guest.guestId, choices), codeHash: hashOf(code), madeAtMs: Date.now(), choices };
    const generation = await stored(store.ask("setRecoveryCode", guest, row));
    if (generation === undefined) throw new RaidError("signedOut");
    await Promise.all([guests.refresh([guest.guestId]), raids.enforce()]);
    return { code, madeAtMs: row.madeAtMs, token: guests.tokenFor({ ...guest, generation }) };
  }

  async function recover(request: Request): Promise<RecoveredProfile> {
    const code = codeOf(request);
    // This limit also applies to loopback and to the load-test token, which have no need to guess.
    const caller = callers.of(request);
    const guesser = { ...caller, limitKey: limitKeyOf(caller.address) };
    if (!(await guesses.take(guesser))) throw new RaidError("rateLimited");
    const found = await stored(store.ask("findRecoveryCode", hashOf(code)));
    if (!found) throw new RaidError("gone", sentence("noSuchRecoveryCode"));
    await guesses.giveBack(guesser);

    const { guestId, name, choices, madeAtMs } = found;
    const present = (await guestOf(request).catch(() => undefined))?.guestId;
    return {
      code,
      madeAtMs,
      token: guests.tokenFor(found),
      name: nameOf(guestId, choices, name),
      choices,
      raids: await raidsOf(guestId),
      displacedRaids: present && present !== guestId ? await raidsOf(present) : 0,
    };
  }

  return Router()
    .get("/api/me/recovery", async (request, response) => {
      const recovery = await stored(store.ask("recoveryOf", (await guestOf(request)).guestId));
      const status: RecoveryStatus = { madeAtMs: recovery?.madeAtMs ?? null };
      response.set("Cache-Control", "no-store").json(status);
    })
    .post("/api/me/recovery", readJson, async (request, response) => {
      response.set("Cache-Control", "no-store").json(await makeCode(request));
    })
    .post("/api/me/choices", readJson, async (request, response) => {
      const outcome = await stored(store.ask("changeChoices", (await writerOf(request)).guestId, choicesOf(request)));
      if (outcome === "tooLarge") throw new RaidError("tooLarge");
      response.set("Cache-Control", "no-store").json({ kept: outcome === "kept" });
    })
    .post("/api/recover", readJson, async (request, response) => {
      response.set("Cache-Control", "no-store").json(await recover(request));
    });
}
