import type { Party } from "../party/party.ts";
import type { Ticking } from "./ticker.ts";

type Work = (latenessMs: number, droppedTicks: number) => void;

/**
 * Counts a party's ticks, and skips the room's work in most of them while the party is idle. It is an object of its own
 * because Colyseus redefines a room's properties, which makes V8 slow at reading them.
 */
export class RoomClock implements Ticking {
  /** The party's ticks and those that were dropped, since clients go on sending through a stall. */
  elapsed = 0;
  /** The room works in one tick of this many. */
  stride = 1;
  tickMs = 0;
  private readonly party: Party;
  private readonly work: Work;

  constructor(party: Party, work: Work) {
    this.party = party;
    this.work = work;
  }

  tick(latenessMs: number, droppedTicks: number): boolean {
    const { party } = this;
    party.tick++;
    this.elapsed += 1 + droppedTicks;
    if (party.isChanged || party.tick % this.stride === 0) this.work(latenessMs, droppedTicks);
    return this.stride > 1;
  }
}
