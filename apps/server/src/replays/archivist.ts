import type { Log } from "../storage/health.ts";
import { Chore, doneWithin } from "../storage/periodic-task.ts";
import { causeOf } from "../storage/storage-error.ts";
import type { Store } from "../storage/store.ts";
import type { Retention } from "./retention.ts";

const TIDY_EVERY_MS = 60_000;
const CLOSE_DEADLINE_MS = 15_000;

/** Past this, a replay is developed when it is first asked for, or by a later tidying. */
const MAX_QUEUED = 2000;

/** Has the storage thread develop replays one at a time, and let old ones go. */
export class Archivist {
  private readonly store: Store;
  private readonly tidying: Chore;
  private readonly queue: { id: string; loadTest: boolean }[] = [];
  private working: Promise<void> | undefined;
  private closing = false;

  constructor(store: Store, { keepDays, keepMegabytes }: Retention, log: Log) {
    this.store = store;
    this.tidying = new Chore(TIDY_EVERY_MS, async () => {
      try {
        await store.attempt("pruneReplays", { keepDays, keepMegabytes });
        await store.attempt("developLeftovers");
      } catch (error) {
        if (!this.closing)
          log.warn({ cause: causeOf(error) }, "Replays could not be tidied. This is tried every minute.");
      }
    });
    void this.tidying.runNow();
  }

  develop(id: string, loadTest: boolean): void {
    if (this.queue.length < MAX_QUEUED) this.queue.push({ id, loadTest });
    this.working ??= this.workThrough().finally(() => {
      this.working = undefined;
    });
  }

  private async workThrough(): Promise<void> {
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      // A failure leaves it to the next tidying. A load test's replay is not worth holding up an exit.
      if (!(this.closing && next.loadTest)) await this.store.attempt("developRaid", next.id).catch(() => {});
    }
  }

  async close(): Promise<void> {
    this.closing = true;
    this.tidying.stop();
    if (this.working) await doneWithin(CLOSE_DEADLINE_MS, this.working);
    this.queue.length = 0;
  }
}
