import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Outcome, type Raid } from "@matchblade/sim";
import { hasCustomRules } from "../records/finish.ts";
import { Archivist } from "../replays/archivist.ts";
import type { Retention } from "../replays/retention.ts";
import type { Log } from "../storage/health.ts";
import { Chore, doneWithin } from "../storage/periodic-task.ts";
import { causeOf } from "../storage/storage-error.ts";
import type { Store } from "../storage/store.ts";
import type { Adopter, RaidHolder, RaidLabel, RaidRecorder, Whereabouts } from "./holder.ts";
import { JournalWriter } from "./journal-writer.ts";
import type { ClaimedRaid, Lease } from "./leases.ts";
import type { Parting } from "./raid-writes.ts";
import { DamagedRecord } from "./record-codec.ts";
import { Recorder, type Recording } from "./recorder.ts";
import { rebuild } from "./resume.ts";

/** A crash loses one round, and the time that a write takes. Together they must stay under a second. */
const ROUND_MS = 350;
const ROUNDS_BETWEEN_PATROLS = 2;
const CLAIMS_AT_ONCE = 40;
const MAX_RESUMES = 5;
const PARTING_DEADLINE_MS = 10_000;
const RETIRE_DEADLINE_MS = 2000;

export interface KeeperOptions {
  store: Store;
  settings: { recovery: { checkpointSeconds: number }; cluster: { leaseSeconds: number }; replays: Retention };
  log: Log;
}

export interface KeeperStats {
  live: number;
  recoveredTotal: number;
  setAsideTotal: number;
  fencedTotal: number;
  journalBytesTotal: number;
}

function newId(): string {
  return randomBytes(8).toString("hex");
}

/** Keeps this node's raids safe: journals them, records their ends, and takes up raids that have no owner. */
export class RaidKeeper {
  private readonly store: Store;
  private readonly log: Log;
  private readonly lease: Lease;
  private readonly journal: JournalWriter;
  private readonly archivist: Archivist;
  private readonly rounds: Chore;
  /** Claimed, and not yet in a room. */
  private readonly opening = new Set<string>();
  private adopter: Adopter | undefined;
  private roundsToPatrol = 0;
  /** Alone on SQLite, there is nothing to patrol for once every raid has been resumed. */
  private patrolling = true;
  private inTouch = { sinceMs: 0, lastMs: Number.NEGATIVE_INFINITY };
  private recoveredTotal = 0;
  private setAsideTotal = 0;
  private handedOver = false;
  private partingDeadlineMs: number | undefined;

  constructor({ store, settings, log }: KeeperOptions) {
    this.store = store;
    this.log = log;
    this.lease = { node: newId(), lengthMs: settings.cluster.leaseSeconds * 1000 };
    this.archivist = new Archivist(store, settings.replays, log);
    this.journal = new JournalWriter({
      store,
      log,
      lease: this.lease,
      checkpointMs: settings.recovery.checkpointSeconds * 1000,
      onParted: (recorder, parting) => this.parted(recorder, parting),
    });
    this.rounds = new Chore(ROUND_MS, () => this.round());
  }

  /** Call with a raid that has not been stepped. */
  begin(raid: Raid, { raidId, loadTest }: RaidLabel, holder: RaidHolder): RaidRecorder {
    const standing = { customRules: hasCustomRules(raid.rules), botTicks: 0 };
    return this.keep({ id: newId(), epoch: 1, label: { raidId, loadTest }, raid, standing }, holder);
  }

  adopt(adopter: Adopter): void {
    this.adopter = adopter;
    void this.rounds.runNow();
  }

  stopAdopting(): void {
    this.adopter = undefined;
  }

  /** Rejects while the database is away. */
  async locate(raidId: string): Promise<Whereabouts> {
    return raidId.includes("\0") ? { state: "unknown" } : this.store.ask("locateRaid", raidId);
  }

  stats(): KeeperStats {
    return {
      live: this.journal.recorders.size,
      recoveredTotal: this.recoveredTotal,
      setAsideTotal: this.setAsideTotal,
      fencedTotal: this.journal.fencedTotal,
      journalBytesTotal: this.journal.bytesTotal,
    };
  }

  /** Checkpoints every running raid and closes its room, for another node or the next start to resume. */
  async handOver(): Promise<void> {
    this.stopAdopting();
    this.handedOver = true;
    this.partingDeadlineMs ??= performance.now() + PARTING_DEADLINE_MS;
    const { journal } = this;
    for (const recorder of journal.recorders.values()) journal.guard(recorder, () => recorder.handOver());
    while (journal.recorders.size > 0 && performance.now() < this.partingDeadlineMs) {
      await doneWithin(this.partingDeadlineMs - performance.now(), this.rounds.runNow());
      if (journal.recorders.size > 0) await sleep(50);
    }
  }

