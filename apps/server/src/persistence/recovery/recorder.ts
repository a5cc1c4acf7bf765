import { type Raid, type StepInputs, TICKS_PER_SECOND } from "@matchblade/sim";
import { causeOf } from "../database/storage-error.ts";
import { type Credits, creditTick, noteHolders } from "../results/credits.ts";
import { countBotTicks, type Ranking } from "../results/ranking.ts";
import type { FinishedRaid } from "../results/results.ts";
import { describeResult } from "../results/summary.ts";
import { SIM_VERSION_TEXT, writeCheckpoint } from "../running-raids/checkpoint.ts";
import { InputLog } from "../running-raids/input-log.ts";
import type { RaidLabel } from "../running-raids/live-raids.ts";
import type { RaidExit, RaidWrite, SegmentChange } from "../running-raids/raid-writes.ts";
import type { RaidHolder, RaidRecorder, SavedParty } from "./holder.ts";

/** A resumed raid counts as steady, and not as one that crashes its node, once it has played or waited this long. */
const STEADY_TICKS = 2 * TICKS_PER_SECOND;
const STEADY_MS = 15_000;

export interface Recording {
  id: string;
  epoch: number;
  label: RaidLabel;
  raid: Raid;
  ranking: Ranking;
  credits: Credits;
  /** For a resumed raid: what it played between its last checkpoint and now. */
  caughtUp?: { fromTick: number; ticks: number; inputLog: Uint8Array };
}

/** Collects one raid's writes, and keeps each until storage confirms it. */
export class Recorder implements RaidRecorder {
  readonly resultId: string;
  readonly label: RaidLabel;
  /** Set when the raid ends or leaves this node. */
  exit: RaidExit | undefined;
  checkpointAtMs = 0;
  /** The oldest journal row that the raid still needs. */
  firstSerial: number | undefined;

  private readonly epoch: number;
  private readonly raid: Raid;
  private readonly ranking: Ranking;
  private readonly holder: RaidHolder;
  private readonly inputLog = new InputLog();
  private readonly segments: SegmentChange[] = [];
  private readonly credits: Credits;
  private fromTick = 0;
  private storedBytes = 0;
  private registered: boolean;
  /** The party as it will be stored: undefined after a change, then its JSON, and "stored" once that is confirmed. */
  private seating: RaidWrite["seating"] | "stored";
  /** When a resumed raid will count as steady. */
  private unsteady: { untilTick: number; untilMs: number } | undefined;
  private evicted = false;

  constructor({ id, epoch, label, raid, ranking, credits, caughtUp }: Recording, holder: RaidHolder) {
    this.resultId = id;
    this.epoch = epoch;
    this.label = label;
    this.raid = raid;
    this.ranking = ranking;
    this.credits = credits;
    this.holder = holder;
    this.registered = caughtUp !== undefined;
    if (caughtUp) this.unsteady = { untilTick: raid.tick + STEADY_TICKS, untilMs: performance.now() + STEADY_MS };
    if (caughtUp?.ticks) this.segments.push({ kind: "close", ...caughtUp });
    this.openSegment();
  }

  get roomId(): string {
    return this.holder.roomId;
  }

  private get done(): boolean {
    return this.evicted || this.exit !== undefined;
  }

  /** True if the raid has advanced since its last checkpoint, and that one has been stored. */
  get canCheckpoint(): boolean {
    return !this.done && this.inputLog.ticks > 0 && this.segments.length === 0;
  }

  record(inputs: StepInputs): void {
    // A step after the raid's end does not advance its tick, and is not recorded.
    if (this.done || this.raid.tick === this.fromTick + this.inputLog.ticks) return;
    this.inputLog.record(inputs);
    countBotTicks(this.ranking, this.raid);
    this.readSeating();
    creditTick(this.credits, this.raid);
  }

  partyChanged(): void {
    if (this.done) return;
    this.seating = undefined;
    this.readSeating();
  }

