import { z } from "zod";
import { type ServerSummary, serverSummarySchema, summarizeServer } from "../measure/server-load.ts";
import { strainSchema, summarizeStrain } from "../measure/strain.ts";
import { addSlices, MAX_SLICES, sliceSchema } from "../measure/timeline.ts";
import { planSchema } from "../swarm/plan.ts";
import type { Comparison } from "./baseline.ts";
import type { GeneratorSummary } from "./lag.ts";
import { ranOutSchema, whatRanOut } from "./ran-out.ts";
import { type Summary, summarize } from "./summary.ts";
import { type Judgement, judge, verdictSchema } from "./verdict.ts";

export const RESULTS_FORMAT = "matchblade-bots";
export const RESULTS_VERSION = 1;

const levelSchema = z
  .object({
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
        verdict: verdictSchema.optional(),
      }),
    ),
  })
  // Earlier releases gave a verdict only to the whole level.
  .transform((level) => ({
    ...level,
    thresholds: level.thresholds.map((check) => ({
      ...check,
      verdict: check.verdict ?? (check.passed ? "pass" : level.verdict),
    })),
  }));

const capacitySchema = z.object({
  /** The highest number of clients at which every threshold held; 0 if there was none. */
  held: z.number(),
  limitedBy: z.enum(["server", "generator", "ceiling", "interruption"]),
  /** Only when the server was the limit. */
  ranOut: ranOutSchema.optional(),
  levels: z.array(levelSchema),
});
export type Capacity = z.infer<typeof capacitySchema>;

export const recordingSchema = z.object({
  /** Tells one run from another, so that none is merged twice. */
  runIds: z.array(z.string()).min(1),
  plan: planSchema,
  serverName: z.string(),
  /** The results of earlier releases lack it. */
  serverVersion: z.string().optional(),
  thresholds: z.array(z.string()),
  startedAt: z.iso.datetime(),
  seconds: z.number().nonnegative(),
  interrupted: z.boolean(),
  generators: z.array(z.object({ name: z.string(), strain: strainSchema })),
  capacity: capacitySchema.optional(),
  sliceSeconds: z.int().positive(),
  slices: z.array(sliceSchema).max(MAX_SLICES),
});

/** A run's raw measurements. Every other part of the results is worked out from these. */
export type Recording = z.infer<typeof recordingSchema>;

/** The figures at the top are those of the well-behaved bots. */
export interface Results extends Judgement, Summary {
  format: typeof RESULTS_FORMAT;
  version: typeof RESULTS_VERSION;
  url: string;
  clients: number;
  seconds: number;
  interrupted: boolean;
  capacity?: Capacity;
  misbehaving?: Summary;
  generators: GeneratorSummary[];
  /** Its own figures, if its metrics could be read. */
  server?: ServerSummary;
  baseline?: Comparison;
  recording: Recording;
}

/** A capacity search normally ends at a level that fails, so it passes if any level held. */
function judgeSearch({ held, limitedBy, ranOut, levels }: Capacity): Judgement {
  const last = levels.at(-1);
  if (!last) return { verdict: "none", reason: "The search ended before its first level.", thresholds: [] };
  const { thresholds } = last;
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
  const why = limitedBy === "ceiling" ? "Raise --clients to look further." : "The search was interrupted there.";
  return { verdict: "pass", reason: `Held ${held} clients, the most that were tried. ${why}`, thresholds };
}

/** A run that fails also says what the server lacked, if its own figures show that. */
function withCause(judgement: Judgement, summary: Summary, server: ServerSummary | undefined): Judgement {
  if (judgement.verdict !== "fail" || !server) return judgement;
  const { what, reason } = whatRanOut(summary, server, true);
  return what === "nothing" ? judgement : { ...judgement, reason: `${judgement.reason} ${reason}` };
}

export function resultsOf(recording: Recording): Results {
  const { plan, capacity } = recording;
  const total = addSlices(recording.slices);
  const summary = summarize(total.behaved);
  const server = total.server && summarizeServer(total.server);
  const generators = recording.generators.map(({ name, strain }) => ({ name, ...summarizeStrain(strain) }));
  return {
    format: RESULTS_FORMAT,
    version: RESULTS_VERSION,
    url: plan.url,
    clients: plan.clients,
    seconds: recording.seconds,
    interrupted: recording.interrupted,
    ...(capacity
      ? judgeSearch(capacity)
      : withCause(judge(summary, generators, recording.thresholds), summary, server)),
    capacity,
    ...summary,
    misbehaving: plan.misbehavingShare > 0 ? summarize(total.misbehaving) : undefined,
    generators,
    server,
    recording,
  };
}
