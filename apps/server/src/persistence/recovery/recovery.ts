import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { RaidSummary } from "@matchblade/protocol/records";
import { Outcome, type Raid } from "@matchblade/sim";
import pTimeout from "p-timeout";
import type { Log } from "../database/health.ts";
import { PeriodicTask } from "../database/periodic-task.ts";
import { DamagedRecord } from "../database/record-codec.ts";
import { causeOf } from "../database/storage-error.ts";
import type { Retention } from "../replays/retention.ts";
import { openCredits } from "../results/credits.ts";
import { rankingOf } from "../results/ranking.ts";
import type { ClaimedRaid } from "../running-raids/claims.ts";
import type { Lease } from "../running-raids/leases.ts";
import type { RaidLocation } from "../running-raids/live-raids.ts";
import type { RaidExit } from "../running-raids/raid-writes.ts";
import type { Store } from "../store/store.ts";
import type { Adopter, NewRaidLabel, RaidHolder, RaidRecorder, RoomRecorder } from "./holder.ts";
import { JournalWriter } from "./journal-writer.ts";
import { Recorder, type Recording } from "./recorder.ts";
import { ReplayQueue } from "./replay-queue.ts";
import { rebuild } from "./resume.ts";
import { RoomKeeper, type RoomLocation } from "./room-keeper.ts";

/** A crash loses one round, and the time that a write takes. Together they must stay under a second. */
const ROUND_MS = 350;
const ROUNDS_BETWEEN_CLAIMS = 2;
const CLAIMS_AT_ONCE = 40;
const PRUNE_ROOMS_EVERY_MS = 60_000;
const MAX_RESUMES = 5;
const HAND_OVER_DEADLINE_MS = 10_000;
const QUERY_DEADLINE_MS = 2000;

export interface RecoveryOptions {
  store: Store;
  settings: {
    emptyRaidSeconds?: number;
    recovery: { checkpointSeconds: number };
    cluster: { leaseSeconds: number };
    replays: Retention;
  };
  log: Log;
}

export interface RecoveryStats {
  live: number;
  recoveredTotal: number;
  setAsideTotal: number;
  fencedTotal: number;
  journalBytesTotal: number;
}

function newId(): string {
  return randomBytes(8).toString("hex");
}

/** Keeps this node's raids and rooms safe: journals them, records their ends, and adopts those that have no owner. */
export class Recovery {
  /** Called with each listed result that this node has stored. */
  onResult: ((summary: RaidSummary) => void) | undefined;

  private readonly store: Store;
  private readonly log: Log;
  private readonly lease: Lease;
  private readonly journal: JournalWriter;
  private readonly replayQueue: ReplayQueue;
  private readonly rooms: RoomKeeper;
  private readonly rounds: PeriodicTask;
  private readonly roomPruning: PeriodicTask;
  /** The ids of raids that this node has claimed but not yet opened. */
  private readonly opening = new Set<string>();
  private adopter: Adopter | undefined;
  private roundsUntilClaim = 0;
  /** False once a lone server on SQLite has resumed every raid, since no more can appear. */
  private mayFindRaids = true;
  private connected = { sinceMs: 0, lastMs: Number.NEGATIVE_INFINITY };
  private recoveredTotal = 0;
  private setAsideTotal = 0;
  private handedOver = false;
  private handOverDeadlineMs: number | undefined;

  constructor({ store, settings, log }: RecoveryOptions) {
    this.store = store;
    this.log = log;
    this.lease = { node: newId(), lengthMs: settings.cluster.leaseSeconds * 1000 };
    this.replayQueue = new ReplayQueue(store, settings.replays, log);
    this.journal = new JournalWriter({
      store,
      log,
      lease: this.lease,
      checkpointMs: settings.recovery.checkpointSeconds * 1000,
      onExit: (recorder, exit) => this.exited(recorder, exit),
    });
    this.rounds = new PeriodicTask(ROUND_MS, () => this.round());
    this.rooms = new RoomKeeper(store, log, this.lease.node);
    const roomWaitMs = (settings.emptyRaidSeconds ?? 0) * 1000;
    this.roomPruning = new PeriodicTask(PRUNE_ROOMS_EVERY_MS, () =>
      store.attempt("pruneRooms", roomWaitMs, store.clock.read()),
    );
  }