  finish(): FinishedRaid | undefined {
    if (this.done) return undefined;
    const { unpublished, isPrivate } = this.readParty();
    const label = { ...this.label, unpublished, isPrivate };
    const finish = describeResult(this.resultId, label, this.raid, this.ranking, this.credits);
    this.closeWith({ kind: "finish", finish });
    return finish;
  }

  fail(error: unknown): void {
    if (this.done) return;
    this.seating ??= { roomId: this.holder.roomId, party: "null" };
    this.closeWith({ kind: "setAside", reason: `it threw at tick ${this.raid.tick}: ${causeOf(error)}` });
  }

  /** Checkpoints the raid for its next owner, and closes its room. */
  handOver(): void {
    if (this.done) return;
    this.readSeating();
    if (this.inputLog.ticks > 0) this.checkpoint();
    this.exit = { kind: "handOver" };
    this.holder.evict();
  }

  /** Stops recording, because another node now owns the raid. Returns whether its room was still open. */
  fence(): boolean {
    const wasOpen = !this.done;
    this.evicted = true;
    if (wasOpen) this.holder.evict();
    return wasOpen;
  }

  /** Saves the raid's state and starts a new segment. Call it between ticks. */
  checkpoint(): void {
    this.closeSegment();
    this.openSegment();
    this.firstSerial = undefined;
    // Store the players' credits with the checkpoint, since a resume recounts only the ticks after it.
    this.partyChanged();
  }

  /** Everything that is not yet stored. Call between ticks, and `confirm` it once it is stored. */
  pendingWrite(serial: number): RaidWrite {
    const write: RaidWrite = { id: this.resultId, epoch: this.epoch };
    if (!this.registered) write.label = this.label;
    const seating = this.readSeating();
    if (seating !== "stored") write.seating = seating;
    if (this.segments.length > 0) write.segments = [...this.segments];
    if (this.exit) write.exit = this.exit;
    if (this.inputLog.length > this.storedBytes) {
      write.piece = {
        fromTick: this.fromTick,
        offset: this.storedBytes,
        bytes: this.inputLog.copyFrom(this.storedBytes),
      };
      this.firstSerial ??= serial;
    }
    const { unsteady } = this;
    if (unsteady && (this.raid.tick >= unsteady.untilTick || performance.now() >= unsteady.untilMs))
      write.steady = true;
    return write;
  }

  confirm({ seating, segments, piece, steady }: RaidWrite): void {
    this.registered = true;
    if (seating && seating === this.seating) this.seating = "stored";
    if (segments) this.segments.splice(0, segments.length);
    if (piece?.fromTick === this.fromTick) this.storedBytes = piece.offset + piece.bytes.length;
    if (steady) this.unsteady = undefined;
  }

  private readParty(): SavedParty {
    const party = this.holder.party();
    if (party.seats.some(({ automated }) => automated)) this.ranking.hadLoadBot = true;
    noteHolders(this.credits, party.seats);
    return { ...party, credits: this.credits };
  }

  private readSeating(): RaidWrite["seating"] | "stored" {
    this.seating ??= { roomId: this.holder.roomId, party: JSON.stringify(this.readParty()) };
    return this.seating;
  }

  private closeWith(exit: RaidExit): void {
    this.readSeating();
    this.closeSegment();
    this.exit = exit;
  }

  private openSegment(): void {
    const checkpoint = writeCheckpoint(this.raid, this.ranking);
    this.fromTick = this.raid.tick;
    this.segments.push({ kind: "open", fromTick: this.fromTick, simVersion: SIM_VERSION_TEXT, checkpoint });
    this.checkpointAtMs = performance.now();
  }

  private closeSegment(): void {
    this.segments.push({
      kind: "close",
      fromTick: this.fromTick,
      ticks: this.inputLog.ticks,
      inputLog: this.inputLog.copyFrom(0),
    });
    this.inputLog.clear();
    this.storedBytes = 0;
  }
}
