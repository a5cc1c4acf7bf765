/** Takes back seats and rooms that are held without being used, so that they keep nobody else out. */
import type { Failure } from "@matchblade/protocol";
import type { RoomContext } from "./context.ts";
import type { Member } from "./party.ts";

/** A player has one seat, and perhaps a few that are held for tabs that they closed. */
export const MAX_SEATS_PER_GUEST = 4;

interface OpenRoom extends RoomContext {
  /** The `limitKey` of whoever opened it. */
  readonly openedBy: string;
  unseat(member: Member, reason: Failure): void;
  close(reason: Failure): void;
}

/** Call when a guest has taken a seat in `newest`. If that is one too many, they lose the one longest unused. */
export function freeSurplusSeat(rooms: Iterable<OpenRoom>, newest: OpenRoom, guestId: string): void {
  const others: { room: OpenRoom; member: Member; unusedTicks: number }[] = [];
  for (const room of rooms) {
    const member = room !== newest && room.party.players.find((player) => player?.guestId === guestId);
    if (member) others.push({ room, member, unusedTicks: member.connection ? -1 : room.ageTicks - member.awayTick });
  }
  if (others.length < MAX_SEATS_PER_GUEST) return;
  const [{ room, member }] = others.sort((a, b) => b.unusedTicks - a.unusedTicks);
  room.unseat(member, "replaced");
  if (room.party.playerCount === 0) room.close("expired");
}

/** For a full server: closes one room that has no raid under way and whose players are all away. */
export function closeDesertedRoom(rooms: Iterable<OpenRoom>, roomsOpenedBy: (limitKey: string) => number): void {
  const isDeserted = ({ state, party, ageTicks }: OpenRoom): boolean =>
    (state.stage === "lobby" || state.stage === "results") &&
    party.playerCount > 0 &&
    !party.players.some((player) => player?.countsAsPresent(ageTicks));
  const [room] = [...rooms].filter(isDeserted).sort((a, b) => roomsOpenedBy(b.openedBy) - roomsOpenedBy(a.openedBy));
  room?.close("expired");
}
