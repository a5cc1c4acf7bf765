import { z } from "zod";
import { growthSchema, serverSummarySchema } from "../measure/server-load.ts";
import { addSlices, MAX_SLICES, sliceSchema } from "../measure/timeline.ts";
import { addGroups, totalsSchema } from "../measure/totals.ts";
import { type Plan, plannedSeconds, planSchema } from "../plan/plan.ts";
import { type Figures, figuresOf, type StageFigures } from "./parts.ts";
import { ranOutSchema, whatRanOut } from "./ran-out.ts";
import { type Summary, summarize } from "./summary.ts";
import { describeMissing, type Judgement, judge, type Verdict, verdictSchema, worstOf } from "./verdict.ts";

export const RESULTS_FORMAT = "matchblade-bots";
export const RESULTS_VERSION = 1;

const levelSchema = z.object({
  clients: z.number(),
  verdict: verdictSchema,
  reason: z.string(),
  inputAckP99Ms: z.number().nullable(),
  tickRate: z.number().nullable(),
  server: serverSummarySchema.optional(),
  thresholds: z.array(
    z.object({
      threshold: z.string(),
      value: z.number().nullable(),
      passed: z.boolean(),
      verdict: verdictSchema,
      where: z.string().optional(),
    }),
  ),
});

const capacitySchema = z.object({
  /** The highest number of clients at which every threshold held; 0 if there was none. */
  held: z.number(),
  limitedBy: z.enum(["server", "generator", "ceiling", "interruption"]),
  /** What the server ran out of, if it was the limit. */
  ranOut: ranOutSchema.optional(),
  /** At the last level the server lost every bot, or its raids came back in another process. */
  serverWentDown: z.boolean().optional(),
  levels: z.array(levelSchema),
});
export type Capacity = z.infer<typeof capacitySchema>;

const stageRecordSchema = totalsSchema.extend({
  name: z.string(),
  clients: z.number(),
  startSeconds: z.number(),
  seconds: z.number(),
  /** Whether it ran to its end. */
  finished: z.boolean(),
  growth: growthSchema.optional(),
  recoverySeconds: z.number().nullable().optional(),
});
export type StageRecord = z.infer<typeof stageRecordSchema>;

const runSchema = z.object({
  /** An id for each run in this recording, so that none is merged twice. */
  runIds: z.array(z.string()).min(1),
  plan: planSchema,
  serverName: z.string(),
  serverVersion: z.string().optional(),
  thresholds: z.array(z.string()),
  startedAt: z.iso.datetime(),
  seconds: z.number().nonnegative(),
  interrupted: z.boolean(),
  /** Why the run ended itself. */
  stopped: z.enum(["cannotPass", "serverGone"]).optional(),
  /** The threshold that could no longer hold. */
  lostThreshold: z.string().optional(),
  /** Well-behaved bots that were not on the server at the end of a stage: they never joined, or were refused or dropped. */
  missingBots: z.int().nonnegative().optional(),
  /** That stage, in a plan that has several. */
  missingInStage: z.string().optional(),
  generators: totalsSchema.shape.generators,
  /** The stages that were reached. Without them, the timeline is that of one stage and one group. */
  stages: z.array(stageRecordSchema).optional(),
  growth: growthSchema.optional(),
  capacity: capacitySchema.optional(),
  sliceSeconds: z.int().positive(),
  slices: z.array(sliceSchema).max(MAX_SLICES),
});

export const recordingSchema = runSchema.extend({
  /** The runs that were merged into this one, each with its whole time in one slice. */
  runs: z.array(runSchema).min(2).optional(),
});

/** A run's raw measurements. Every other part of the results is worked out from these. */
export type Recording = z.infer<typeof recordingSchema>;

export interface Change {
  figure: string;
  before: number;
  now: number;
  /** The largest change that counts as none. */
  noise: number;
  /** `unjudged` is a change beyond the noise that the runs themselves could explain, as by a generator's lag. */
  outcome: "same" | "better" | "worse" | "unjudged";
}

export interface Comparison {
  file: string;
  startedAt: string;
  serverVersion?: string;
  differences: { setting: string; before: string; now: string }[];
  figures: Change[];
}

