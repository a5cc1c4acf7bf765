/** What a party remembers of its latest guests, so that leaving and coming back resets none of it. */
import { TokenBucket } from "../guards/token-bucket.ts";
import type { Ticket } from "./ticket.ts";

/** A player sends twenty inputs a second. The burst is what piles up in the longest stall that a socket survives. */
export const FRAME_RATE = { perSecond: 60, burst: 400 };
/** Chat, pings and calls together. */
const CHAT_RATE = { burst: 6, perSecond: 1 };
/** Every other message. Each may cost a write to the raid list, which all nodes share. */
const COMMAND_RATE = { burst: 30, perSecond: 4 };
const MAX_REMEMBERED = 100;

export class Visitor {
  readonly frameRate = new TokenBucket(FRAME_RATE);
  readonly chatRate = new TokenBucket(CHAT_RATE);
  readonly commandRate = new TokenBucket(COMMAND_RATE);
  /** The name that they last had here. */
  name: string | undefined;
  /** The last numbered message that was handled. */
  receipt: { tab: string; serial: number } | undefined;
  /** How and when they last lost their seat. Absent while they have one. */
  left: { how: "quit" | "replaced"; tick: number } | undefined;
  calledVoteTick: number | undefined;
  /** Whether the party has been told that they wait for a seat. */
  wasAnnounced = false;
}

export function rememberVisitor(visitors: Map<string, Visitor>, guestId: string, visitor: Visitor): void {
  visitors.delete(guestId);
  visitors.set(guestId, visitor);
  const [oldest] = visitors.keys();
  if (visitors.size > MAX_REMEMBERED) visitors.delete(oldest);
}

/**
 * A no-show reserved a place and never connected. They are not refused for it, since their network may be at fault,
 * but their next reservation gives way to anyone with fewer strikes.
 */
export function withNoShow(noShows: string[], { guestId, address, limitKey }: Ticket): string[] {
  return [...new Set([...noShows, guestId, limitKey || address])].slice(-MAX_REMEMBERED);
}

/** 2 for a no-show, 1 for another guest at a no-show's address, and 0 for anyone else. */
export function strikesOf(noShows: string[], { guestId, address, limitKey }: Ticket): number {
  if (noShows.includes(guestId)) return 2;
  return noShows.includes(limitKey || address) ? 1 : 0;
}
