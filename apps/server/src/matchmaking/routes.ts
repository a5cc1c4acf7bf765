import { generateId } from "@colyseus/core";
import {
  type Failure,
  type JoinOptions,
  type JoinReply,
  normaliseName,
  PROTOCOL_VERSION,
  parseRaidId,
  RaidError,
  ROOM_NAME,
  sentence,
} from "@matchblade/protocol";
import { joinOptionsSchema } from "@matchblade/protocol/validation";
import express, { type Request, Router } from "express";
import pTimeout from "p-timeout";
import type { Cluster } from "../cluster/index.ts";
import type { Caller, Callers } from "../guards/callers.ts";
import type { Rates } from "../guards/rates.ts";
import { isRightPassword, passwordDigest } from "../guards/secrets.ts";
import type { Guests } from "../identity/guests.ts";
import { hostRules, modeRefusal, queueOf } from "../party/choices.ts";
import type { NewRaid } from "../party/opening.ts";
import type { Ticket } from "../party/ticket.ts";
import type { Store } from "../persistence/store/index.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { joiningGuest } from "./joining-guest.ts";
import { levelOf } from "./levels.ts";
import { type Reservation, Seating } from "./seating.ts";

const MAX_JOIN_BODY_BYTES = 4096;
const JOIN_DEADLINE_MS = 7000;
const GUESSES: readonly Failure[] = ["gone", "password"];

type JoinRequest = Request<{ method: string; target: string }>;

/** What a request to join says of itself. It is left in `response.locals.joiner`, for the log of a refusal. */
export interface Joiner {
  /** Empty unless this server signed their token. */
  guestId: string;
  name: string;
  raidId: string;
  loadTest: boolean;
}

interface MatchmakingOptions {
  services: ServerServices;
  cluster: Cluster;
  callers: Callers;
  rates: Rates;
  guests: Guests;
  store: Pick<Store, "ask" | "bans" | "seeGuest">;
}

/**
 * The paths and replies of Colyseus's own matchmaking route, so that its SDK works unchanged. That route itself is
 * never mounted: it runs ahead of every guard, reads a body of any size, and allows any origin.
 */
