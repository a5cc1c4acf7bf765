import { type Distribution, distributionOf } from "../measure/histogram.ts";
import { EVENT_COUNTS, HISTOGRAMS, type Tally, tableOf } from "../measure/tally.ts";

export const RATES = [
  "bytesPerClientPerSecond",
  "bytesUpPerClientPerSecond",
  "waitingShare",
  "downedShare",
  "refusedSwapShare",
] as const;

/** The figures that people read and thresholds name. */
export type Summary = Record<(typeof EVENT_COUNTS)[number], number> &
  Record<(typeof HISTOGRAMS)[number], Distribution> &
  Record<(typeof RATES)[number], number | null> & { causes: Tally["causes"] };

export function playerSeconds({ counts }: Tally): number {
  return (counts.fightingMs + counts.downedMs + counts.waitingMs) / 1000;
}

export function clientSeconds(tally: Tally): number {
  return playerSeconds(tally) + tally.counts.watchingMs / 1000;
}

function ratio(amount: number, whole: number, decimals: number): number | null {
  return whole > 0 ? Number((amount / whole).toFixed(decimals)) : null;
}

export function summarize(tally: Tally): Summary {
  const { counts } = tally;
  return {
    ...tableOf(EVENT_COUNTS, (name) => counts[name]),
    ...tableOf(HISTOGRAMS, (name) => distributionOf(tally.histograms[name])),
    bytesPerClientPerSecond: ratio(counts.bytesDown, clientSeconds(tally), 0),
    bytesUpPerClientPerSecond: ratio(counts.bytesUp, clientSeconds(tally), 0),
    waitingShare: ratio(counts.waitingMs / 1000, playerSeconds(tally), 4),
    downedShare: ratio(counts.downedMs / 1000, playerSeconds(tally), 4),
    refusedSwapShare: ratio(counts.swapsRefused, counts.swaps, 4),
    causes: tally.causes,
  };
}
