import { randomUUID } from "node:crypto";
import { BadRequest, CannotRun } from "../errors.ts";
import { type StrainSummary, summarizeStrain } from "../measure/strain.ts";
import { COUNTS, type Tally, tableOf } from "../measure/tally.ts";
import type { Totals } from "../measure/totals.ts";
import { brainsOf, type Group, type Plan, plannedSeconds } from "../plan/plan.ts";
import { type Capacity, type Recording, type Results, resultsOf } from "../results/results.ts";
import { playerSeconds, type Summary, summarize } from "../results/summary.ts";
import { defaultThresholds, overrideThresholds, parseThreshold } from "../results/thresholds.ts";
import { FATAL_CAUSES } from "../target/causes.ts";
import { checkFileLimit } from "../target/file-limit.ts";
import { Lifeline } from "../target/lifeline.ts";
import { cannotTest } from "../target/locate.ts";
import { MetricsWatcher } from "../target/metrics.ts";
import { type Secrets, type Survey, surveyServer } from "../target/survey.ts";
import type { SwarmSetup } from "./bot-party.ts";
import { type Announce, findCapacity, playStages } from "./play.ts";
import { Recorder } from "./recorder.ts";
import { Swarm } from "./swarm.ts";

const GIVE_UP_SECONDS = 30;

export interface Progress {
  seconds: number;
  plannedSeconds: number;
  /** What the run is doing, in words. */
  stage: string;
  stageName: string;
  players: number;
  wantedPlayers: number;
  spectators: number;
  /** The figures of the last second, and each group's tally of it. */
  now: Summary;
  lastSecond: Totals["groups"];
  strain: StrainSummary;
  /** The counts since the start. */
  counts: Tally["counts"];
  totals(): Totals;
}

export interface RunOptions {
  /** Each replaces the default threshold on the same figure. */
  thresholds?: readonly string[];
  defaultThresholds?: boolean;
  abortOnFail?: boolean;
  /** How long the server may be gone before the run ends. */
  giveUpSeconds?: number;
  secrets?: Secrets;
  /** The server's metrics are read whenever it gives them, which on loopback takes no token. */
  metricsToken?: string;
  /** Whether to refuse to run when the metrics cannot be read. */
  needsMetrics?: boolean;
  /** Ends the run early. It still gives results. */
  interrupt?: AbortSignal;
  onProgress?(progress: Progress): void;
}

type Ending = Pick<Recording, "stopped" | "lostThreshold">;

/** Ends a run early, with results. */
class Stop extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.stopped);
    this.ending = ending;
  }
}

async function watchServer(url: string, options: RunOptions, neededBy?: string): Promise<MetricsWatcher | undefined> {
  const { metricsToken, secrets, needsMetrics } = options;
  if (/[^!-~]/.test(metricsToken ?? "")) throw new BadRequest("A token is ASCII characters with no spaces.");
  const watcher = new MetricsWatcher(url, metricsToken, secrets?.loadToken);
  try {
    await watcher.read();
    return watcher;
  } catch (error) {
    if (neededBy) throw new CannotRun(`${neededBy} needs the server's metrics. ${(error as Error).message}`);
    if (needsMetrics) throw error;
  }
}

/** Checks what each group is to play against the server, and spells its ids as the server does. */
async function surveyFor(asked: Plan, secrets: Secrets): Promise<{ plan: Plan; survey: Survey }> {
  const groups: Group[] = [];
  let found: Survey | undefined;
  for (const group of asked.groups) {
    const survey = await surveyServer(found?.url ?? asked.url, secrets, group).catch((error) => {
      throw error instanceof BadRequest ? new BadRequest(error.message, ["groups", group.name]) : error;
    });
    groups.push({ ...group, boss: group.boss && survey.bossIds[0], pacts: survey.pactIds });
    // Only the survey of a group that names no boss lists those that parties take in turn.
    if (!found || !group.boss) found = survey;
  }
  const survey = found as Survey;
  return { plan: { ...asked, url: survey.url, groups }, survey };
}

