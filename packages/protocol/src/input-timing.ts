/**
 * An input waits in the room until the next tick. To keep that wait short, the room watches when a client's inputs
 * arrive, and tells the client to send them sooner or later.
 */
import { TICK_MS } from "@matchblade/sim";

/** Inputs that are not measured, because the client may still be acting on the last advice. */
const SETTLING_INPUTS = 20;
const MEASURED_INPUTS = 30;
/** This many of the earliest and of the latest arrivals are left out, so that one stall moves nothing. */
const OUTLIERS = 2;
/** How long before the tick the inputs of a steady line should arrive. */
const LEAST_MARGIN_MS = 6;
/** A smaller error is not worth a message. */
const LEAST_SHIFT_MS = 3;
/** A client is told to send at most this much sooner, and otherwise to aim for the next tick. */
const MOST_SOONER_MS = 15;
/** The most by which a client lengthens or shortens one step. */
const MAX_SLEW_MS = 4;

/** The room's end. */
export class ArrivalGauge {
  private count = 0;
  /** When each input came, less 50 ms for each input before it. */
  private readonly offsetsMs = new Array<number>(MEASURED_INPUTS).fill(0);

  /**
   * Call as each input arrives. `tickMs` is when any one tick of the room is due. Returns how many milliseconds later
   * the client should send from now on, which is nearly always 0.
   */
  arrive(nowMs: number, tickMs: number): number {
    const index = this.count++ - SETTLING_INPUTS;
    if (index >= 0) this.offsetsMs[index] = nowMs - tickMs - index * TICK_MS;
    if (index < MEASURED_INPUTS - 1) return 0;
    this.count = 0;
    const sorted = this.offsetsMs.sort((a, b) => a - b);
    const latestMs = sorted[MEASURED_INPUTS - 1 - OUTLIERS];
    const jitterMs = latestMs - sorted[OUTLIERS];
    // No timing helps inputs that are spread over a whole tick.
    if (jitterMs >= TICK_MS) return 0;
    const marginMs = Math.min(LEAST_MARGIN_MS + jitterMs / 2, (TICK_MS - jitterMs) / 2);
    const errorMs = MOST_SOONER_MS - marginMs - latestMs;
    const shiftMs = Math.round(errorMs - Math.floor(errorMs / TICK_MS) * TICK_MS - MOST_SOONER_MS);
    return Math.abs(shiftMs) < LEAST_SHIFT_MS ? 0 : shiftMs;
  }
}

/** The client's end. It spreads a shift over several steps, so that the fighter does not jerk. */
export class InputClock {
  private owedMs = 0;

  shift(ms: number): void {
    this.owedMs = ms;
  }

  /** How long to wait before the next input, in whole milliseconds. Call it once for each input. */
  nextStepMs(): number {
    const slewMs = Math.max(-MAX_SLEW_MS, Math.min(MAX_SLEW_MS, this.owedMs));
    this.owedMs -= slewMs;
    return TICK_MS + slewMs;
  }
}