interface RunSummary {
  plan: Plan;
  startedAt: string;
  seconds: number;
  verdict: Verdict;
  reason: string;
}

export interface Results extends Judgement, Figures {
  format: typeof RESULTS_FORMAT;
  version: typeof RESULTS_VERSION;
  url: string;
  clients: number;
  seconds: number;
  interrupted: boolean;
  capacity?: Capacity;
  misbehaving?: Summary;
  groups: Record<string, Summary & { clients: number }>;
  /** A capacity search has levels instead. */
  stages?: Record<string, StageFigures>;
  baseline?: Comparison;
  /** Only in merged results. */
  runs?: RunSummary[];
  recording: Recording;
}

/** A capacity search normally ends at a level that fails, so it passes if any level held. */
function judgeSearch({ held, limitedBy, ranOut, serverWentDown, levels }: Capacity): Judgement {
  const last = levels.at(-1);
  if (!last) return { verdict: "none", reason: "The search ended before its first level.", thresholds: [] };
  const { thresholds } = last;
  if (serverWentDown) {
    const reason = `Held ${held} clients, but the server went down at ${last.clients}. Its log may say why.`;
    return { verdict: "fail", reason: `${reason} ${last.reason}`, thresholds };
  }
  if (limitedBy === "server") {
    const why = ranOut ? `${last.reason} ${ranOut.reason}` : last.reason;
    return held > 0
      ? { verdict: "pass", reason: `Held ${held} clients, but not ${last.clients}. ${why}`, thresholds }
      : { verdict: "fail", reason: `Did not hold even ${last.clients} clients. ${why}`, thresholds };
  }
  if (limitedBy === "generator") {
    const known = held > 0 ? `Held ${held} clients; beyond that nothing is known. ` : "";
    return { verdict: "none", reason: `${known}${last.reason}`, thresholds };
  }
  const most = `Held ${held} clients, the most that were tried.`;
  return limitedBy === "ceiling"
    ? { verdict: "pass", reason: `${most} Raise --clients to look further.`, thresholds }
    : { verdict: "none", reason: `The search was interrupted. ${most}`, thresholds };
}

/** Runs that start this far apart still count as one load, however short they are. */
const START_SKEW_SECONDS = 10;

/** Says why the server got less than the load that the recording describes, if it did. */
function whyIncomplete(recording: Recording): string | undefined {
  const { plan, seconds, interrupted, stopped, missingBots, missingInStage, runs } = recording;
  const missing = missingBots ? describeMissing(missingBots, missingInStage) : undefined;
  const when = `after ${seconds} of ${plannedSeconds(plan)} s`;
  if (runs && (interrupted || stopped)) return interrupted ? "A run was interrupted." : "A run ended early.";
  if (interrupted) return `The run was interrupted ${when}.`;
  if (stopped === "serverGone") return `The run ended ${when}.`;
  if (stopped) return `${missing ? `${missing} ` : ""}The run ended ${when}, as it could no longer pass.`;
  if (missing) return missing;
  if (!runs) return undefined;
  const starts = runs.map((run) => Date.parse(run.startedAt) / 1000 + run.plan.stages[0].rampSeconds);
  const ends = runs.map((run) => Date.parse(run.startedAt) / 1000 + run.seconds);
  const shortest = Math.min(...ends.map((end, i) => end - starts[i]));
  const together = Math.min(...ends) - Math.max(...starts);
  if (shortest - together <= Math.max(START_SKEW_SECONDS, shortest / 2)) return undefined;
  return `The runs were at full load together for only ${Math.max(0, Math.round(together))} s. Start them at the same time.`;
}

