import { TokenBucket } from "../guards/token-bucket.ts";

/** A player sends twenty inputs a second. The burst is what piles up in the longest stall that a socket survives. */
export const FRAME_RATE = { perSecond: 60, burst: 400 };
/** Chat, pings and calls together. */
const CHAT_RATE = { burst: 6, perSecond: 1 };
/** Every other message. Each may cost a write to the raid list, which all nodes share. */
const COMMAND_RATE = { burst: 30, perSecond: 4 };
const MAX_REMEMBERED = 100;

/** What a room remembers of a guest, so that neither a new socket nor leaving and coming back resets it. */
export class Visitor {
  readonly frameRate = new TokenBucket(FRAME_RATE);
  readonly chatRate = new TokenBucket(CHAT_RATE);
  readonly commandRate = new TokenBucket(COMMAND_RATE);
  /** The name that they last had here. */
  name: string | undefined;
  /** The last numbered message that was handled. */
  receipt: { tab: string; serial: number } | undefined;
  /** How and when, on the room's clock, they last lost their seat. Absent while they have one. */
  left: { how: "quit" | "replaced"; tick: number } | undefined;
  calledVoteTick: number | undefined;
  /** Whether the party has been told that they wait for a seat. */
  wasAnnounced = false;
}

/** A room's latest visitors. */
export class Visitors {
  private readonly byGuest = new Map<string, Visitor>();

  find(guestId: string): Visitor | undefined {
    return this.byGuest.get(guestId);
  }

  keep(guestId: string, visitor: Visitor): void {
    this.byGuest.delete(guestId);
    this.byGuest.set(guestId, visitor);
    const [oldest] = this.byGuest.keys();
    if (this.byGuest.size > MAX_REMEMBERED) this.byGuest.delete(oldest);
  }
}
