import { median } from "d3-array";
import { z } from "zod";

const amount = z.number().nonnegative();
/** How many values were at or under each bound in seconds, as Prometheus counts them. */
const bucketsSchema = z.record(z.string(), amount);
export type Buckets = z.infer<typeof bucketsSchema>;

export const serverLoadSchema = z.object({
  sums: z.record(z.enum(["readings", "loopShare", "seconds", "cpuSeconds", "gcSeconds", "tickSeconds"]), amount),
  peaks: z.record(z.enum(["loopShare", "residentBytes", "heapBytes", "fileShare"]), amount),
  tickTimes: bucketsSchema,
  tickLateness: bucketsSchema,
});

/** The server's metrics over some time. Its summary has only ratios and peaks, so runs that watched one server can be added. */
export type ServerLoad = z.infer<typeof serverLoadSchema>;

export const SERVER_FIGURES = [
  "tickMeanMs",
  "tickP99Ms",
  "tickLatenessP99Ms",
  "loopPercent",
  "loopMaxPercent",
  "cpuPercent",
  "gcPercent",
  "memoryMb",
  "heapMb",
  "filesPercent",
] as const;

export const serverSummarySchema = z.record(z.enum(SERVER_FIGURES), z.number().nullable());
export type ServerSummary = z.infer<typeof serverSummarySchema>;

export const GROWTHS = ["memoryGrowthMbPerMinute", "heapGrowthMbPerMinute"] as const;

export const growthSchema = z.record(z.enum(GROWTHS), z.number().nullable());
export type Growth = z.infer<typeof growthSchema>;

const MIN_GROWTH_READINGS = 6;

function combine<Table extends Record<string, number>>(
  a: Table,
  b: Table,
  by: (a: number, b: number) => number,
): Table {
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, by(a[key] ?? 0, b[key] ?? 0)])) as Table;
}

export function addServerLoads(loads: readonly (ServerLoad | undefined)[]): ServerLoad | undefined {
  const plus = (a: number, b: number): number => a + b;
  return loads.reduce(
    (a, b) =>
      a && b
        ? {
            sums: combine(a.sums, b.sums, plus),
            peaks: combine(a.peaks, b.peaks, Math.max),
            tickTimes: combine(a.tickTimes, b.tickTimes, plus),
            tickLateness: combine(a.tickLateness, b.tickLateness, plus),
          }
        : (a ?? b),
    undefined,
  );
}

/** Interpolates within a bucket, as Prometheus's `histogram_quantile` does. */
function p99Seconds(buckets: Buckets): number {
  const rank = 0.99 * (buckets["+Inf"] ?? Number.NaN);
  const bounds = Object.keys(buckets).filter((bound) => bound !== "+Inf");
  let [from, below] = [0, 0];
  for (const bound of bounds.sort((a, b) => Number(a) - Number(b))) {
    if (buckets[bound] >= rank) return from + ((Number(bound) - from) * (rank - below)) / (buckets[bound] - below);
    [from, below] = [Number(bound), buckets[bound]];
  }
  return rank > 0 ? from : Number.NaN;
}

export function summarizeServer({ sums, peaks, tickTimes, tickLateness }: ServerLoad): ServerSummary {
  const tidy = (value: number): number | null => (Number.isFinite(value) ? Number(value.toPrecision(3)) : null);
  return {
    tickMeanMs: tidy((1000 * sums.tickSeconds) / tickTimes["+Inf"]),
    tickP99Ms: tidy(1000 * p99Seconds(tickTimes)),
    tickLatenessP99Ms: tidy(1000 * p99Seconds(tickLateness)),
    loopPercent: tidy((100 * sums.loopShare) / sums.readings),
    loopMaxPercent: tidy(100 * peaks.loopShare),
    cpuPercent: tidy((100 * sums.cpuSeconds) / sums.seconds),
    gcPercent: tidy((100 * sums.gcSeconds) / sums.seconds),
    memoryMb: tidy(peaks.residentBytes / 1e6),
    heapMb: tidy(peaks.heapBytes / 1e6),
    filesPercent: tidy(100 * peaks.fileShare),
  };
}

/** Compares the last third of the readings with the first. Medians ignore the rise and fall between garbage collections. */
export function growthOf(loads: readonly (ServerLoad | undefined)[], secondsApart: number): Growth {
  const readings = loads.flatMap((load, i) => (load ? { ...load.peaks, minutes: (i * secondsApart) / 60 } : []));
  const third = Math.ceil(readings.length / 3);
  const rise = (key: "residentBytes" | "heapBytes" | "minutes"): number =>
    (median(readings.slice(-third), (each) => each[key]) ?? 0) -
    (median(readings.slice(0, third), (each) => each[key]) ?? 0);
  const rate = (key: "residentBytes" | "heapBytes"): number | null =>
    readings.length < MIN_GROWTH_READINGS ? null : Number((rise(key) / 1e6 / rise("minutes")).toFixed(2));
  return { memoryGrowthMbPerMinute: rate("residentBytes"), heapGrowthMbPerMinute: rate("heapBytes") };
}
