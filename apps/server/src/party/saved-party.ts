/**
 * What is stored of a room, so that it can open again around its raid or between raids.
 *
 * To keep something more: give `savedRoom` or `savedPlayer` an optional key, write it in `saveParty`, and read it in
 * `restoreParty`. A room is written whenever this changes, so keep out anything that counts time.
 */
import { upgradePactId } from "@matchblade/formats";
import { RAID_KINDS } from "@matchblade/protocol";
import { DIFFICULTIES, MAX_FIGHTERS, MODES, ROLES } from "@matchblade/sim";
import { z } from "zod";
import { DamagedRecord } from "../persistence/database/record-codec.ts";
import type { SavedParty, StoredRoom } from "../persistence/recovery/holder.ts";
import { choose, ownChoices } from "./choices.ts";
import { createParty, type Party, type PartyEnv } from "./party.ts";
import type { LastResult, ResultRow } from "./results.ts";
import { addMember, nameAt, seatOf } from "./seats.ts";

const namedGuest = z.object({ guestId: z.string(), name: z.string() });

const savedPlayer = z.object({
  guestId: z.string(),
  name: z.string(),
  /** The player's choice for the next raid. A role that is no longer in the game reads as none. */
  role: z.enum(ROLES).optional().catch(undefined),
  loadTest: z.boolean(),
  automated: z.boolean().optional(),
  present: z.boolean(),
  ready: z.boolean().optional(),
});

const savedRoom = z.object({
  version: z.literal(1),
  kind: z.enum(RAID_KINDS),
  bots: z.boolean(),
  loadTest: z.boolean(),
  leaderSeat: z.int(),
  /** The id is under the key `guestId`, because that is where an erasure looks. */
  host: z.object({ guestId: z.string() }).optional(),
  kicked: z.array(z.string()),
  removed: z.array(namedGuest).optional(),
  left: z.array(namedGuest).optional(),
  /** Present only while the room moves from one process to the next. */
  chat: z.array(namedGuest.extend({ atMs: z.number(), text: z.string() })).optional(),
  players: z.array(savedPlayer.nullable()).max(MAX_FIGHTERS),
  /** The leader's choices for the next raid. */
  choices: z
    .object({
      bossId: z.string(),
      difficulty: z.enum(DIFFICULTIES),
      mode: z.enum(MODES).catch("raid"),
      event: z.string().optional(),
      journey: z.string().optional(),
      /** The daily raid's date. A day's winners are posted once no stored raid has it. */
      daily: z.string().optional(),
      pacts: z.array(z.string()).optional(),
      publish: z.boolean().optional(),
    })
    .optional(),
  /** Present while the results are shown. */
  results: z.object({ fightId: z.string(), rows: z.array(z.custom<ResultRow>()) }).optional(),
  lastResult: z.custom<LastResult>().optional(),
});
type SavedRoom = z.output<typeof savedRoom>;

export function saveParty(party: Party): SavedParty {
  const { kind, loadTest, choices, results, chat } = party;
  const players = party.players.slice(0, party.lineup?.length);
  const room: SavedRoom = {
    version: 1,
    kind,
    bots: choices.bots,
    loadTest,
    leaderSeat: seatOf(party, party.leader),
    host: party.hostId ? { guestId: party.hostId } : undefined,
    kicked: party.kicked,
    removed: party.removed,
    left: party.left,
    chat: chat.isMoving ? chat.lines : undefined,
    players: players.map((player) => {
      if (!player) return null;
      const { guestId, name, role, ready, ticket, session } = player;
      const { loadTest, automated } = ticket;
      return { guestId, name, role, ready, loadTest, automated, present: session !== undefined };
    }),
    choices: {
      ...ownChoices(party),
      mode: choices.mode,
      event: choices.event,
      journey: choices.journey,
      daily: choices.daily,
      publish: choices.publish,
    },
    results: results && { fightId: results.fightId, rows: results.rows },
    lastResult: results?.last,
  };
  // In the records, a load bot is a bot like any other.
  const seats = players.map((player, seat) => ({
    guestId: player && !player.ticket.loadTest ? player.guestId : null,
    name: nameAt(party, seat),
    automated: player?.ticket.loadTest || player?.ticket.automated,
  }));
  return { seats, room, unpublished: !choices.publish, isPrivate: kind !== "public" };
}

/** If the saved room is corrupt, this makes a private one from the seats alone, so that its raid can go on. */
export function readSavedRoom({ room, seats }: SavedParty, loadTest: boolean): SavedRoom {
  return (
    savedRoom.safeParse(room).data ?? {
      version: 1,
      kind: "private",
      bots: true,
      loadTest,
      leaderSeat: 0,
      kicked: [],
      players: seats.map(({ guestId, name }) => (guestId ? { guestId, name, loadTest, present: true } : null)),
    }
  );
}

/** Throws if the saved room is corrupt. Between raids there is nothing else to recover. */
export function requireRoom(stored: StoredRoom): StoredRoom {
  if (!savedRoom.safeParse(stored.party.room).success) throw new DamagedRecord("its party is corrupt");
  return stored;
}

/** Gives a lobby in which every player is away. Those who were connected are in `awaited`. */
export function restoreParty(raidId: string, saved: SavedRoom, env: PartyEnv): Party {
  const party = createParty(raidId, saved.kind, saved.loadTest, env.settings.rules);
  choose(party, env, { ...saved.choices, pacts: saved.choices?.pacts?.map(upgradePactId), bots: saved.bots });
  // The settings or the day may have changed meanwhile, and nobody is ready for a raid that they have not seen.
  const { bossId, mode, event, journey = "", pacts = [] } = saved.choices ?? {};
  const { choices } = party;
  const isAsSaved =
    mode !== "daily" &&
    !event &&
    mode === choices.mode &&
    journey === choices.journey &&
    (journey !== "" || (bossId === choices.bossId && pacts.join() === choices.pacts.join()));

  saved.players.forEach((player, seat) => {
    // An erased guest has no id.
    if (!player?.guestId) return;
    const { present, ready = false, ...guest } = player;
    const ticket = { ...guest, sessionId: "", spectate: false, tab: "", resume: false, address: "", limitKey: "" };
    const member = addMember(party, env, ticket, seat);
    member.hasArrived = true;
    member.ready = ready && isAsSaved;
    if (present) party.awaited.push(member);
  });
  party.leader = party.players[saved.leaderSeat] ?? party.leader;
  party.hostId = saved.host?.guestId || party.leader?.guestId;
  party.kicked = saved.kicked;
  party.removed = (saved.removed ?? []).filter(({ guestId }) => guestId);
  party.left = (saved.left ?? []).filter(({ guestId }) => guestId);
  party.chat.lines = (saved.chat ?? []).filter(({ guestId }) => guestId);
  party.chat.hasLostLines = saved.chat === undefined;
  return party;
}
