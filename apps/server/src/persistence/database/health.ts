import { causeOf } from "./storage-error.ts";

/** The part of a pino logger that storage uses. */
export type Log = Record<"info" | "warn" | "error", (details: object, message: string) => void>;

export interface StorageHealth {
  ok: boolean;
  problem?: string;
  /** Why the last scheduled backup failed. */
  backupProblem?: string;
  /** The databases that were set aside as damaged. */
  damaged: string[];
  pendingWrites: number;
  failuresTotal: number;
}

const STALL_SECONDS = 5;
const REMINDER_MS = 60_000;

/** Watches the work that is retried until it succeeds, and tells the operator when it begins and ceases to fail. */
export class HealthWatch {
  private readonly log: Log;
  /** Each failing task's cause. Tasks are kept apart because on a full disk reads succeed while writes fail. */
  private readonly problems = new Map<string, string>();
  private toldAtMs = 0;
  failuresTotal = 0;
  /** True while the store opens or closes, when failures are expected and not reported. */
  quiet = true;

  constructor(log: Log) {
    this.log = log;
  }

  get problem(): string | undefined {
    return this.problems.values().next().value;
  }

  async watch<Value>(task: string, work: Promise<Value>): Promise<Value> {
    // Seconds are counted by a timer, so that a pause of this whole process is not blamed on the database.
    let seconds = 0;
    const stall = setInterval(() => {
      if (++seconds === STALL_SECONDS) this.failed(task, "the database does not answer");
    }, 1000).unref();
    try {
      const value = await work;
      this.succeeded(task);
      return value;
    } catch (error) {
      this.failed(task, causeOf(error));
      throw error;
    } finally {
      clearInterval(stall);
    }
  }

  succeeded(task: string): void {
    if (this.problems.delete(task) && this.problems.size === 0) this.log.info({}, "Storage works again.");
  }

  failed(task: string, cause: string): void {
    if (this.quiet) return;
    this.failuresTotal++;
    if (this.problems.size === 0 || Date.now() - this.toldAtMs > REMINDER_MS) {
      this.toldAtMs = Date.now();
      this.log.error({ task, cause }, "Storage is failing. Raids play on, and their writes are kept and retried.");
    }
    this.problems.set(task, cause);
  }
}
