import { z } from "zod";
import { saturationOf } from "../measure/strain.ts";
import { explainGenerators, offeredWholeLoad, rangeWithoutLag } from "./lag.ts";
import { entryOf, type Figures, NO_FIGURES, partOf, type StageFigures } from "./parts.ts";
import { isOverdue } from "./recovery.ts";
import type { Summary } from "./summary.ts";
import { couldHold, holds, isCount, parseThreshold, readFigure, type Threshold, textOf } from "./thresholds.ts";

export const verdictSchema = z.enum(["pass", "fail", "none"]);
export type Verdict = z.infer<typeof verdictSchema>;

export interface Check {
  threshold: string;
  value: number | null;
  /** Whether the measured value is within the limit. */
  passed: boolean;
  /** What that says about the server. */
  verdict: Verdict;
  /** The stages and groups in which it was missed, as in "stage spike, group far". */
  where?: string;
  /** In merged results, the run that this check is of, counted from 1. Left out, it is of all the runs together. */
  run?: number;
}

export interface Judgement {
  /** `none` when no threshold fails, but the run was incomplete or some threshold could not be judged. */
  verdict: Verdict;
  reason: string;
  thresholds: Check[];
}

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.includes("fail") ? "fail" : verdicts.includes("none") ? "none" : "pass";
}

export function describeMissing(bots: number, stage?: string): string {
  const when = stage ? `At the end of stage ${stage}` : "At the end";
  return `${when}, ${bots} of the bots ${bots === 1 ? "was" : "were"} not on the server.`;
}

const MAX_NAMED_STAGES = 3;

/**
 * Judges a threshold by the figures of a run or a stage. Lag only makes a server look worse, so a threshold that held
 * stands, and so does a miss that lag cannot explain. Unless it `isComplete`, a threshold can fail but cannot pass.
 */
function checkIn(figures: Figures, threshold: Threshold, isComplete: boolean): Check {
  const { generators } = figures;
  const part = partOf(figures, threshold);
  const isWhole = isComplete && offeredWholeLoad(figures, generators);
  const value = readFigure(threshold, part);
  const passed = holds(threshold, value);
  const range = rangeWithoutLag(threshold, part, generators, isWhole);
  const mightHold = range !== undefined && couldHold(threshold, range);
  const isProven = passed && isWhole && !(threshold.figure === "server" && figures.lacksMetrics);
  return { threshold: textOf(threshold), value, passed, verdict: isProven ? "pass" : mightHold ? "none" : "fail" };
}

/** Names the stages and groups that miss a threshold by themselves, where the threshold does not name them. */
function whereMissed(run: Figures, stages: Record<string, StageFigures>, threshold: Threshold): string | undefined {
  const { stage, group, figure, comparison, limit } = threshold;
  // A count that must be reached is a sum, so no part of it can be blamed.
  if (isCount(threshold) && (comparison.startsWith(">") || (comparison === "==" && limit > 0))) return undefined;
  const isMissed = (part: Summary): boolean => {
    const value = readFigure({ ...threshold, stage: "any" }, part);
    return value !== null && !holds(threshold, value);
  };
  const splitsGroups =
    !group && figure !== "server" && figure !== "recoverySeconds" && Object.keys(run.groups).length > 1;
  const splitsStages = !stage && Object.keys(stages).length > 1;
  const parts: [string, Figures | undefined][] = splitsStages
    ? Object.entries(stages).map(([name, figures]) => [`stage ${name}`, figures])
    : [["", stage ? entryOf(stages, stage) : run]];
  const places = parts.flatMap(([name, figures = NO_FIGURES]) => {
    const groups = splitsGroups ? Object.keys(figures.groups).filter((each) => isMissed(figures.groups[each])) : [];
    if (groups.length > 0) return `${name && `${name}, `}group${groups.length > 1 ? "s" : ""} ${groups.join(" and ")}`;
    return name && isMissed(partOf(figures, threshold)) ? name : [];
  });
  const more = places.length > MAX_NAMED_STAGES ? [`${places.length - MAX_NAMED_STAGES} more stages`] : [];
  return [...places.slice(0, MAX_NAMED_STAGES), ...more].join("; ") || undefined;
}

/**
 * `incomplete` says why the server got less than the planned load. A stage that finished is still judged in full, and
 * so is `lost`, the threshold that the rest of the run could not have saved.
 */
export function judge(
  run: Figures & { stages?: Record<string, StageFigures> },
  written: readonly string[],
  incomplete?: string,
  lost?: string,
): Judgement {
  const { generators, stages = {} } = run;
  const hasRun = run.joined + run.joinFailures + run.inputsSent > 0;
  const named = Object.entries(stages).map(([name, stage]) => ({ name, ...stage }));
  const keptUp = offeredWholeLoad(run, generators);
  const thresholds = written.map(parseThreshold).map((threshold): Check => {
    const stage = threshold.stage === undefined ? undefined : entryOf(stages, threshold.stage);
    const figures = threshold.stage === undefined ? run : (stage ?? NO_FIGURES);
    const isDecided = !incomplete || textOf(threshold) === lost;
    // A recovery takes place after its stage, so it is judged by the whole run's lag and completeness.
    const check =
      threshold.figure === "recoverySeconds"
        ? checkIn({ ...figures, generators }, threshold, isDecided || isOverdue(threshold, named))
        : checkIn(figures, threshold, isDecided || stage?.finished === true);
    if (!hasRun) return { ...check, verdict: "none" };
    const where = check.verdict === "fail" && whereMissed(run, stages, threshold);
    return where ? { ...check, where } : check;
  });
  if (!hasRun) return { verdict: "none", reason: "The run ended before any bot had joined.", thresholds };

  const namesOf = (isWanted: (check: Check) => boolean | undefined): string =>
    thresholds
      .filter(isWanted)
      .map(({ threshold, where }) => (where ? `${threshold} (${where})` : threshold))
      .join(", ");
  const missed = namesOf(({ verdict }) => verdict === "fail");
  const unjudged = namesOf(({ verdict, passed }) => verdict === "none" && !passed);
  const unread = namesOf(
    ({ verdict, threshold }) => verdict === "none" && run.lacksMetrics && parseThreshold(threshold).figure === "server",
  );
  if (thresholds.every(({ verdict }) => verdict === "pass") && keptUp && !incomplete) {
    const held = thresholds.length > 0 ? "Every threshold held." : "No threshold was set.";
    const strain = generators.some(saturationOf) && explainGenerators(run, generators);
    const reason = strain ? `${held} The figures include the bots' own lag. ${strain}` : held;
    return { verdict: "pass", reason, thresholds };
  }
  const excused = incomplete ? !missed && lost : unjudged;
  const doubt = keptUp
    ? excused && `The bots' own lag could explain the miss of ${excused}.`
    : "The bots did not offer the whole load.";
  const gap = unread && `The server's metrics stopped coming, so ${unread} cannot be judged.`;
  const reason = [missed && `Missed ${missed}.`, incomplete, gap, doubt, doubt && explainGenerators(run, generators)];
  return { verdict: missed ? "fail" : "none", reason: reason.filter(Boolean).join(" "), thresholds };
}
