import { TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";
import type { Meter } from "./tally.ts";

/** An input that has waited this many ticks counts as unacknowledged, so that a server that never answers is noticed. */
export const MAX_PENDING_INPUTS = 10 * TICKS_PER_SECOND;

/** Its multiples fall evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618034;

export type Activity = "fightingMs" | "downedMs" | "waitingMs" | "watchingMs";

/** Measures one bot's connection: inputs to their acks, the gaps between patches, the ticks that they bring, and bytes. */
export class ConnectionMeter {
  readonly #meter: Meter;
  readonly #dueMs = new Float64Array(MAX_PENDING_INPUTS);
  readonly #isPress = new Uint8Array(MAX_PENDING_INPUTS);
  #presses = 0;
  #sent = 0;
  #settled = 0;
  #lastAckMs = 0;
  /** When the last patch of a running raid came, or 0. */
  #patchMs = 0;
  #tick = 0;
  #countedTick = -1;
  #localTicksSinceCount = 0;
  #localTicks = 0;
  /** The bytes of the current second. The socket adds to them. */
  bytesDown = 0;
  bytesUp = 0;
  #countedDown = 0;
  #countedUp = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  get pending(): number {
    return this.#sent - this.#settled;
  }

  /** `dueMs` is when the input should have left, however late it did. Sequence numbers rise by one. */
  sent(sequence: number, dueMs: number, isPress = false): void {
    if (this.pending === 0) this.#settled = sequence - 1;
    else if (this.pending === MAX_PENDING_INPUTS) {
      this.#settleOldest(dueMs);
      this.#meter.counts.inputsUnacked++;
    }
    this.#sent = sequence;
    this.#dueMs[sequence % MAX_PENDING_INPUTS] = dueMs;
    this.#isPress[sequence % MAX_PENDING_INPUTS] = +isPress;
    this.#meter.counts.inputsSent++;
  }

  acked(sequence: number, nowMs: number): void {
    while (this.#settled < Math.min(sequence, this.#sent)) this.#lastAckMs = this.#settleOldest(nowMs);
  }

  /** Call for each patch of a running raid. */
  patched(tick: number, nowMs: number): void {
    if (this.#patchMs > 0) this.#meter.samples.patchGapMs.record(nowMs - this.#patchMs);
    this.#patchMs = nowMs;
    // A raid that resumes from its journal may go back a few ticks.
    if (tick < this.#tick) this.#countedTick = -1;
    this.#tick = tick;
  }

  /** Call while no raid is running, so that the server's silence is not counted as a gap. */
  rest(): void {
    this.#patchMs = 0;
    this.#countedTick = -1;
  }

  /** Call once a tick while connected, by the bot's own clock: a server that has stopped then scores zero. */
  countTick(doing: Activity): void {
    const { counts, samples } = this.#meter;
    counts[doing] += TICK_MS;
    counts.bytesDown += this.bytesDown - this.#countedDown;
    counts.bytesUp += this.bytesUp - this.#countedUp;
    if (++this.#localTicks % TICKS_PER_SECOND === 0) {
      samples.bytesDownPerSecond.record(this.bytesDown);
      samples.bytesUpPerSecond.record(this.bytesUp);
      this.bytesDown = 0;
      this.bytesUp = 0;
    }
    if (this.#patchMs > 0 && (this.#countedTick < 0 || ++this.#localTicksSinceCount === TICKS_PER_SECOND)) {
      if (this.#countedTick >= 0) samples.tickRate.record(this.#tick - this.#countedTick);
      this.#countedTick = this.#tick;
      this.#localTicksSinceCount = 0;
    }
    this.#countedDown = this.bytesDown;
    this.#countedUp = this.bytesUp;
  }

  /**
   * Call when the connection ends. Inputs with no ack count as `lost`. The time that each has waited is recorded only if
   * it is longer than the last ack took, since a shorter one would look like a quick answer.
   */
  close(nowMs: number, lost: "inputsUnacked" | "inputsLostToCuts"): void {
    this.#meter.counts[lost] += this.pending;
    while (this.pending > 0) {
      const waitedMs = nowMs - this.#dueMs[++this.#settled % MAX_PENDING_INPUTS];
      if (waitedMs > this.#lastAckMs) this.#recordWait(waitedMs);
    }
    const gapMs = nowMs - this.#patchMs;
    if (this.#patchMs > 0 && gapMs > TICK_MS) this.#meter.samples.patchGapMs.record(gapMs);
    this.rest();
  }

  #settleOldest(nowMs: number): number {
    const waitedMs = nowMs - this.#dueMs[++this.#settled % MAX_PENDING_INPUTS];
    this.#recordWait(waitedMs);
    return waitedMs;
  }

  /**
   * The server never leaves a press out of a backlog, so the patch that acknowledges one also shows what it did. A key
   * goes down at any moment of the tick before its input leaves, so presses are counted as spread evenly over that tick.
   */
  #recordWait(waitedMs: number): void {
    const { samples } = this.#meter;
    samples.inputAckMs.record(waitedMs);
    if (this.#isPress[this.#settled % MAX_PENDING_INPUTS]) {
      samples.pressToEffectMs.record(waitedMs + ((++this.#presses * GOLDEN_RATIO) % 1) * TICK_MS);
    }
  }
}
