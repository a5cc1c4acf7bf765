import { DAY_MS } from "@matchblade/sim";

const MEMORY_MS = DAY_MS;
export const CLOCK_SETTLE_MS = 10 * 60_000;

/** A wall clock for deleting by age: it takes a jump forward only once that has lasted a day. */
export class SteadyClock {
  private readonly settleMs: number;
  private readonly startedMs = performance.now();
  /** How far the wall clock was ahead of the monotonic one, at each reading of the last day. */
  private readings = [{ atMs: this.startedMs, offsetMs: Date.now() - this.startedMs }];

  /** The wall clock may be wrong at boot, so `read` returns 0 for the first `settleMs`. */
  constructor(settleMs = CLOCK_SETTLE_MS) {
    this.settleMs = settleMs;
  }

  /** The earliest time that any recent reading implies, or 0 until the clock has settled. Call it about once a minute. */
  read(): number {
    const atMs = performance.now();
    this.readings = this.readings.filter((reading) => atMs - reading.atMs < MEMORY_MS);
    this.readings.push({ atMs, offsetMs: Date.now() - atMs });
    if (atMs - this.startedMs < this.settleMs) return 0;
    return Math.round(atMs + Math.min(...this.readings.map(({ offsetMs }) => offsetMs)));
  }
}