  async close(): Promise<void> {
    await this.handOver();
    this.rounds.stop();
    const ids = [...this.journal.recorders.keys()];
    if (ids.length > 0) {
      this.log.error({ ids }, "Storage did not take these raids' last writes. They resume from what it has.");
    }
    const retired = this.rounds.runNow().then(() => this.store.attempt("retire", this.lease.node));
    await doneWithin(RETIRE_DEADLINE_MS, retired);
    await this.archivist.close();
  }

  private keep(recording: Recording, holder: RaidHolder): Recorder {
    const recorder = new Recorder(recording, holder);
    this.journal.recorders.set(recording.id, recorder);
    return recorder;
  }

  /** Writing and patrolling take turns, so that a patrol's list of raids is true for as long as it runs. */
  private async round(): Promise<void> {
    try {
      await this.journal.writeRound();
      if (this.adopter && this.patrolling && this.roundsToPatrol-- <= 0) await this.patrol(this.adopter);
    } catch (error) {
      this.inTouch.lastMs = Number.NEGATIVE_INFINITY;
      throw error;
    }
  }

  /** After an outage every lease has run out. Their owners get a whole lease in which to renew them. */
  private hasBeenInTouch(): boolean {
    const nowMs = performance.now();
    if (nowMs - this.inTouch.lastMs > this.lease.lengthMs / 2 + ROUND_MS) this.inTouch.sinceMs = nowMs;
    this.inTouch.lastMs = nowMs;
    return nowMs - this.inTouch.sinceMs >= this.lease.lengthMs;
  }

  private async patrol(adopter: Adopter): Promise<void> {
    const { store, lease, opening } = this;
    const holding = [...this.journal.recorders.keys(), ...opening];
    const wanted = adopter.canAdopt() ? CLAIMS_AT_ONCE - opening.size : 0;
    const wasIdle = wanted === CLAIMS_AT_ONCE;
    const mayReap = !store.shared || this.hasBeenInTouch();
    const { claimed, damagedRecords } = await store.persist("patrol", { lease, mayReap, holding, wanted });
    this.setAsideTotal += damagedRecords;
    this.roundsToPatrol = claimed.length > 0 ? 0 : ROUNDS_BETWEEN_PATROLS - 1;
    this.patrolling = store.shared || !wasIdle || claimed.length > 0;
    for (const { id } of claimed) {
      opening.add(id);
      const former = this.journal.recorders.get(id);
      if (former) this.journal.fence(former);
    }
    void this.resumeInTurn(claimed, adopter);
  }

  /** Catching a raid up takes a few milliseconds, so ticks get their turn between one and the next. */
  private async resumeInTurn(claimed: ClaimedRaid[], adopter: Adopter): Promise<void> {
    for (const raid of claimed) {
      await nextTurn();
      void this.resume(raid, adopter).finally(() => this.opening.delete(raid.id));
    }
  }

  private async resume(claimed: ClaimedRaid, adopter: Adopter): Promise<void> {
    const { id, raidId, loadTest, formerRoomId } = claimed;
    if (this.handedOver) return;
    try {
      if (claimed.resumes > MAX_RESUMES)
        throw new DamagedRecord(`it was resumed ${MAX_RESUMES} times and never held up`);
      const { recording, party } = rebuild(claimed, this.log);
      const { raid } = recording;
      const { tick } = raid;
      // A node that died has left its room on the list.
      void Promise.resolve(matchMaker.driver?.remove(formerRoomId)).catch(() => {});
      if (raid.outcome !== Outcome.Running) {
        this.keep(recording, { roomId: formerRoomId, party: () => party, evict: () => {} }).finish();
        return;
      }
      await adopter.open({ raid, raidId, loadTest, party, attach: (holder) => this.keep(recording, holder) });
      this.recoveredTotal++;
      this.log.info({ id, raidId, tick }, "A raid was resumed.");
    } catch (error) {
      // Forgotten, it is claimed again by the next patrol.
      this.journal.recorders.delete(id);
      if (error instanceof DamagedRecord || claimed.resumes >= MAX_RESUMES)
        await this.setAside(claimed, causeOf(error));
      else this.log.warn({ id, raidId, err: error }, "A raid could not be resumed. It will be tried again.");
    }
  }

  private async setAside({ id, epoch, raidId }: ClaimedRaid, reason: string): Promise<void> {
    const writes = [{ id, epoch, parting: { kind: "setAside", reason } as const }];
    const fenced = await this.store.attempt("writeRaids", { lease: this.lease, serial: 0, writes }).catch(() => [id]);
    if (fenced.length === 0) this.reportSetAside(id, raidId, reason);
  }

  private reportSetAside(id: string, raidId: string, reason: string): void {
    this.setAsideTotal++;
    this.log.error({ id, raidId, reason }, "A raid was set aside.");
  }

  private parted({ resultId, label }: Recorder, parting: Parting): void {
    if (parting.kind === "setAside") this.reportSetAside(resultId, label.raidId, parting.reason);
    // Only this version of the simulation can show what it played, and the next to run may be another.
    else if (parting.kind === "finish" || !label.loadTest) this.archivist.develop(resultId, label.loadTest);
  }
}
