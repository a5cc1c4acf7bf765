import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { MAX_FIGHTERS } from "@matchblade/sim";
import { BadRequest } from "../errors.ts";
import type { BenchPart } from "../plan/choices.ts";
import { figure } from "../report/figures.ts";
import { checkFileLimit } from "../target/file-limit.ts";
import { findLoad, LOADS, probe, type VoidLoad } from "./find-load.ts";
import { type HotSpots, hotSpotsOf } from "./hot-spots.ts";
import { type Idle, runIdle } from "./idle.ts";
import { simulateSpeeds } from "./simulate-speed.ts";
import { runSoak, type Soak } from "./soak.ts";
import {
  type BenchVerdict,
  comparisonTargets,
  judgeTargets,
  type ServerSummary,
  type Spread,
  scalingTargets,
  simulateTarget,
  soakTarget,
  spreadOf,
  summaryOf,
  type Target,
} from "./summary.ts";
import { profileGame, runTrial, SERVERS, type ServerKind, type Trial, type TrialOptions } from "./trial.ts";

export interface BenchOptions extends TrialOptions {
  /** Defaults to the largest of `LOADS` at which trials are not void. */
  clients?: number;
  rounds: number;
  parts: readonly BenchPart[];
  soakSeconds: number;
  idleLobbies: number;
  /** Where to write a CPU profile of the game server. */
  profileFile?: string;
  /** Asks for a verdict. */
  check?: boolean;
  say(message: string): void;
}

/** It has a verdict if one was asked for, or if it was interrupted. */
export interface BenchResults extends Partial<Record<ServerKind, ServerSummary>>, Partial<BenchVerdict> {
  format: "matchblade-bench";
  version: 1;
  machine: { cpu: string; cores: number; memoryBytes: number; system: string; node: string; loadAtStart: number };
  clients: number;
  /** Larger loads that were tried first. Absent when the load was given. */
  loadsPassedOver?: VoidLoad[];
  seconds: number;
  warmUpSeconds: number;
  rounds: number;
  interrupted: boolean;
  scaling?: ServerSummary[];
  soak?: Soak;
  idle?: Idle;
  simulate?: { timesRealTime: Spread };
  profile?: HotSpots;
  targets: Target[];
  trials: Trial[];
}

/** A void trial is run once more, straight away, so that it stays among the others of its round. */
const ATTEMPTS = 2;

function wholeParties(clients: number): number {
  return Math.ceil(clients / MAX_FIGHTERS) * MAX_FIGHTERS;
}

/** Rotates the list by one for each round, so that no server always runs first or after the same other. */
export function roundOrder<T>(items: readonly T[], round: number): T[] {
  return items.map((_, i) => items[(i + round - 1) % items.length]);
}

function scalingLoads(clients: number, { parts }: BenchOptions): number[] {
  return parts.includes("scaling") ? [wholeParties(clients / 2), clients, clients * 2] : [];
}

/** The trials of one round. */
function itemsAt(clients: number, options: BenchOptions): [ServerKind, number][] {
  const compared = options.parts.includes("compare") ? SERVERS : [];
  return [
    ...compared.map((server): [ServerKind, number] => [server, clients]),
    ...scalingLoads(clients, options)
      .filter((load) => load !== clients || compared.length === 0)
      .map((load): [ServerKind, number] => ["game", load]),
  ];
}

/** Runs a trial, and once more if it is void. Returns the reason if the last attempt was void too. */
async function runAttempts(
  [server, clients]: [ServerKind, number],
  round: number,
  options: BenchOptions,
  trials: Trial[],
): Promise<string | undefined> {
  for (let attempt = 1; ; attempt++) {
    const trial = await runTrial(server, clients, round, options);
    trials.push(trial);
    const figures =
      `${figure(trial.cpuMicrosPerClientTick)} µs, ${figure(trial.bytesPerClientPerSecond)} B/s, ` +
      `ack ${figure(trial.inputAckP50Ms)} / ${figure(trial.inputAckP99Ms)} ms`;
    const where = `round ${round} of ${options.rounds}, ${server} × ${clients}`;
    options.say(`${where}: ${figures}${trial.void ? `; void, because ${trial.void}` : ""}`);
    if (!trial.void || attempt === ATTEMPTS) return trial.void;
  }
}

