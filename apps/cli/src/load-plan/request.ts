import {
  BadRequest,
  checkThreshold,
  type Draft,
  type Flags,
  makePlan,
  notReplaced,
  type Plan,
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
    // A plan's keys are the flags' names.
    throw new UsageError(
      file && path ? file.describe(path, error.message.replaceAll(" --", " ").replace(/^--/, "")) : error.message,
    );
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
  const written = (draft.thresholds ?? []).map((text, i) =>
    checked(() => checkThreshold(text, plan), ["thresholds", i]),
  );
  const given = (flags.threshold ?? []).map((text) => checked(() => checkThreshold(text, plan)));
  draft.thresholds = [...notReplaced(written, given), ...given];
  if (!flags.defaultThresholds) draft.defaultThresholds = false;
  return { draft, plan, explain };
}
