/** Decides, while a run is under way, whether a threshold can still hold. */
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { sum } from "d3-array";
import { addHistograms, distributionOf, Samples } from "../measure/histogram.ts";
import { MAX_BACKLOG_MS } from "../measure/strain.ts";
import { addTallies, HISTOGRAMS, type Tally } from "../measure/tally.ts";
import type { Totals } from "../measure/totals.ts";
import { stallMs } from "../network/conditions.ts";
import { loadsAt, type Plan } from "../plan/plan.ts";
import { type Figures, partOf } from "./parts.ts";
import { clientSeconds, playerSeconds } from "./summary.ts";
import { couldHold, holds, isCount, type Range, readFigure, type Threshold } from "./thresholds.ts";

const SERVER_PEAKS: readonly Threshold["own"][] = ["memoryMb", "heapMb", "loopMaxPercent", "filesPercent"];
const SERVER_MEANS: readonly Threshold["own"][] = ["cpuPercent", "loopPercent", "gcPercent"];

/** The most samples that one bot takes in a second. */
const SAMPLES_PER_SECOND: Record<(typeof HISTOGRAMS)[number], number> = {
  inputAckMs: TICKS_PER_SECOND,
  pressToEffectMs: TICKS_PER_SECOND,
  patchGapMs: TICKS_PER_SECOND,
  joinMs: 2,
  reconnectMs: 2,
  tickRate: 1,
  bytesDownPerSecond: 1,
  bytesUpPerSecond: 1,
};
const HUGE_SAMPLE = 1e9;

/** The run, or one stage of it, so far. */
export interface Standing {
  plan: Plan;
  totals: Totals;
  figures: Figures;
  /** The time that is left of each ramp and each hold in it, and the most players that it has then. */
  left: { seconds: number; clients: number }[];
}

/** The range of a ratio when up to `more` is still to be counted, all of it for the part or none of it. */
function shareRange(part: number, whole: number, more: number): Range {
  return [part / (whole + more), (part + more) / (whole + more)];
}

function ratioRange(figure: Threshold["figure"], tally: Tally, botSeconds: number): Range | undefined {
  const { waitingMs, downedMs, swapsRefused, swaps, bytesDown, bytesUp } = tally.counts;
  const seconds = clientSeconds(tally) + botSeconds;
  const ranges: Partial<Record<typeof figure, Range>> = {
    waitingShare: shareRange(waitingMs / 1000, playerSeconds(tally), botSeconds),
    downedShare: shareRange(downedMs / 1000, playerSeconds(tally), botSeconds),
    refusedSwapShare: shareRange(swapsRefused, swaps, botSeconds * TICKS_PER_SECOND),
    bytesPerClientPerSecond: [bytesDown / seconds, Infinity],
    bytesUpPerClientPerSecond: [bytesUp / seconds, Infinity],
  };
  return ranges[figure];
}

/** The least and the most that a figure can come to in the time that is left, if that can be known. */
function finalRange(threshold: Threshold, value: number, { plan, totals, left }: Standing): Range | undefined {
  const { figure, statistic, group, own } = threshold;
  if (isCount(threshold) || statistic === "max" || SERVER_PEAKS.includes(own)) return [value, Infinity];
  if (statistic === "min") return [0, value];
  if (SERVER_MEANS.includes(own)) {
    const { readings = 0, seconds = 0 } = totals.server?.sums ?? {};
    const measured = own === "loopPercent" ? readings : seconds;
    return [(value * measured) / (measured + sum(left, (each) => each.seconds)), Infinity];
  }

  const isNamed = (name: string): boolean => name === (group ?? name);
  const botsAt = (clients: number): number =>
    sum(loadsAt(plan, clients), (load) => (isNamed(load.group) ? load.players + load.spectators : 0));
  const botSeconds = sum(left, ({ seconds, clients }) => seconds * botsAt(clients));
  const tally = addTallies(Object.entries(totals.groups).flatMap(([name, each]) => (isNamed(name) ? each : [])));
  const histogram = HISTOGRAMS.find((name) => name === figure);
  if (!histogram || !statistic) return ratioRange(figure, tally, botSeconds);

  const ifAllAre = (sample: number): number => {
    const rest = new Samples();
    rest.record(sample, botSeconds * SAMPLES_PER_SECOND[histogram]);
    return distributionOf(addHistograms([rest.take(), tally.histograms[histogram]]))[statistic] ?? value;
  };
  if (statistic !== "mean") return [ifAllAre(0), ifAllAre(HUGE_SAMPLE)];
  if (histogram !== "tickRate") return [ifAllAre(0), Infinity];
  // A server never runs ahead of the clock, so the ticks that it skipped stay lost. Only those that are held up
  // in a stalled line or a late generator can still arrive.
  const lateSeconds = (MAX_BACKLOG_MS + Math.max(...plan.groups.map(({ network }) => stallMs(network)))) / 1000;
  const lateTicks = lateSeconds * TICKS_PER_SECOND * botsAt(plan.clients);
  const { count } = distributionOf(tally.histograms.tickRate);
  return [
    ifAllAre(0),
    Math.max(value + lateTicks / count, ifAllAre(TICKS_PER_SECOND) + lateTicks / (count + botSeconds)),
  ];
}

/** Whether a threshold on this part of the run is missed, and would stay so if all that is left went perfectly. */
export function isLost(threshold: Threshold, standing: Standing): boolean {
  const value = readFigure(threshold, partOf(standing.figures, threshold));
  if (holds(threshold, value)) return false;
  if (standing.left.every(({ seconds }) => seconds === 0)) return true;
  const range = value !== null && finalRange(threshold, value, standing);
  return range ? !couldHold(threshold, range) : false;
}
