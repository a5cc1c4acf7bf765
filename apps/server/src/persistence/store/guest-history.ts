import { randomBytes } from "node:crypto";
import pTimeout from "p-timeout";
import { PeriodicTask } from "../database/periodic-task.ts";
import { EVENTS_PER_GUEST, type GuestEvent, type StoredGuestEvent } from "../guests/guest-events.ts";
import type { Store } from "./store.ts";

const FLUSH_EVERY_MS = 1000;
const PRUNE_EVERY_MS = 60_000;
const ROWS_PER_INSERT = 1000;
const MAX_WAITING = 20_000;
const CLOSE_DEADLINE_MS = 3000;

/** Stores guests' recent events in batches. While the database is away they wait, and past a limit are only logged. */
export class GuestHistory {
  private readonly store: Pick<Store, "attempt" | "ask" | "clock">;
  private readonly idPrefix = randomBytes(6).toString("hex");
  private readonly flushing = new PeriodicTask(FLUSH_EVERY_MS, () => this.flush());
  private readonly pruning = new PeriodicTask(PRUNE_EVERY_MS, () =>
    this.store.attempt("pruneGuestEvents", this.store.clock.read()),
  );
  private readonly waiting = new Set<StoredGuestEvent>();
  private serial = 0;

  constructor(store: Pick<Store, "attempt" | "ask" | "clock">) {
    this.store = store;
  }

  add(event: GuestEvent): void {
    if (this.waiting.size >= MAX_WAITING) return;
    this.waiting.add({ ...event, id: this.idPrefix + (this.serial++).toString(16).padStart(10, "0") });
  }

  /** A guest's events on every node, newest first. Those of another node take up to a second to appear. */
  async of(guestId: string): Promise<GuestEvent[]> {
    const unwritten = [...this.waiting].filter((event) => event.guestId === guestId);
    const stored = await this.store.ask("latestGuestEvents", guestId);
    return [...new Map([...stored, ...unwritten].map((event) => [event.id, event])).values()]
      .sort((one, other) => other.atMs - one.atMs || (other.id > one.id ? 1 : -1))
      .slice(0, EVENTS_PER_GUEST)
      .map(({ id: _id, ...event }) => event);
  }

  /** Drops a guest's events that are not stored yet, and waits for any write that holds some. */
  async discard(guestId: string): Promise<void> {
    for (const event of this.waiting) if (event.guestId === guestId) this.waiting.delete(event);
    await this.flushing.runNow();
  }

  async close(): Promise<void> {
    this.flushing.stop();
    this.pruning.stop();
    await pTimeout(this.flushing.runNow(), { milliseconds: CLOSE_DEADLINE_MS }).catch(() => {});
  }

  private async flush(): Promise<void> {
    for (let batches = Math.ceil(this.waiting.size / ROWS_PER_INSERT); batches > 0; batches--) {
      const events = [...this.waiting].slice(0, ROWS_PER_INSERT);
      if (events.length > 0) await this.store.attempt("writeGuestEvents", events);
      for (const event of events) this.waiting.delete(event);
    }
  }
}
