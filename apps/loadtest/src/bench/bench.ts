import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { MAX_FIGHTERS } from "@matchblade/sim";
import { BadRequest } from "../errors.ts";
import { figure } from "../report/figures.ts";
import type { BenchPart } from "../swarm/choices.ts";
import { checkFileLimit } from "../target/file-limit.ts";
import { type HotSpots, hotSpotsOf } from "./hot-spots.ts";
import { simulateSpeeds } from "./simulate-speed.ts";
import { runSoak, type Soak } from "./soak.ts";
import {
  comparisonTargets,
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
  clients: number;
  rounds: number;
  parts: readonly BenchPart[];
  soakSeconds: number;
  /** Where to write a CPU profile of the game server. */
  profileFile?: string;
  say(message: string): void;
}

export interface BenchResults extends Partial<Record<ServerKind, ServerSummary>> {
  format: "matchblade-bench";
  version: 1;
  machine: { cpu: string; cores: number; memoryBytes: number; system: string; node: string; loadAtStart: number };
  clients: number;
  seconds: number;
  warmUpSeconds: number;
  rounds: number;
  interrupted: boolean;
  scaling?: ServerSummary[];
  soak?: Soak;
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

async function runRounds(items: [ServerKind, number][], options: BenchOptions, trials: Trial[]): Promise<void> {
  for (let round = 1; round <= options.rounds; round++) {
    for (const [server, clients] of roundOrder(items, round)) {
      for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        const trial = await runTrial(server, clients, round, options);
        trials.push(trial);
        const figures =
          `${figure(trial.cpuMicrosPerClientTick)} µs, ${figure(trial.bytesPerClientPerSecond)} B/s, ` +
          `ack ${figure(trial.inputAckP50Ms)} / ${figure(trial.inputAckP99Ms)} ms`;
        const where = `round ${round} of ${options.rounds}, ${server} × ${clients}`;
        options.say(`${where}: ${figures}${trial.void ? `; void, because ${trial.void}` : ""}`);
        if (!trial.void) break;
      }
    }
  }
}

export async function runBench(options: BenchOptions): Promise<BenchResults> {
  const { clients, seconds, warmUpSeconds, rounds, parts, interrupt, profileFile, say } = options;
  const loads = parts.includes("scaling") ? [wholeParties(clients / 2), clients, clients * 2] : [];
  if (clients < 2 * MAX_FIGHTERS)
    throw new BadRequest("Memory is measured per added raid, so give --clients 8 or more.");
  checkFileLimit(Math.max(clients, ...loads), 1);
  const machine = {
    cpu: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    system: `${process.platform} ${process.arch}`,
    node: process.versions.node,
    loadAtStart: loadavg()[0],
  };

  const compared = parts.includes("compare") ? SERVERS : [];
  const items: [ServerKind, number][] = [
    ...compared.map((server): [ServerKind, number] => [server, clients]),
    ...loads
      .filter((load) => load !== clients || compared.length === 0)
      .map((load): [ServerKind, number] => ["game", load]),
  ];
  const trials: Trial[] = [];
  const extras: Pick<BenchResults, "soak" | "simulate" | "profile"> = {};
  let interrupted = false;
  try {
    await runRounds(items, options, trials);
    if (parts.includes("simulate")) {
      say("timing the simulation");
      extras.simulate = { timesRealTime: spreadOf(await simulateSpeeds(rounds, interrupt)) };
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

  return {
    format: "matchblade-bench",
    version: 1,
    ...{ machine, clients, seconds, warmUpSeconds, rounds, interrupted },
    ...Object.fromEntries(compared.map((server) => [server, summaryOf(trials, server, clients)])),
    scaling: loads.length > 0 ? loads.flatMap((load) => summaryOf(trials, "game", load) ?? []) : undefined,
    ...extras,
    targets: [
      ...comparisonTargets(trials, clients),
      ...scalingTargets(trials, loads),
      ...(extras.soak ? [soakTarget(extras.soak)] : []),
      ...(extras.simulate ? [simulateTarget(extras.simulate.timesRealTime)] : []),
    ],
    trials,
  };
}
