import { z } from "zod";
import { saturationOf } from "../measure/strain.ts";
import { explainGenerators, type GeneratorSummary, offeredWholeLoad, rangeWithoutLag } from "./lag.ts";
import type { Summary } from "./summary.ts";
import { holds, parseThreshold, readFigure } from "./thresholds.ts";

export const verdictSchema = z.enum(["pass", "fail", "none"]);
export type Verdict = z.infer<typeof verdictSchema>;

export interface Check {
  threshold: string;
  value: number | null;
  /** Whether the measured value is within the limit. */
  passed: boolean;
  /** What that says about the server. */
  verdict: Verdict;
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

export function describeMissing(bots: number): string {
  return `At the end, ${bots} of the bots ${bots === 1 ? "was" : "were"} not on the server.`;
}

/**
 * Lag only makes a server look worse. So a threshold that held stands, and so does a miss that lag cannot explain.
 * `incomplete` says why the server got less than the planned load. Such a run can fail, but cannot pass.
 */
export function judge(
  summary: Summary,
  generators: GeneratorSummary[],
  written: readonly string[],
  incomplete?: string,
): Judgement {
  const hasRun = summary.joined + summary.joinFailures + summary.inputsSent > 0;
  const keptUp = offeredWholeLoad(summary, generators);
  const isWhole = keptUp && !incomplete;
  const thresholds = written.map(parseThreshold).map((threshold): Check => {
    const value = readFigure(threshold, summary);
    const passed = holds(threshold, value);
    const [least, most] = rangeWithoutLag(threshold, summary, generators, isWhole) ?? [null, null];
    const mightHold =
      least !== null && [least, most, threshold.limit].some((at) => at >= least && at <= most && holds(threshold, at));
    const verdict = !hasRun ? "none" : passed && isWhole ? "pass" : mightHold ? "none" : "fail";
    return { threshold: threshold.text, value, passed, verdict };
  });
  if (!hasRun) return { verdict: "none", reason: "The run ended before any bot had joined.", thresholds };

  const namesOf = (wanted: Verdict): string =>
    thresholds.flatMap(({ threshold, verdict }) => (verdict === wanted ? threshold : [])).join(", ");
  const [missed, unjudged] = [namesOf("fail"), namesOf("none")];
  if (!missed && !unjudged && isWhole) {
    const held = thresholds.length > 0 ? "Every threshold held." : "No threshold was set.";
    const strain = generators.some(saturationOf) && explainGenerators(summary, generators);
    const reason = strain ? `${held} The figures include the bots' own lag. ${strain}` : held;
    return { verdict: "pass", reason, thresholds };
  }
  const doubt = keptUp
    ? !incomplete && unjudged && `The bots' own lag could explain the miss of ${unjudged}.`
    : "The bots did not offer the whole load.";
  const reason = [missed && `Missed ${missed}.`, incomplete, doubt, doubt && explainGenerators(summary, generators)];
  return { verdict: missed ? "fail" : "none", reason: reason.filter(Boolean).join(" "), thresholds };
}
