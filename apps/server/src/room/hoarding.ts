/** Takes back rooms that are held without being used, so that they keep nobody else out. */
import type { Failure } from "@matchblade/protocol";
import type { RoomContext } from "./context.ts";

interface OpenRoom extends RoomContext {
  /** The `limitKey` of whoever opened it. */
  readonly openedBy: string;
  close(reason: Failure): void;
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