  /** Starts recording a raid, which must not have been stepped yet. */
  begin(raid: Raid, { raidId, loadTest, fixedSeed, hostRules, event }: NewRaidLabel, holder: RaidHolder): RaidRecorder {
    const ranking = rankingOf(raid, fixedSeed, hostRules, event);
    const credits = openCredits(raid, []);
    return this.track({ id: newId(), epoch: 1, label: { raidId, loadTest }, raid, ranking, credits }, holder);
  }

  keepRoom(raidId: string, holder: RaidHolder): RoomRecorder {
    const evict = (): void => {
      holder.evict();
      // Stop the room's raid too. If this node still owns it, the next claim resumes it.
      for (const recorder of this.journal.recorders.values())
        if (recorder.roomId === holder.roomId && !recorder.exit) this.journal.fence(recorder);
    };
    return this.rooms.keep(raidId, { ...holder, evict });
  }

  /** Opens the room of this code here if it has lost its node, or tells why not. Rejects while the database is away. */
  reopen(raidId: string): Promise<RoomLocation> {
    return this.rooms.reopen(raidId, this.adopter);
  }

  adopt(adopter: Adopter): void {
    this.adopter = adopter;
    void this.rounds.runNow();
  }

  stopAdopting(): void {
    this.adopter = undefined;
  }

  /** Looks a room's code up among the stored raids. Rejects while the database is down. */
  async locate(raidId: string): Promise<RaidLocation> {
    return raidId.includes("\0") ? { state: "unknown" } : this.store.ask("locateRaid", raidId);
  }

  /** Whether another node is running that could take over this one's raids. */
  async hasSuccessor(): Promise<boolean> {
    if (!this.store.shared) return false;
    const asked = this.store.attempt("hasSuccessor", this.lease.node);
    return pTimeout(asked, { milliseconds: QUERY_DEADLINE_MS }).catch(() => false);
  }

  stats(): RecoveryStats {
    return {
      live: this.journal.recorders.size,
      recoveredTotal: this.recoveredTotal,
      setAsideTotal: this.setAsideTotal,
      fencedTotal: this.journal.fencedTotal,
      journalBytesTotal: this.journal.bytesTotal,
    };
  }

  /** Checkpoints every running raid and closes every room, for another node or the next start to resume. */
  async handOver(): Promise<void> {
    this.stopAdopting();
    this.handedOver = true;
    this.handOverDeadlineMs ??= performance.now() + HAND_OVER_DEADLINE_MS;
    const { journal } = this;
    for (const recorder of journal.recorders.values()) journal.guard(recorder, () => recorder.handOver());
    this.rooms.handOver();
    const isUnsaved = (): boolean => journal.unsaved.length + this.rooms.unsaved > 0;
    while (isUnsaved() && performance.now() < this.handOverDeadlineMs) {
      await pTimeout(this.rounds.runNow(), {
        milliseconds: Math.max(this.handOverDeadlineMs - performance.now(), 1),
      }).catch(() => {});
      if (isUnsaved()) await sleep(50);
    }
  }

  async close(): Promise<void> {
    await this.handOver();
    this.rounds.stop();
    this.roomPruning.stop();
    const ids = this.journal.unsaved;
    if (ids.length > 0) {
      this.log.error({ ids }, "Storage did not take these raids' last writes. They resume from what it has.");
    }
    const released = this.rounds.runNow().then(() => this.store.attempt("releaseLease", this.lease.node));
    await pTimeout(released, { milliseconds: QUERY_DEADLINE_MS }).catch(() => {});
    await this.replayQueue.close();
  }

  private track(recording: Recording, holder: RaidHolder): Recorder {
    const recorder = new Recorder(recording, holder);
    this.journal.recorders.set(recording.id, recorder);
    return recorder;
  }