export async function runBots(asked: Plan, options: RunOptions = {}): Promise<Results> {
  const { secrets = {}, interrupt } = options;
  const defaults = options.defaultThresholds === false ? [] : defaultThresholds(asked);
  const thresholds = overrideThresholds(defaults, options.thresholds ?? [], asked);
  const parsed = thresholds.map(parseThreshold);
  checkFileLimit(asked.clients + asked.spectators, asked.workers);
  const { plan, survey } = await surveyFor(asked, secrets);
  const onServer = thresholds.find((_, i) => parsed[i].figure === "server");
  const watcher = await watchServer(plan.url, options, onServer);
  const lifeline = new Lifeline({ url: plan.url, ...secrets }, options.giveUpSeconds ?? GIVE_UP_SECONDS);

  const brains = brainsOf(plan);
  const suspect = brains.length > 0 ? `The brain ${brains.join(" or ")}` : undefined;
  const swarm = new Swarm<SwarmSetup>(new URL("./worker.ts", import.meta.url), plan.workers, interrupt, suspect);
  if (watcher) swarm.takeServerLoad = () => watcher.take();
  const recorder = new Recorder(plan);
  const counts = tableOf(COUNTS, () => 0);
  const capacity: Capacity | undefined =
    plan.scenario === "capacity" ? { held: 0, limitedBy: "interruption", levels: [] } : undefined;
  let isLeaving = false;
  let doing = { stage: "", wantedPlayers: 0 };
  const announce: Announce = (stage, wantedPlayers) => {
    doing = { stage, wantedPlayers };
  };

  swarm.onSecond((second) => {
    const { behaved, misbehaving } = second;
    const stageName = recorder.add(second, isLeaving, swarm.missingBots);
    for (const name of COUNTS) counts[name] += behaved.counts[name];
    const fatal = FATAL_CAUSES.find((cause) => cause in behaved.causes.joinFailures);
    if (fatal && counts.joined === 0) swarm.halt(cannotTest(plan.url, fatal));
    if (isLeaving) return;
    const loss = options.abortOnFail && recorder.cannotPass(parsed);
    if (loss) swarm.halt(new Stop({ stopped: "cannotPass", ...loss }));
    lifeline.isGoneAfter(playerSeconds(behaved) > 0).then(
      (isGone) => isGone && swarm.halt(new Stop({ stopped: "serverGone" })),
      (error) => swarm.halt(error),
    );
    options.onProgress?.({
      ...doing,
      stageName,
      seconds: recorder.seconds,
      plannedSeconds: plannedSeconds(plan),
      players: Math.round(playerSeconds(behaved) + playerSeconds(misbehaving)),
      spectators: Math.round(behaved.counts.watchingMs / 1000),
      now: summarize(behaved),
      lastSecond: second.groups,
      strain: summarizeStrain(second.strain),
      counts: { ...counts },
      totals: () => recorder.whole,
    });
  });

  try {
    await swarm.start({ plan, secrets, bossIds: survey.bossIds });
    const startedAt = new Date().toISOString();
    const startMs = performance.now();
    let interrupted = false;
    let ending: Ending = {};
    try {
      await (capacity ? findCapacity(swarm, plan, thresholds, capacity, announce) : playStages(swarm, plan, announce));
    } catch (error) {
      interrupted = interrupt?.aborted === true && error === interrupt.reason;
      if (error instanceof Stop) ending = error.ending;
      else if (!interrupted) throw error;
    }
    const seconds = Math.round((performance.now() - startMs) / 100) / 10;
    isLeaving = true;
    await swarm.stop();
    if (!interrupted && ending.stopped !== "serverGone" && !capacity && (await lifeline.isGone()))
      ending.stopped = "serverGone";
    return resultsOf({
      runIds: [randomUUID()],
      plan,
      serverName: survey.name,
      serverVersion: survey.version,
      thresholds,
      startedAt,
      seconds,
      interrupted,
      ...ending,
      capacity,
      ...recorder.finish(),
    });
  } finally {
    watcher?.stop();
    await swarm.end();
  }
}
