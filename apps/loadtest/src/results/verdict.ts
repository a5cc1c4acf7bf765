import { z } from "zod";
import { type StrainSummary, saturationOf } from "../measure/strain.ts";
import type { Summary } from "./summary.ts";
import { type Check, check, holds, parseThreshold, type Threshold } from "./thresholds.ts";

export const verdictSchema = z.enum(["pass", "fail", "none"]);
export type Verdict = z.infer<typeof verdictSchema>;

export interface GeneratorSummary extends StrainSummary {
  name: string;
}

export interface Judgement {
  /** `none` when the run says nothing about the server. */
  verdict: Verdict;
  reason: string;
  thresholds: Check[];
}

/** Failures that are the generator's own, whatever the server does. */
const OWN_CAUSES: Record<string, string> = {
  fileLimit: "ran out of open files. Raise the limit with `ulimit -n`, or add --workers",
  noLocalPort: "ran out of local ports. Spread the bots over more machines and --merge the results",
};

const REMEDY = "Add --workers, use fewer --clients, or give the bots a machine of their own.";

function noVerdict(what: string): Omit<Judgement, "thresholds"> {
  return { verdict: "none", reason: `The generator was the bottleneck: ${what}` };
}

/** Whether a delay would have been within its limit but for the generators' own lateness. */
function isExplainedByLag(threshold: Threshold, value: number | null, generators: GeneratorSummary[]): boolean {
  const { figure, statistic } = threshold;
  if (value === null || !figure.endsWith("Ms") || statistic === undefined || statistic === "count") return false;
  return holds(threshold, value - Math.max(0, ...generators.map(({ lagMs }) => lagMs[statistic] ?? 0)));
}

export function judge(summary: Summary, generators: GeneratorSummary[], written: readonly string[]): Judgement {
  const parsed = written.map(parseThreshold);
  const thresholds = parsed.map((threshold) => check(threshold, summary));

  for (const [cause, what] of Object.entries(OWN_CAUSES)) {
    if (Object.values(summary.causes).some((causes) => cause in causes)) {
      return { ...noVerdict(`it ${what}.`), thresholds };
    }
  }
  for (const generator of generators) {
    const saturation = saturationOf(generator);
    if (saturation) return { ...noVerdict(`${generator.name} ${saturation}. ${REMEDY}`), thresholds };
  }
  if (summary.joined + summary.joinFailures + summary.inputsSent === 0) {
    return { verdict: "none", reason: "The run ended before any bot had joined.", thresholds };
  }

  const missed = thresholds.filter(({ passed }) => !passed);
  if (missed.length === 0) {
    const reason = thresholds.length > 0 ? "Every threshold held." : "No threshold was set.";
    return { verdict: "pass", reason, thresholds };
  }
  const names = missed.map(({ threshold }) => threshold).join(", ");
  if (thresholds.every(({ passed, value }, i) => passed || isExplainedByLag(parsed[i], value, generators))) {
    return { ...noVerdict(`its own lag is enough to explain the miss of ${names}. ${REMEDY}`), thresholds };
  }
  return { verdict: "fail", reason: `Missed ${names}.`, thresholds };
}
