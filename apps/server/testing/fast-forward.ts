import { TICK_MS } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import type { RaidRoom } from "../src/room/raid-room.ts";

const TICKS_PER_POLL = 10;

/**
 * Waits like `waitFor`, while the room's clock and its sockets' ping timers run about twenty times too fast. Sockets are
 * read between steps, so a healthy client keeps up.
 */
export function fastForward(room: RaidRoom, what: string, check: () => unknown): Promise<unknown> {
  const { loop, party, services, roomId } = room as any;
  return waitFor(what, () => {
    if (check()) return true;
    for (const { connection } of party.members) if (connection) connection.pingedMs -= TICKS_PER_POLL * TICK_MS;
    for (let tick = 0; tick < TICKS_PER_POLL && services.rooms.has(roomId); tick++) loop.tick(0, 0);
    return false;
  });
}
