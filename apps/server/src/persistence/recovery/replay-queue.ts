import { DAY_MS } from "@matchblade/sim";
import pTimeout from "p-timeout";
import type { Log } from "../database/health.ts";
import { PeriodicTask } from "../database/periodic-task.ts";
import { CLOCK_SETTLE_MS, SteadyClock } from "../database/steady-clock.ts";
import { causeOf } from "../database/storage-error.ts";
import type { Retention } from "../replays/retention.ts";
import type { Store } from "../store/store.ts";

const CLEANUP_EVERY_MS = 60_000;
const CLOSE_DEADLINE_MS = 15_000;

/** A replay that does not fit in the queue is encoded when it is first requested, or by a later cleanup. */
const MAX_QUEUED = 2000;

/** Has a storage thread encode replays one at a time, and remove old ones. */
export class ReplayQueue {
  private readonly store: Store;
  private readonly cleanup: PeriodicTask;
  private readonly queue: { id: string; loadTest: boolean }[] = [];
  private working: Promise<void> | undefined;
  private closing = false;

  constructor(store: Store, { keepDays, keepMegabytes }: Retention, log: Log) {
    this.store = store;
    const clock = new SteadyClock(Math.min(CLOCK_SETTLE_MS, keepDays * DAY_MS));
    this.cleanup = new PeriodicTask(CLEANUP_EVERY_MS, async () => {
      try {
        await store.attempt("pruneReplays", { keepDays, keepMegabytes }, clock.read());
        await store.attempt("encodeLeftovers");
      } catch (error) {
        if (!this.closing)
          log.warn({ cause: causeOf(error) }, "Replays could not be cleaned up. This is tried every minute.");
      }
    });
  }

  encode(id: string, loadTest: boolean): void {
    if (this.queue.length < MAX_QUEUED) this.queue.push({ id, loadTest });
    this.working ??= this.workThrough().finally(() => {
      this.working = undefined;
    });
  }

  private async workThrough(): Promise<void> {
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      // The next cleanup retries a failure. Load tests' replays are skipped while the server stops.
      if (!(this.closing && next.loadTest)) await this.store.attempt("encodeReplay", next.id).catch(() => {});
    }
  }

  async close(): Promise<void> {
    this.closing = true;
    this.cleanup.stop();
    if (this.working) await pTimeout(this.working, { milliseconds: CLOSE_DEADLINE_MS }).catch(() => {});
    this.queue.length = 0;
  }
}
