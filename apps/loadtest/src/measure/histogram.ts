import hdr, { type Histogram, type JsHistogram } from "hdr-histogram-js";

/** An HDR histogram in its standard compressed form, or "" when it is empty. Values are in hundredths. */
export type Packed = string;

export const STATISTICS = ["min", "p1", "p50", "p90", "p95", "p99", "p999", "max", "mean", "count"] as const;
export type Statistic = (typeof STATISTICS)[number];

/** Every figure but `count` is null when nothing was measured, so that it cannot pass for a good result. */
export type Distribution = Record<Exclude<Statistic, "count">, number | null> & { count: number };

const STEPS_PER_UNIT = 100;

/** Collects values to three significant digits. */
export class Samples {
  readonly #histogram: Histogram = hdr.build({ bitBucketSize: 64, numberOfSignificantValueDigits: 3 });

  record(value: number, times = 1): void {
    const steps = value > 0 ? Math.round(value * STEPS_PER_UNIT) : 0;
    this.#histogram.recordValueWithCount(steps, times);
  }

  /** Gives what was recorded since the last call. */
  take(): Packed {
    if (this.#histogram.totalCount === 0) return "";
    const packed = hdr.encodeIntoCompressedBase64(this.#histogram);
    this.#histogram.reset();
    return packed;
  }
}

/** The result has room for values up to `highest` at least. */
function unpack(packed: Packed, highest = 0): Histogram {
  const histogram = hdr.decodeFromCompressedBase64(packed, 64, false, highest);
  histogram.autoResize = true;
  return histogram;
}

export function isPacked(text: string): boolean {
  try {
    return text === "" || unpack(text).totalCount > 0;
  } catch {
    return false;
  }
}

/** Adds histograms exactly: the percentiles of the sum are those of all the values together. */
export function addHistograms(parts: readonly Packed[]): Packed {
  const filled = parts.filter((part) => part !== "");
  if (filled.length <= 1) return filled[0] ?? "";
  const sum = unpack(filled[0]);
  // The library adds histograms of one size ten times as fast.
  for (const part of filled.slice(1)) sum.add(unpack(part, sum.highestTrackableValue));
  return hdr.encodeIntoCompressedBase64(sum);
}

/** Visits each range of steps that has a count. The library's own iterator, which its `mean` uses, is far slower. */
function forEachRange(histogram: Histogram, visit: (lowest: number, width: number, times: number) => void): void {
  const counts = histogram as JsHistogram;
  for (let index = 0, left = counts.totalCount; left > 0 && index < counts.countsArrayLength; index++) {
    const times = counts.getCountAtIndex(index);
    if (times === 0) continue;
    left -= times;
    const lowest = counts.valueFromIndex(index);
    visit(lowest, counts.valueFromIndex(index + 1) - lowest, times);
  }
}

function meanOf(histogram: Histogram): number {
  let sum = 0;
  forEachRange(histogram, (lowest, width, times) => {
    sum += (lowest + Math.floor(width / 2)) * times;
  });
  return Math.round(sum / histogram.totalCount) / STEPS_PER_UNIT;
}

export function distributionOf(packed: Packed): Distribution {
  const histogram = packed === "" ? undefined : unpack(packed);
  const at = (percentile: number): number | null =>
    histogram ? histogram.getValueAtPercentile(percentile) / STEPS_PER_UNIT : null;
  return {
    min: at(0),
    p1: at(1),
    p50: at(50),
    p90: at(90),
    p95: at(95),
    p99: at(99),
    p999: at(99.9),
    max: at(100),
    mean: histogram ? meanOf(histogram) : null,
    count: histogram?.totalCount ?? 0,
  };
}

/** Counts the values at or under each bound, as a Prometheus histogram does. */
export function bucketsOf(
  packed: Packed,
  bounds: readonly number[],
): { atOrUnder: number[]; count: number; sum: number } {
  const buckets = { atOrUnder: bounds.map(() => 0), count: 0, sum: 0 };
  if (packed === "") return buckets;
  forEachRange(unpack(packed), (lowest, _width, times) => {
    const value = lowest / STEPS_PER_UNIT;
    buckets.count += times;
    buckets.sum += value * times;
    for (let i = 0; i < bounds.length; i++) if (value <= bounds[i]) buckets.atOrUnder[i] += times;
  });
  return buckets;
}
