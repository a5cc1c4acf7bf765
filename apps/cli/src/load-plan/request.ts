import {
  BadRequest,
  brainsOf,
  checkThreshold,
  type Draft,
  type Flags,
  makePlan,
  needsStages,
  notReplaced,
  type Plan,
  parseThreshold,
  withFlags,
} from "@matchblade/loadtest";
import { UsageError } from "../exit.ts";

export interface PlanFlags {
  plan?: string;
  threshold?: string[];
  defaultThresholds: boolean;
}

/** What the plan's file and the flags ask for together. */
export interface Request {
  /** As it would be written in a file. */
  draft: Draft;
  plan: Plan;
  brains: string[];
  /** Rethrows an error. One that is about a part of the file then names its line. */
  explain(error: unknown): never;
}

/** A plan can be checked and printed before it has a server. */
const NO_URL = "localhost";

export async function readRequest(flags: Flags & PlanFlags): Promise<Request> {
  if (flags.step !== undefined && !flags.findCapacity)
    throw new UsageError("--step does nothing without --find-capacity.");
  const file = flags.plan === undefined ? undefined : (await import("./file.ts")).readPlanFile(flags.plan);
  const explain = (error: unknown, place?: BadRequest["path"]): never => {
    if (!(error instanceof BadRequest)) throw error;
    const path = place ?? error.path;
    if (!file || !path) throw new UsageError(error.message);
    // A plan's keys are the flags' names. Each is spelled as the operator gave it.
    const message = error.message.replace(/(?<=^| )--([a-z-]+)/g, (flag, name: string) => {
      const key = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      return Object.hasOwn(flags, key) ? flag : key;
    });
    throw new UsageError(file.describe(path, message));
  };
  const checked = <Result>(check: () => Result, place?: BadRequest["path"]): Result => {
    try {
      return check();
    } catch (error) {
      return explain(error, place);
    }
  };

  const draft: Draft = withFlags(flags, file?.values);
  const plan = checked(() => makePlan({ ...flags, url: draft.url ?? NO_URL }, file?.values));
  // A search takes the groups of a plan and leaves its stages, with the thresholds that need them.
  const fit = (text: string): string[] =>
    flags.findCapacity && needsStages(parseThreshold(text)) ? [] : [checkThreshold(text, plan)];
  const written = (draft.thresholds ?? []).flatMap((text, i) => checked(() => fit(text), ["thresholds", i]));
  const given = (flags.threshold ?? []).map((text) => checked(() => checkThreshold(text, plan)));
  draft.thresholds = [...notReplaced(written, given), ...given];
  if (!flags.defaultThresholds) draft.defaultThresholds = false;
  return { draft, plan, brains: brainsOf(plan), explain };
}
