/**
 * What is stored of a room, so that it can open again around its raid or between raids.
 *
 * To keep something more: give `savedRoom` or `savedPlayer` an optional key, write it in `saveRoom`, and read it in
 * `restoreRoom`. A room is written whenever this changes, so keep out anything that counts time.
 */
import { RAID_KINDS, ResultState } from "@matchblade/protocol";
import { DIFFICULTIES, MAX_FIGHTERS, MODES, type Raid, ROLES, WEAPONS } from "@matchblade/sim";
import { z } from "zod";
import { DamagedRecord } from "../database/record-codec.ts";
import type { SavedParty, StoredRoom } from "../recovery/holder.ts";
import type { ChatHistory } from "./chat-history.ts";
import type { RoomContext } from "./context.ts";
import { Member, type Party } from "./party.ts";
import type { LastResult } from "./results.ts";
import type { Stages } from "./stages.ts";

type Room = RoomContext & { stages: Stages; chatHistory: ChatHistory };
type ResultRow = Partial<ResultState>;

const namedGuest = z.object({ guestId: z.string(), name: z.string() });

const savedPlayer = z.object({
  guestId: z.string(),
  name: z.string(),
  weapon: z.enum(WEAPONS),
  /** The player's choice for the next raid. One that a later release added reads as none. */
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
  /** Under the key `guestId`, which is where an erasure looks. */
  host: z.object({ guestId: z.string() }).optional(),
  kicked: z.array(z.string()),
  removed: z.array(namedGuest).optional(),
  left: z.array(namedGuest).optional(),
  /** Present only while the room moves from one process to the next. */
  chat: z.array(namedGuest.extend({ atMs: z.number(), text: z.string() })).optional(),
  players: z.array(savedPlayer.nullable()).max(MAX_FIGHTERS),
  /** The leader's, for the next raid. */
  choices: z
    .object({
      bossId: z.string(),
      difficulty: z.enum(DIFFICULTIES),
      mode: z.enum(MODES).catch("raid"),
      pacts: z.array(z.string()).optional(),
      publish: z.boolean().optional(),
    })
    .optional(),
  /** While the results are shown: the state's `fightId`, and its `results` with all their fields. */
  results: z.object({ fightId: z.string(), rows: z.array(z.custom<ResultRow>()) }).optional(),
  lastResult: z.custom<LastResult>().optional(),
});
export type SavedRoom = z.output<typeof savedRoom>;

export function saveRoom({ state, party, stages, chatHistory, loadTest }: Room): SavedParty {
  const players = party.players.slice(0, party.lineup?.length);
  const room: SavedRoom = {
    version: 1,
    kind: state.kind,
    bots: state.bots,
    loadTest,
    leaderSeat: party.seatOf(party.leader),
    host: party.hostId ? { guestId: party.hostId } : undefined,
    kicked: party.kicked,
    removed: party.removed,
    left: party.left,
    chat: chatHistory.saved,
    players: players.map((player) => {
      if (!player) return null;
      const { guestId, name, weapon, role, ready, ticket, connection } = player;
      const { loadTest, automated } = ticket;
      return { guestId, name, weapon, role, ready, loadTest, automated, present: connection !== undefined };
    }),
    choices: { ...stages.modes.own, mode: state.mode, publish: state.publish },
    results: state.stage === "results" ? { fightId: state.fightId, rows: state.results.toJSON() } : undefined,
    lastResult: stages.result,
  };
  // In the records, a load bot is a bot like any other.
  const seats = players.map((player, seat) => ({
    guestId: player && !player.ticket.loadTest ? player.guestId : null,
    name: party.nameAt(seat),
    automated: player?.ticket.loadTest || player?.ticket.automated,
  }));
  return { seats, room, unpublished: !state.publish };
}

/** If the room's own part cannot be read, the seats alone are enough for a private raid. */
export function loadRoom({ room, seats }: SavedParty, loadTest: boolean): SavedRoom {
  return (
    savedRoom.safeParse(room).data ?? {
      version: 1,
      kind: "private",
      bots: true,
      loadTest,
      leaderSeat: 0,
      kicked: [],
      players: seats.map(({ guestId, name }) =>
        guestId ? { guestId, name, weapon: "sword", loadTest, present: true } : null,
      ),
    }
  );
}

/** With no raid to play, a room whose own part cannot be read is not worth opening. */
export function requireRoom(stored: StoredRoom): StoredRoom {
  if (!savedRoom.safeParse(stored.party.room).success) throw new DamagedRecord("its party is corrupt");
  return stored;
}

/** Every player is away at first. Returns those who were present, and so are worth waiting for. */
export function restoreRoom({ state, party, stages, chatHistory }: Room, saved: SavedRoom): Member[] {
  state.kind = saved.kind;
  stages.choose({ ...saved.choices, bots: saved.bots });
  chatHistory.restore(saved.chat?.filter(({ guestId }) => guestId));
  const awaited = reseat(party, saved);
  // The settings or the day may have changed meanwhile, and nobody is ready for a raid that they have not seen.
  const { bossId, mode, pacts = [] } = saved.choices ?? {};
  const isAsSaved = mode !== "daily" && mode === state.mode && bossId === state.bossId && pacts.join() === state.pacts;
  if (!isAsSaved) for (const member of party.members) member.ready = false;
  return awaited;
}

export function restoreResults({ state, stages }: Room, { results, lastResult }: SavedRoom, lastRaid: Raid): void {
  if (!results) return;
  for (const row of results.rows) state.results.push(new ResultState().assign(row));
  stages.result = lastResult;
  stages.showResults(results.fightId, lastRaid);
}

function reseat(party: Party, saved: SavedRoom): Member[] {
  const awaited: Member[] = [];
  saved.players.forEach((player, seat) => {
    // An erased guest has no id.
    if (!player?.guestId) return;
    const { present, ready = false, ...guest } = player;
    const ticket = { ...guest, sessionId: "", spectate: false, tab: "", resume: false, address: "", limitKey: "" };
    const member = party.add(new Member(ticket, 0), seat);
    member.hasArrived = true;
    member.ready = ready;
    if (present) awaited.push(member);
  });
  party.leader = party.players[saved.leaderSeat] ?? party.leader;
  party.hostId = saved.host?.guestId || party.leader?.guestId;
  party.kicked = saved.kicked;
  party.removed = (saved.removed ?? []).filter(({ guestId }) => guestId);
  party.left = (saved.left ?? []).filter(({ guestId }) => guestId);
  return awaited;
}