  /** Writes, and then claims. They never overlap, so the list of held raids cannot change during a claim. */
  private async round(): Promise<void> {
    // Rooms go first, so that no result is stored without its results screen. Their failure holds up no raid.
    const roomsWritten = this.rooms.writeRound().catch(() => {});
    try {
      await this.journal.writeRound(roomsWritten).finally(() => roomsWritten);
      if (this.adopter && this.mayFindRaids && this.roundsUntilClaim-- <= 0) await this.claimRaids(this.adopter);
    } catch (error) {
      this.connected.lastMs = Number.NEGATIVE_INFINITY;
      throw error;
    }
    await this.rooms.checkOwner();
  }

  /** A database outage expires every lease. Waiting one lease before freeing any lets living nodes renew theirs. */
  private hasBeenConnectedForALease(): boolean {
    const nowMs = performance.now();
    if (nowMs - this.connected.lastMs > this.lease.lengthMs / 2 + ROUND_MS) this.connected.sinceMs = nowMs;
    this.connected.lastMs = nowMs;
    return nowMs - this.connected.sinceMs >= this.lease.lengthMs;
  }

  private async claimRaids(adopter: Adopter): Promise<void> {
    const { store, lease, opening } = this;
    const holding = [...this.journal.recorders.keys(), ...opening];
    const wanted = adopter.canAdopt() ? CLAIMS_AT_ONCE - opening.size : 0;
    const wasIdle = wanted === CLAIMS_AT_ONCE;
    const mayEndLeases = !store.shared || this.hasBeenConnectedForALease();
    const { claimed, damagedRecords } = await store.persist("claimRaids", {
      lease,
      mayEndLeases,
      holding,
      wanted,
    });
    this.setAsideTotal += damagedRecords;
    const foundAny = claimed.length > 0;
    this.roundsUntilClaim = foundAny ? 0 : ROUNDS_BETWEEN_CLAIMS - 1;
    this.mayFindRaids = store.shared || !wasIdle || foundAny;
    for (const { id } of claimed) {
      opening.add(id);
      const former = this.journal.recorders.get(id);
      if (former) this.journal.fence(former);
    }
    void this.resumeInTurn(claimed, adopter);
  }

  /** Replaying a raid's journal takes a few milliseconds, so this yields to running raids between one and the next. */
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
        throw new DamagedRecord(`it was resumed ${MAX_RESUMES} times and never ran steadily`);
      const { recording, party } = rebuild(claimed, this.log);
      const { raid } = recording;
      const { tick } = raid;
      adopter.unlist?.(formerRoomId);
      if (raid.outcome !== Outcome.Running) {
        this.track(recording, { roomId: formerRoomId, party: () => party, evict: () => {} }).finish();
        return;
      }
      const { event } = recording.ranking;
      await adopter.open({ raid, event, raidId, loadTest, party, attach: (holder) => this.track(recording, holder) });
      this.recoveredTotal++;
      this.log.info({ id, raidId, tick }, "A raid was resumed.");
    } catch (error) {
      // Forget the raid, so that the next claim tries it again.
      this.journal.recorders.delete(id);
      if (error instanceof DamagedRecord || claimed.resumes >= MAX_RESUMES)
        await this.setAside(claimed, causeOf(error));
      else this.log.warn({ id, raidId, err: error }, "A raid could not be resumed. It will be tried again.");
    }
  }

  private async setAside({ id, epoch, raidId }: ClaimedRaid, reason: string): Promise<void> {
    const writes = [{ id, epoch, exit: { kind: "setAside", reason } as const }];
    const outcome = await this.store.attempt("writeRaids", { lease: this.lease, serial: 0, writes }).catch(() => {});
    if (outcome && outcome.fenced.length + outcome.refused.length === 0) this.reportSetAside(id, raidId, reason);
  }

  private reportSetAside(id: string, raidId: string, reason: string): void {
    this.setAsideTotal++;
    this.log.error({ id, raidId, reason }, "A raid was set aside.");
  }

  private exited({ resultId, label }: Recorder, exit: RaidExit): void {
    if (exit.kind === "finish" && exit.finish.listed) this.onResult?.(exit.finish.summary);
    if (exit.kind === "setAside") this.reportSetAside(resultId, label.raidId, exit.reason);
    // A hand-over encodes the replay so far, because the next release may be unable to run these segments.
    else if (exit.kind === "finish" || !label.loadTest) this.replayQueue.encode(resultId, label.loadTest);
  }
}
