/** How a room tells the event log of its members. */
import type { GuestEvent } from "../database/guest-events.ts";
import type { RoomContext } from "./context.ts";
import type { Member } from "./party.ts";

export function logMember(
  kind: GuestEvent["kind"],
  room: RoomContext,
  member: Member,
  reason?: string,
  bossId?: string,
): void {
  const { guestId, address, limitKey, loadTest } = member.connection?.ticket ?? member.ticket;
  // A load bot in a load test's own room meets no player, so it is kept quiet even without the token.
  const subject = {
    guestId,
    name: member.name,
    address,
    loadTest,
    limitKey: loadTest && room.loadTest ? "" : limitKey,
  };
  room.services.events.record(kind, subject, room.state.raidId, reason, bossId);
}

export function logFight(kind: "fightBegan" | "fightEnded", room: RoomContext, bossId: string, outcome?: string): void {
  for (const player of room.party.players) if (player) logMember(kind, room, player, outcome, bossId);
}
