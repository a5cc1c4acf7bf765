import { randomUUID } from "node:crypto";
import { BadRequest } from "../errors.ts";
import { type StrainSummary, summarizeStrain } from "../measure/strain.ts";
import { COUNTS, type Tally, tableOf } from "../measure/tally.ts";
import { Timeline } from "../measure/timeline.ts";
import type { Plan } from "../plan/plan.ts";
import { type Capacity, type Results, resultsOf } from "../results/results.ts";
import { playerSeconds, type Summary, summarize } from "../results/summary.ts";
import { defaultThresholds, overrideThresholds } from "../results/thresholds.ts";
import { FATAL_CAUSES } from "../target/causes.ts";
import { checkFileLimit } from "../target/file-limit.ts";
import { cannotTest } from "../target/locate.ts";
import { MetricsWatcher } from "../target/metrics.ts";
import { type Secrets, surveyServer } from "../target/survey.ts";
import type { SwarmSetup } from "./bot-party.ts";
import { findCapacity, plannedSeconds, playScenario } from "./scenarios.ts";
import { addNamedStrains, type NamedStrain, Swarm } from "./swarm.ts";

export interface Progress {
  seconds: number;
  plannedSeconds: number;
  stage: string;
  players: number;
  wantedPlayers: number;
  spectators: number;
  /** The figures of the last second. */
  now: Summary;
  strain: StrainSummary;
  /** The counts since the start. */
  counts: Tally["counts"];
}

export interface RunOptions {
  /** Each replaces the default threshold on the same figure. */
  thresholds?: readonly string[];
  defaultThresholds?: boolean;
  secrets?: Secrets;
  /** The server's metrics are read whenever it gives them, which on loopback takes no token. */
  metricsToken?: string;
  /** Whether to refuse to run when the metrics cannot be read. */
  needsMetrics?: boolean;
  /** Ends the run early. It still gives results. */
  interrupt?: AbortSignal;
  onProgress?(progress: Progress): void;
}

function raidSwarm(workers: number, interrupt?: AbortSignal): Swarm<SwarmSetup> {
  return new Swarm(new URL("./worker.ts", import.meta.url), workers, interrupt);
}

async function watchServer(url: string, options: RunOptions): Promise<MetricsWatcher | undefined> {
  const { metricsToken, secrets, needsMetrics } = options;
  if (/[^!-~]/.test(metricsToken ?? "")) throw new BadRequest("A token is ASCII characters with no spaces.");
  const watcher = new MetricsWatcher(url, metricsToken, secrets?.loadToken);
  try {
    await watcher.read();
    return watcher;
  } catch (error) {
    if (needsMetrics) throw error;
  }
}

export async function runBots(asked: Plan, options: RunOptions = {}): Promise<Results> {
  const { secrets = {}, interrupt } = options;
  const base = options.defaultThresholds === false ? [] : defaultThresholds(asked);
  const thresholds = overrideThresholds(base, options.thresholds ?? []);
  checkFileLimit(asked.clients + asked.spectators, asked.workers);
  const { url, name: serverName, version: serverVersion, ...survey } = await surveyServer(asked.url, secrets, asked);
  const plan = { ...asked, url };
  const watcher = await watchServer(url, options);

  const swarm = raidSwarm(plan.workers, interrupt);
  if (watcher) swarm.takeServerLoad = () => watcher.take();
  const timeline = new Timeline();
  const counts = tableOf(COUNTS, () => 0);
  const capacity: Capacity | undefined =
    plan.scenario === "capacity" ? { held: 0, limitedBy: "interruption", levels: [] } : undefined;
  let generators: NamedStrain[] = [];
  let seconds = 0;
  let stage = "";
  const announce = (next: string): void => {
    stage = next;
  };

  swarm.onSecond((slice, parts) => {
    const { behaved, misbehaving } = slice;
    timeline.add(seconds++, slice);
    generators = addNamedStrains(generators, parts);
    for (const name of COUNTS) counts[name] += behaved.counts[name];
    const fatal = FATAL_CAUSES.find((cause) => cause in behaved.causes.joinFailures);
    if (fatal && counts.joined === 0) swarm.halt(cannotTest(plan.url, fatal));
    if (stage === "leaving") return;
    options.onProgress?.({
      seconds,
      plannedSeconds: plannedSeconds(plan),
      stage,
      players: Math.round(playerSeconds(behaved) + playerSeconds(misbehaving)),
      wantedPlayers: capacity ? swarm.players : plan.clients,
      spectators: Math.round(behaved.counts.watchingMs / 1000),
      now: summarize(behaved),
      strain: summarizeStrain(slice.strain),
      counts: { ...counts },
    });
  });

  try {
    await swarm.start(
      { plan, secrets, ...survey },
      plan.brain && `The brain ${plan.brain} never returns, or is too slow for so many --clients.`,
    );
    const startedAt = new Date().toISOString();
    const startMs = performance.now();
    let interrupted = false;
    try {
      await (capacity
        ? findCapacity(swarm, plan, thresholds, capacity, announce)
        : playScenario(swarm, plan, announce));
    } catch (error) {
      interrupted = interrupt?.aborted === true && error === interrupt.reason;
      if (!interrupted) throw error;
    }
    const ranSeconds = Math.round((performance.now() - startMs) / 100) / 10;
    announce("leaving");
    await swarm.stop();
    const { slices, sliceSeconds } = timeline;
    return resultsOf({
      runIds: [randomUUID()],
      plan,
      serverName,
      serverVersion,
      thresholds,
      startedAt,
      seconds: ranSeconds,
      interrupted,
      missingBots: swarm.missingBots,
      generators,
      capacity,
      sliceSeconds,
      slices,
    });
  } finally {
    watcher?.stop();
    await swarm.end();
  }
}
