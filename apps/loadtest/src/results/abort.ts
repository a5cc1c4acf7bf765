/** Decides, while a run is under way, whether it can still pass. */
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { addHistograms, distributionOf, Samples } from "../measure/histogram.ts";
import { HISTOGRAMS } from "../measure/tally.ts";
import type { Totals } from "../measure/totals.ts";
import { offeredWholeLoad } from "./lag.ts";
import type { Figures } from "./parts.ts";
import { holds, isCount, type Threshold } from "./thresholds.ts";
import { checkIn } from "./verdict.ts";

const PEAKS: readonly Threshold["own"][] = ["memoryMb", "heapMb", "loopMaxPercent", "filesPercent"];

/** The run, or one stage of it, so far. */
export interface Standing {
  totals: Totals;
  figures: Figures;
  /** The time that is left in it, summed over the bots. */
  botSecondsLeft: number;
}

/** Whether a miss would remain if all that is left went perfectly. A bot takes at most one sample of a figure in a tick. */
function isBeyondRepair(threshold: Threshold, value: number, { totals, botSecondsLeft }: Standing): boolean {
  const { comparison, limit, statistic, group } = threshold;
  const isTooHigh = value > limit || comparison === "<";
  if (isCount(threshold) || PEAKS.includes(threshold.own)) return isTooHigh;
  if (statistic === "min") return !isTooHigh;
  const histogram = HISTOGRAMS.find((name) => name === threshold.figure);
  if (!histogram || !statistic || !isTooHigh) return false;
  const perfect = new Samples();
  perfect.record(0, botSecondsLeft * TICKS_PER_SECOND);
  const tallies = group ? [totals.groups[group]] : Object.values(totals.groups);
  const best = distributionOf(addHistograms([perfect.take(), ...tallies.map((tally) => tally.histograms[histogram])]));
  return !holds(threshold, best[statistic]) && (best[statistic] ?? 0) >= limit;
}

/** `thresholds` are those that judge this part of the run. One on a recovery belongs here only once it is overdue. */
export function cannotPass(thresholds: readonly Threshold[], standing: Standing): boolean {
  const { figures, botSecondsLeft } = standing;
  if (!offeredWholeLoad(figures, figures.generators)) return true;
  return thresholds.some((threshold) => {
    const { value, verdict } = checkIn(figures, threshold, true);
    if (verdict !== "fail") return false;
    return (
      botSecondsLeft === 0 ||
      threshold.figure === "recoverySeconds" ||
      (value !== null && isBeyondRepair(threshold, value, standing))
    );
  });
}
