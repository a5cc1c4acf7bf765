/** What a checkpoint keeps of a room, so that it can open again around its raid. */
import { RAID_KINDS, type RoomState } from "@matchblade/protocol";
import { MAX_FIGHTERS, ROLES, WEAPONS } from "@matchblade/sim";
import { z } from "zod";
import type { SavedParty } from "../recovery/holder.ts";
import { Member, type Party } from "./party.ts";

const savedPlayer = z.object({
  guestId: z.string(),
  name: z.string(),
  weapon: z.enum(WEAPONS),
  /** The player's choice for the next raid. One that a later release added reads as none. */
  role: z.enum(ROLES).optional().catch(undefined),
  loadTest: z.boolean(),
  present: z.boolean(),
});

const savedRoom = z.object({
  version: z.literal(1),
  kind: z.enum(RAID_KINDS),
  bots: z.boolean(),
  loadTest: z.boolean(),
  leaderSeat: z.int(),
  kicked: z.array(z.string()),
  players: z.array(savedPlayer.nullable()).max(MAX_FIGHTERS),
});
type SavedRoom = z.output<typeof savedRoom>;

export function saveRoom(state: RoomState, party: Party, loadTest: boolean): SavedParty {
  const players = party.players.slice(0, party.lineup?.length);
  const room: SavedRoom = {
    version: 1,
    kind: state.kind,
    bots: state.bots,
    loadTest,
    leaderSeat: party.seatOf(party.leader),
    kicked: party.kicked,
    players: players.map((player) => {
      if (!player) return null;
      const { guestId, name, weapon, role, ticket, connection } = player;
      return { guestId, name, weapon, role, loadTest: ticket.loadTest, present: connection !== undefined };
    }),
  };
  // In the records, a load bot is a bot like any other.
  const seats = players.map((player, seat) => ({
    guestId: player && !player.ticket.loadTest ? player.guestId : null,
    name: party.nameAt(seat),
    loadBot: player?.ticket.loadTest,
  }));
  return { seats, room };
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

/** Seats the saved players, all away. Returns those who were present, and so are worth waiting for. */
export function reseat(party: Party, saved: SavedRoom): Member[] {
  const awaited: Member[] = [];
  saved.players.forEach((player, seat) => {
    if (!player) return;
    const { present, ...guest } = player;
    const ticket = { ...guest, sessionId: "", spectate: false, tab: "", resume: false, address: "", limitKey: "" };
    const member = party.add(new Member(ticket, 0), seat);
    member.hasArrived = true;
    if (present) awaited.push(member);
  });
  party.leader = party.players[saved.leaderSeat] ?? party.leader;
  party.kicked = saved.kicked;
  return awaited;
}
