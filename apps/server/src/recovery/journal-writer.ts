import type { Lease } from "../journal/leases.ts";
import type { RaidExit, RaidWrite } from "../journal/raid-writes.ts";
import type { Log } from "../storage/health.ts";
import type { Store } from "../storage/store.ts";
import type { Recorder } from "./recorder.ts";

/** Checkpoints that fall due together are spread out, so that they cannot delay a tick. */
const CHECKPOINTS_PER_ROUND = 8;
const RESULTS_PER_ROUND = 50;
const ROUNDS_BETWEEN_TRIMS = 16;

/** Results kept in memory while storage fails. Each takes about 0.1 MB. */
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
  private serial = 0;
  private failing = false;

  constructor(options: JournalOptions) {
    this.options = options;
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

  /** Rounds must not overlap. */
  async writeRound(): Promise<void> {
    const { store, lease } = this.options;
    if (this.recorders.size === 0) return;
    if (!this.failing) this.takeCheckpoints();
    const serial = ++this.serial;
    const drafts = this.gatherDrafts(serial);
    const trimBefore = serial % ROUNDS_BETWEEN_TRIMS === 0 ? this.oldestNeededSerial() : undefined;

    let fenced: Set<string>;
    try {
      fenced = new Set(await store.persist("writeRaids", { lease, serial, trimBefore, writes: [...drafts.values()] }));
    } catch (error) {
      this.failing = true;
      this.dropExcessResults();
      store.raidsWaiting = this.recorders.size;
      throw error;
    }
    this.failing = false;
    store.raidsWaiting = 0;

    for (const [recorder, write] of drafts) {
      if (fenced.has(write.id)) {
        this.fence(recorder);
        continue;
      }
      recorder.confirm(write);
      this.bytesTotal += write.piece?.bytes.length ?? 0;
      if (write.exit) {
        this.recorders.delete(write.id);
        this.options.onExit(recorder, write.exit);
      }
    }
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

  private gatherDrafts(serial: number): Map<Recorder, RaidWrite> {
    const drafts = new Map<Recorder, RaidWrite>();
    let results = 0;
    for (const recorder of this.recorders.values()) {
      if (recorder.exit?.kind === "finish" && ++results > RESULTS_PER_ROUND) continue;
      const write = this.guard(recorder, () => recorder.draft(serial));
      if (write) drafts.set(recorder, write);
    }
    return drafts;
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