export function matchmakingRoutes({ cluster, services, callers, rates, guests, store }: MatchmakingOptions): Router {
  const seating = new Seating(services, cluster);
  const { settings, moderation } = services;

  async function join(request: JoinRequest, caller: Caller): Promise<JoinReply> {
    const options = readOptions(request.body);
    const hasLoadToken = caller.loadToken === "right";
    if (cluster.isMembersOnly() && !hasLoadToken && !(await guests.isMember(options.token ?? ""))) {
      throw new RaidError("membersOnly");
    }
    const signed = guests.signerOf(options.token ?? "");
    const known = signed?.guestId;
    const guest = await joiningGuest(
      { guests, moderation, store },
      { signed, address: caller.address, isRejoin: isRejoin(request, known) },
    );
    const { guestId } = guest;
    const token = guests.tokenFor(guest);

    const { method, target } = request.params;
    const passwords = cluster.passwords();
    const hasPassword = isRightPassword(options.password ?? "", passwords);
    // Once an address has guessed too often, a right guess must get the same answer as a wrong one.
    const isGuessing = (passwords.length > 0 || method === "joinById") && !(await rates.guesses.hasRoom(caller));
    // An address that has tried to rejoin too many closed rooms is told "gone" for any room that it is not in.
    const isLost = isRejoin(request, known) && !(await rates.lostRejoins.hasRoom(caller));
    const ticket: Ticket = {
      sessionId: generateId(),
      ...guest,
      name: moderation.nameFor(guestId, normaliseName(options.name ?? "")),
      role: options.role,
      spectate: options.spectate ?? false,
      queue: method === "joinById" && options.queue,
      avoid: options.avoid,
      quick: method === "joinOrCreate" && !options.spectate && options.loadTest === undefined,
      loadTest: options.loadTest !== undefined || hasLoadToken,
      hasLoadToken,
      automated: options.automated,
      tab: options.tab ?? "",
      resume: options.resume ?? false,
      shortPatches: options.shortPatches,
      keptRules: options.keptRules,
      address: caller.address,
      limitKey: caller.limitKey,
      origin: request.headers.origin,
      passwordDigest: passwordDigest(options.password ?? ""),
      barred: isGuessing ? "rateLimited" : isLost ? "gone" : hasPassword ? undefined : "password",
    };
    const reservation = await pTimeout(reserve(method, target, options, ticket, caller), {
      milliseconds: JOIN_DEADLINE_MS,
      fallback: () => {
        throw new RaidError("serverError");
      },
    });
    if (!ticket.loadTest && !ticket.spectate) store.seeGuest(guestId, ticket.name);
    return { ...reservation, token };
  }

  async function reserve(
    method: string,
    target: string,
    options: JoinOptions,
    ticket: Ticket,
    caller: Caller,
  ): Promise<Reservation> {
    if (method === "joinById") {
      const raidId = parseRaidId(target);
      if (!raidId) throw new RaidError("badCode");
      return seating.byId(raidId, ticket);
    }
    if (target !== ROOM_NAME || (method !== "create" && method !== "joinOrCreate")) {
      throw new RaidError("badRequest", sentence("badJoinPath"));
    }
    if (ticket.barred) throw new RaidError(ticket.barred);
    const { bossId, difficulty, bots, mode, event, journey, gather, pacts, publish } = options;
    const rules = hostRules(settings);
    const bossIds = Object.keys(rules.bosses);
    if (bossId !== undefined && !bossIds.includes(bossId)) {
      throw new RaidError("badRequest", sentence("noSuchBossAmong", { bossIds: bossIds.join(", ") }));
    }
    const kind = method === "create" ? (options.kind ?? "private") : "public";
    const refusal = modeRefusal(services, kind, {}, options);
    if (refusal) throw new RaidError("badRequest", refusal);
    if (mode === "daily") await services.schedule.settled();
    const loadTest = ticket.loadTest && options.loadTest !== "mixed";
    const founder = { ...ticket, resume: false };
    const choices = { bossId, difficulty, bots, mode, event, journey, gather, pacts, publish };
    const raid: NewRaid = { kind, loadTest, founder, ...choices, queue: queueOf(choices) };
    const mayOpen = async (): Promise<void> => {
      if (!(await rates.newRaids.take(caller))) throw new RaidError("rateLimited");
    };
    if (method === "joinOrCreate") {
      if (ticket.spectate) return seating.quick(raid, mayOpen);
      const held = ticket.quick && options.token && !raid.queue ? await heldSeat(ticket) : undefined;
      if (held) return held;
      if (difficulty || mode === "daily" || event || ticket.loadTest) return seating.quick(raid, mayOpen);
      const level = options.token ? await levelOf(ticket.guestId, store) : "easy";
      return seating.quick({ ...raid, difficulty: level }, mayOpen, level);
    }
    if (ticket.spectate) throw new RaidError("badRequest", sentence("spectatorCannotOpen"));
    await mayOpen();
    return seating.open(raid);
  }

  async function heldSeat(ticket: Ticket): Promise<Reservation | undefined> {
    const raidId = await services.seats.find(ticket.guestId);
    return raidId ? seating.byId(raidId, { ...ticket, barred: "gone" }).catch(() => undefined) : undefined;
  }

  /** A returning guest's mistake counts once for their address, since a whole party may follow one stale link. */
  async function countGuess(request: JoinRequest, caller: Caller, guestId: string): Promise<void> {
    if (guestId && (await rates.isRepeat(caller, `${request.params.target} ${request.body.password}`))) return;
    await (isRejoin(request, guestId) ? rates.lostRejoins : rates.guesses).take(caller);
  }

  /** Reads what it can from a body that has not been validated yet. */
  function describe({ body, params }: JoinRequest): Joiner {
    const { token, name, loadTest }: Record<string, unknown> = body ?? {};
    return {
      guestId: (typeof token === "string" && guests.signerOf(token)?.guestId) || "",
      name: typeof name === "string" ? normaliseName(name) : "",
      raidId: (params.method === "joinById" && parseRaidId(params.target)) || "",
      loadTest: loadTest !== undefined,
    };
  }

  const readJson = express.json({ limit: MAX_JOIN_BODY_BYTES, inflate: false });
  return Router().post("/matchmake/:method/:target", readJson, async (request, response) => {
    const caller = callers.of(request);
    const joiner = describe(request);
    response.locals.joiner = joiner;
    callers.noteJoin(request);
    cluster.noteJoin();
    if (!(await rates.joins.take(caller))) throw new RaidError("rateLimited");
    try {
      response.json(await join(request, caller));
    } catch (error) {
      const reason = error instanceof RaidError ? error.reason : undefined;
      if (reason && GUESSES.includes(reason)) await countGuess(request, caller, joiner.guestId);
      // This refusal is not counted, because every player behind one address polls while their raids are being restored.
      if (reason === "moving") await rates.joins.giveBack(caller);
      throw error;
    }
  });
}

function isRejoin({ params, body }: JoinRequest, knownGuestId: string | undefined): boolean {
  return params.method === "joinById" && body.resume === true && Boolean(knownGuestId);
}

/** The version is read first: another version's options may be in any form. */
function readOptions(body: unknown): JoinOptions {
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new RaidError("badRequest", sentence("bodyNotObject"));
  }
  if ((body as Partial<JoinOptions>).version !== PROTOCOL_VERSION) {
    throw new RaidError("outdated", sentence("wrongProtocol", { version: PROTOCOL_VERSION }));
  }
  const parsed = joinOptionsSchema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new RaidError("badRequest", sentence("badJoinOption", { option: path.join("."), problem: message }));
}
