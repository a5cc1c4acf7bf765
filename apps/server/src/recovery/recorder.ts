import { Outcome, type Raid, type StepInputs, TICKS_PER_SECOND } from "@matchblade/sim";
import { describeFinish } from "../records/finish.ts";
import { causeOf } from "../storage/storage-error.ts";
import { countBotTicks, SIM_VERSION_TEXT, type Standing, writeCheckpoint } from "./checkpoint.ts";
import type { Party, RaidHolder, RaidLabel, RaidRecorder } from "./holder.ts";
import type { Parting, RaidWrite, StretchChange } from "./raid-writes.ts";
import { Tape } from "./tape.ts";

/** A resumed raid is steady once it has played this long, or has waited this long without harm. */
const STEADY_TICKS = 2 * TICKS_PER_SECOND;
const STEADY_MS = 15_000;

export interface Recording {
  id: string;
  epoch: number;
  label: RaidLabel;
  raid: Raid;
  standing: Standing;
  /** For a resumed raid: what it played between its last checkpoint and now. */
  caughtUp?: { fromTick: number; ticks: number; tape: Uint8Array };
}

/** One raid's writes. They stay here, and are offered again, until storage confirms them. */
export class Recorder implements RaidRecorder {
  readonly resultId: string;
  readonly label: RaidLabel;
  /** Why this node is done with the raid, once it is. */
  parting: Parting | undefined;
  checkpointAtMs = 0;
  /** The oldest journal row that the raid still needs. */
  firstSerial: number | undefined;

  private readonly epoch: number;
  private readonly raid: Raid;
  private readonly standing: Standing;
  private readonly holder: RaidHolder;
  private readonly tape = new Tape();
  private readonly stretches: StretchChange[] = [];
  /** By seat, the last guest known to have held it. */
  private readonly lastGuests: (Party["seats"][number] | undefined)[] = [];
  private fromTick = 0;
  private storedBytes = 0;
  private enrolled: boolean;
  private seatingStored = false;
  private seating: RaidWrite["seating"];
  private onTrial: { untilTick: number; untilMs: number } | undefined;
  private evicted = false;

  constructor({ id, epoch, label, raid, standing, caughtUp }: Recording, holder: RaidHolder) {
    this.resultId = id;
    this.epoch = epoch;
    this.label = label;
    this.raid = raid;
    this.standing = standing;
    this.holder = holder;
    this.enrolled = caughtUp !== undefined;
    if (caughtUp) this.onTrial = { untilTick: raid.tick + STEADY_TICKS, untilMs: performance.now() + STEADY_MS };
    if (caughtUp?.ticks) this.stretches.push({ kind: "close", ...caughtUp });
    this.openStretch();
  }

  private get done(): boolean {
    return this.evicted || this.parting !== undefined;
  }

  /** Whether a checkpoint would save anything, and the last one is out of the way. */
  get canCheckpoint(): boolean {
    return !this.done && this.tape.ticks > 0 && this.stretches.length === 0;
  }

  record(inputs: StepInputs): void {
    // The second test ignores steps after the raid's end, which do nothing.
    if (this.done || this.raid.tick === this.fromTick + this.tape.ticks) return;
    this.tape.record(inputs);
    countBotTicks(this.standing, this.raid);
  }

  partyChanged(): void {
    if (this.done) return;
    this.seating = undefined;
    this.seatingStored = false;
  }

  finish(): void {
    if (this.done) return;
    const { seats } = this.readParty();
    // By the time that a raid is abandoned, bots have the seats of those who left. It belongs in their history still.
    const credited =
      this.raid.outcome === Outcome.Running ? seats.map((held, seat) => this.lastGuests[seat] ?? held) : seats;
    const finish = describeFinish(this.resultId, this.label, this.raid, this.standing, credited);
    this.part({ kind: "finish", finish });
  }

  fail(error: unknown): void {
    if (this.done) return;
    this.seating ??= { roomId: this.holder.roomId, party: "null" };
    this.part({ kind: "setAside", reason: `it threw at tick ${this.raid.tick}: ${causeOf(error)}` });
  }

  /** Checkpoints the raid for whoever comes next, and closes its room. */
  handOver(): void {
    if (this.done) return;
    this.readSeating();
    if (this.tape.ticks > 0) this.checkpoint();
    this.parting = { kind: "handOver" };
    this.holder.evict();
  }

  /** Another owner has the raid. Tells whether its room was still open. */
  fence(): boolean {
    const wasOpen = !this.done;
    this.evicted = true;
    if (wasOpen) this.holder.evict();
    return wasOpen;
  }

  /** Call between ticks. */
  checkpoint(): void {
    this.closeStretch();
    this.openStretch();
    this.firstSerial = undefined;
  }

  /** What storage lacks. Call between ticks, and `confirm` it once it is stored. */
  draft(serial: number): RaidWrite {
    const write: RaidWrite = { id: this.resultId, epoch: this.epoch };
    if (!this.enrolled) write.label = this.label;
    if (!this.seatingStored) write.seating = this.readSeating();
    if (this.stretches.length > 0) write.stretches = [...this.stretches];
    if (this.parting) write.parting = this.parting;
    if (this.tape.length > this.storedBytes) {
      write.piece = { fromTick: this.fromTick, offset: this.storedBytes, bytes: this.tape.copyFrom(this.storedBytes) };
      this.firstSerial ??= serial;
    }
    const { onTrial } = this;
    if (onTrial && (this.raid.tick >= onTrial.untilTick || performance.now() >= onTrial.untilMs)) write.steady = true;
    return write;
  }

  confirm({ seating, stretches, piece, steady }: RaidWrite): void {
    this.enrolled = true;
    if (seating && seating === this.seating) this.seatingStored = true;
    if (stretches) this.stretches.splice(0, stretches.length);
    if (piece?.fromTick === this.fromTick) this.storedBytes = piece.offset + piece.bytes.length;
    if (steady) this.onTrial = undefined;
  }

  private readParty(): Party {
    const party = this.holder.party();
    for (const [seat, held] of party.seats.entries()) {
      if (held.guestId === null) continue;
      const formerSeat = this.lastGuests.findIndex((guest) => guest?.guestId === held.guestId);
      if (formerSeat >= 0) this.lastGuests[formerSeat] = undefined;
      this.lastGuests[seat] = held;
    }
    return party;
  }

  private readSeating(): RaidWrite["seating"] {
    this.seating ??= { roomId: this.holder.roomId, party: JSON.stringify(this.readParty()) };
    return this.seating;
  }

  private part(parting: Parting): void {
    this.readSeating();
    this.closeStretch();
    this.parting = parting;
  }

  private openStretch(): void {
    const checkpoint = writeCheckpoint(this.raid, this.standing);
    this.fromTick = this.raid.tick;
    this.stretches.push({ kind: "open", fromTick: this.fromTick, simVersion: SIM_VERSION_TEXT, checkpoint });
    this.checkpointAtMs = performance.now();
  }

  private closeStretch(): void {
    this.stretches.push({
      kind: "close",
      fromTick: this.fromTick,
      ticks: this.tape.ticks,
      tape: this.tape.copyFrom(0),
    });
    this.tape.rewind();
    this.storedBytes = 0;
  }
}