/** Runs every round. With `mayGiveUp`, it stops at a void probe or a void trial in round 1, and returns the reason. */
async function runRounds(
  clients: number,
  mayGiveUp: boolean,
  options: BenchOptions,
  trials: Trial[],
): Promise<string | undefined> {
  const items = itemsAt(clients, options);
  if (mayGiveUp && (items.length > 0 || options.parts.includes("soak") || options.profileFile)) {
    options.say(`trying whether trials count at ${clients} clients`);
    const reason = await probe(Math.max(clients, ...scalingLoads(clients, options)), options);
    if (reason) return reason;
  }
  for (let round = 1; round <= options.rounds; round++) {
    for (const item of roundOrder(items, round)) {
      const reason = await runAttempts(item, round, options, trials);
      if (reason && mayGiveUp && round === 1) return reason;
    }
  }
  return undefined;
}

export async function runBench(options: BenchOptions): Promise<BenchResults> {
  const { seconds, warmUpSeconds, rounds, parts, interrupt, profileFile, say } = options;
  const candidates = options.clients === undefined ? LOADS : [options.clients];
  let [clients] = candidates;
  if (clients < 2 * MAX_FIGHTERS)
    throw new BadRequest("Memory is measured per added raid, so give --clients 8 or more.");
  checkFileLimit(Math.max(clients, ...scalingLoads(clients, options)), 1);
  const machine = {
    cpu: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    system: `${process.platform} ${process.arch}`,
    node: process.versions.node,
    loadAtStart: loadavg()[0],
  };

  let trials: Trial[] = [];
  const loadsPassedOver: VoidLoad[] = [];
  const extras: Pick<BenchResults, "soak" | "idle" | "simulate" | "profile"> = {};
  let interrupted = false;
  try {
    await findLoad(
      candidates,
      (load, isLast) => {
        clients = load;
        trials = [];
        return runRounds(load, !isLast, options, trials);
      },
      (load) => {
        loadsPassedOver.push(load);
        say(`not ${load.clients} clients, because ${load.void}`);
      },
    );
    if (parts.includes("simulate")) {
      say("timing the simulation");
      extras.simulate = { timesRealTime: spreadOf(await simulateSpeeds(rounds, interrupt)) };
    }
    if (parts.includes("idle")) {
      say(`opening ${options.idleLobbies} idle lobbies`);
      extras.idle = await runIdle(options.idleLobbies, rounds, options);
    }
    if (profileFile) {
      say(`profiling game × ${clients}`);
      const profile = await profileGame(clients, options);
      await writeFile(profileFile, JSON.stringify(profile));
      extras.profile = hotSpotsOf(profile);
    }
    if (parts.includes("soak")) {
      say(`soaking game × ${clients} for ${options.soakSeconds} s`);
      extras.soak = await runSoak(clients, options.soakSeconds, options, say);
    }
  } catch (error) {
    // Ctrl-C also kills a child that is still starting.
    if (!interrupt?.aborted) throw error;
    interrupted = true;
  }

  const compared = parts.includes("compare") ? SERVERS : [];
  const loads = scalingLoads(clients, options);
  const targets = [
    ...comparisonTargets(trials, clients),
    ...scalingTargets(trials, loads),
    ...(extras.soak ? [soakTarget(extras.soak)] : []),
    ...(extras.simulate ? [simulateTarget(extras.simulate.timesRealTime)] : []),
  ].map((target) => (interrupted ? { ...target, met: null } : target));
  const incomplete = interrupted
    ? "The benchmark was interrupted."
    : extras.idle?.void && `The idle part is void, because ${extras.idle.void}.`;
  return {
    format: "matchblade-bench",
    version: 1,
    ...((options.check || interrupted) && judgeTargets(targets, incomplete)),
    ...{ machine, clients, seconds, warmUpSeconds, rounds, interrupted },
    loadsPassedOver: options.clients === undefined ? loadsPassedOver : undefined,
    ...Object.fromEntries(compared.map((server) => [server, summaryOf(trials, server, clients)])),
    scaling: loads.length > 0 ? loads.flatMap((load) => summaryOf(trials, "game", load) ?? []) : undefined,
    ...extras,
    targets,
    trials,
  };
}
