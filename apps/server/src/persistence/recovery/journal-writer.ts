import type { Log } from "../database/health.ts";
import type { Lease } from "../running-raids/leases.ts";
import type { BatchOutcome, RaidExit, RaidWrite } from "../running-raids/raid-writes.ts";
import type { Store } from "../store/store.ts";
import type { Recorder } from "./recorder.ts";

/** A round makes at most this many checkpoints, so that it cannot delay a tick. */
const CHECKPOINTS_PER_ROUND = 8;
const RESULTS_PER_ROUND = 50;
const ROUNDS_BETWEEN_TRIMS = 16;
const REFUSED_EXIT_RETRY_MS = 5000;

/** How many results may wait in memory while storage fails. Each takes about 0.1 MB. */
const MAX_WAITING_RESULTS = 5000;

export interface JournalOptions {
  store: Store;
  log: Log;
  lease: Lease;
  checkpointMs: number;
  /** Called once a raid's last write is stored. */
  onExit(recorder: Recorder, exit: RaidExit): void;
}

/** Gathers the writes of all this node's raids into one transaction a round. */
export class JournalWriter {
  readonly recorders = new Map<string, Recorder>();
  fencedTotal = 0;
  bytesTotal = 0;

  private readonly options: JournalOptions;
  /** The raids whose last write was refused while the others' were stored. */
  private readonly refused = new Map<Recorder, { cause: string; inputsStored: boolean; retryAtMs: number }>();
  private serial = 0;
  private failing = false;

  constructor(options: JournalOptions) {
    this.options = options;
  }

  /** The raids that would lose play if the process ended now. */
  get unsaved(): string[] {
    const recorders = [...this.recorders.values()];
    return recorders.filter((recorder) => !this.refused.get(recorder)?.inputsStored).map(({ resultId }) => resultId);
  }

  /** Runs work for one raid, so that a throw sets aside that raid alone. */
  guard<Value>(recorder: Recorder, action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      this.options.log.error({ id: recorder.resultId, err: error }, "A raid could not be stored.");
      recorder.fail(error);
      return undefined;
    }
  }

  fence(recorder: Recorder): void {
    this.recorders.delete(recorder.resultId);
    if (!this.guard(recorder, () => recorder.fence())) return;
    this.fencedTotal++;
    this.options.log.warn(
      { id: recorder.resultId },
      "A raid has passed to another owner, so its room here was closed.",
    );
  }

  /** Gathers every raid's writes now, and sends them once `earlier` resolves. Calls must not overlap. */
  async writeRound(earlier: Promise<unknown>): Promise<void> {
    const { store, lease } = this.options;
    if (this.recorders.size === 0) return this.reportRefusals();
    if (!this.failing) this.takeCheckpoints();
    const serial = ++this.serial;
    const pending = this.gatherWrites(serial);
    const trimBefore = serial % ROUNDS_BETWEEN_TRIMS === 0 ? this.oldestNeededSerial() : undefined;
    await earlier;
    for (const recorder of pending.keys())
      if (this.recorders.get(recorder.resultId) !== recorder) pending.delete(recorder);

    let outcome: BatchOutcome;
    try {
      outcome = await store.persist("writeRaids", { lease, serial, trimBefore, writes: [...pending.values()] });
    } catch (error) {
      this.failing = true;
      this.dropExcessResults();
      store.raidsWaiting = this.recorders.size;
      throw error;
    }
    this.failing = false;

    const fenced = new Set(outcome.fenced);
    const refusals = new Map(outcome.refused.map((refusal) => [refusal.id, refusal]));
    for (const [recorder, write] of pending) {
      const refusal = refusals.get(write.id);
      if (fenced.has(write.id)) this.fence(recorder);
      else if (refusal) this.keep(recorder, write, refusal);
      else this.confirm(recorder, write);
    }
    this.reportRefusals();
  }

  private confirm(recorder: Recorder, write: RaidWrite): void {
    this.refused.delete(recorder);
    recorder.confirm(write);
    this.bytesTotal += write.piece?.bytes.length ?? 0;
    if (!write.exit) return;
    this.recorders.delete(write.id);
    this.options.onExit(recorder, write.exit);
  }

  /**
   * Schedules a refused write for another try: in the next round if the raid is running, and after a pause if it has
   * ended.
   */
  private keep(recorder: Recorder, write: RaidWrite, { cause, inputsStored }: BatchOutcome["refused"][number]): void {
    if (!this.refused.has(recorder))
      this.options.log.error({ id: write.id, cause }, "The database refuses one raid's write. It is kept and retried.");
    const retryAtMs = write.exit ? performance.now() + REFUSED_EXIT_RETRY_MS : 0;
    this.refused.set(recorder, { cause, inputsStored, retryAtMs });
    this.options.store.noteRefusal(cause);
    if (inputsStored) recorder.firstSerial = undefined;
  }

  private reportRefusals(): void {
    if (this.refused.size > 0) this.dropExcessResults();
    for (const recorder of this.refused.keys()) {
      if (this.recorders.get(recorder.resultId) !== recorder) this.refused.delete(recorder);
    }
    this.options.store.raidsWaiting = this.refused.size;
    if (this.refused.size === 0) this.options.store.noteRefusal(undefined);
  }

  private takeCheckpoints(): void {
    const dueMs = performance.now() - this.options.checkpointMs;
    const due: Recorder[] = [];
    for (const recorder of this.recorders.values()) {
      if (recorder.checkpointAtMs <= dueMs && recorder.canCheckpoint) due.push(recorder);
    }
    due.sort((one, other) => one.checkpointAtMs - other.checkpointAtMs);
    for (const recorder of due.slice(0, CHECKPOINTS_PER_ROUND)) this.guard(recorder, () => recorder.checkpoint());
  }

  private gatherWrites(serial: number): Map<Recorder, RaidWrite> {
    const pending = new Map<Recorder, RaidWrite>();
    let results = 0;
    // Raids whose writes were refused come last, so that they never keep a newer result out of the round.
    const fresh = [...this.recorders.values()].filter((recorder) => !this.refused.has(recorder));
    const due = [...this.refused].filter(
      ([recorder, { retryAtMs }]) =>
        retryAtMs <= performance.now() && this.recorders.get(recorder.resultId) === recorder,
    );
    for (const recorder of [...fresh, ...due.map(([refused]) => refused)]) {
      if (recorder.exit?.kind === "finish" && ++results > RESULTS_PER_ROUND) continue;
      const write = this.guard(recorder, () => recorder.pendingWrite(serial));
      if (write) pending.set(recorder, write);
    }
    return pending;
  }

  private oldestNeededSerial(): number {
    let oldest = this.serial;
    for (const { firstSerial } of this.recorders.values()) oldest = Math.min(oldest, firstSerial ?? oldest);
    return oldest;
  }

  private dropExcessResults(): void {
    if (this.recorders.size <= MAX_WAITING_RESULTS) return;
    const finished = [...this.recorders.values()].filter(({ exit }) => exit?.kind === "finish");
    for (const { resultId } of finished.slice(MAX_WAITING_RESULTS)) {
      this.recorders.delete(resultId);
      this.options.log.error({ id: resultId }, "A raid's result was dropped: too many are waiting for storage.");
    }
  }
}