/** Merged runs take the worst verdict, so that a large run that passed cannot hide a small one that failed. */
function withRuns(whole: Judgement, runs: Results[]): Judgement & Pick<Results, "runs"> {
  const ownChecks = runs.flatMap(({ thresholds }, i) =>
    thresholds.flatMap((check) => {
      const shared = whole.thresholds.find(({ threshold }) => threshold === check.threshold)?.verdict;
      return shared && worstOf([shared, check.verdict]) === shared ? [] : { ...check, run: i + 1 };
    }),
  );
  const verdict = worstOf([whole, ...runs].map((each) => each.verdict));
  const reasons = [
    whole.verdict === verdict && (verdict !== "pass" || whole.thresholds.length > 0) && whole.reason,
    verdict === "pass" && `All ${runs.length} runs passed.`,
    ...runs.map((run, i) => run.verdict !== "pass" && `Run ${i + 1}: ${run.reason}`),
  ];
  return {
    verdict,
    reason: reasons.filter(Boolean).join(" "),
    thresholds: [...whole.thresholds, ...ownChecks],
    runs: runs.map(({ recording: { plan, startedAt }, seconds, verdict, reason }) => {
      return { plan, startedAt, seconds, verdict, reason };
    }),
  };
}

/** A run that fails also says what the server lacked, if its own figures show that. */
function withCause(judgement: Judgement, figures: Figures): Judgement {
  if (judgement.verdict !== "fail" || !figures.server) return judgement;
  const { what, reason } = whatRanOut(figures, figures.server, true);
  return what === "nothing" ? judgement : { ...judgement, reason: `${judgement.reason} ${reason}` };
}

export function stagesOf({ plan, stages, seconds, interrupted, generators, slices }: Recording): StageRecord[] {
  if (stages) return stages;
  const { behaved, server } = addSlices(slices);
  const [{ name, clients }] = plan.stages;
  const groups = { [plan.groups[0].name]: behaved };
  return [{ name, clients, startSeconds: 0, seconds, finished: !interrupted, groups, generators, server }];
}

/** The longest recovery, or null if there was one that never came. */
export function worstRecovery(stages: readonly StageRecord[]): StageRecord["recoverySeconds"] {
  const times = stages.map(({ recoverySeconds }) => recoverySeconds).filter((time) => time !== undefined);
  return times.length === 0 ? undefined : times.includes(null) ? null : Math.max(...(times as number[]));
}

function stageFiguresOf(stage: StageRecord): [string, StageFigures] {
  const { name, clients, startSeconds, seconds, finished, growth, recoverySeconds } = stage;
  return [name, { clients, startSeconds, seconds, finished, ...figuresOf(stage, growth), recoverySeconds }];
}

export function resultsOf(recording: Recording): Results {
  const { plan, capacity, generators, runs } = recording;
  const total = addSlices(recording.slices);
  const stages = stagesOf(recording);
  const groups = addGroups(stages.map((stage) => stage.groups));
  const lacksMetrics = stages.some((stage) => stage.lacksMetrics);
  const figures = {
    ...figuresOf({ groups, generators, server: total.server, lacksMetrics }, recording.growth),
    recoverySeconds: worstRecovery(stages),
    stages: capacity ? undefined : Object.fromEntries(stages.map(stageFiguresOf)),
  };
  const own = capacity
    ? judgeSearch(capacity)
    : judge(figures, recording.thresholds, whyIncomplete(recording), recording.lostThreshold);
  const judgement: Judgement =
    recording.stopped === "serverGone" && !runs
      ? {
          ...own,
          verdict: "fail",
          reason: `The server went down and did not come back. Its log may say why. ${own.reason}`,
        }
      : capacity
        ? own
        : withCause(own, figures);
  const ofGroups = plan.groups.filter(({ name }) => Object.hasOwn(groups, name));
  return {
    format: RESULTS_FORMAT,
    version: RESULTS_VERSION,
    url: plan.url,
    clients: plan.clients,
    seconds: recording.seconds,
    interrupted: recording.interrupted,
    ...(runs ? withRuns(judgement, runs.map(resultsOf)) : judgement),
    capacity,
    ...figures,
    groups: Object.fromEntries(ofGroups.map(({ name, clients }) => [name, { clients, ...figures.groups[name] }])),
    misbehaving: plan.groups.some((group) => group.misbehavingShare > 0) ? summarize(total.misbehaving) : undefined,
    recording,
  };
}

/** What `--json` prints for a run that could not start or go on. */
export function failedResults(reason: string): Pick<Results, "format" | "version" | keyof Judgement> {
  return { format: RESULTS_FORMAT, version: RESULTS_VERSION, verdict: "none", reason, thresholds: [] };
}
