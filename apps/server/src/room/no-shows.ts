import type { Ticket } from "./services.ts";

const MAX_REMEMBERED = 100;

/**
 * Who has reserved a place in one room and then not connected. They are never refused for it, since their network may
 * be at fault, but their next reservation gives way to anyone with a better record.
 */
export class NoShows {
  private keys: string[] = [];

  add({ guestId, address, limitKey }: Ticket): void {
    this.keys = [...new Set([...this.keys, guestId, limitKey || address])].slice(-MAX_REMEMBERED);
  }

  /** 2 for a guest who has done so, 1 for another guest at their address, and 0 for anyone else. */
  strikesOf({ guestId, address, limitKey }: Ticket): number {
    if (this.keys.includes(guestId)) return 2;
    return this.keys.includes(limitKey || address) ? 1 : 0;
  }
}
