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
  type Spread,
  type Standing,
  scalingTargets,
  simulateTarget,
  soakTarget,
  spreadOf,
  standingOf,
  type Target,
} from "./standings.ts";
import { profileGame, type Rig, runTrial, SERVERS, type ServerKind, type Trial } from "./trial.ts";

export interface BenchOptions extends Rig {
  clients: number;
  rounds: number;
  parts: readonly BenchPart[];
  soakSeconds: number;
  /** Where to write a CPU profile of the game server. */
  profileFile?: string;
  say(news: string): void;
}

export interface BenchResults extends Partial<Record<ServerKind, Standing>> {
  format: "matchblade-bench";
  version: 1;
  machine: { cpu: string; cores: number; memoryBytes: number; system: string; node: string; loadAtStart: number };
  clients: number;
  seconds: number;
  warmUpSeconds: number;
  rounds: number;
  interrupted: boolean;
  scaling?: Standing[];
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

/** Each round begins one later in the list, so that no server always runs first or after the same other. */
export function roundOrder<T>(entrants: readonly T[], round: number): T[] {
  return entrants.map((_, i) => entrants[(i + round - 1) % entrants.length]);
}

async function runRounds(entrants: [ServerKind, number][], options: BenchOptions, trials: Trial[]): Promise<void> {
  for (let round = 1; round <= options.rounds; round++) {
    for (const [server, clients] of roundOrder(entrants, round)) {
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
  const entrants: [ServerKind, number][] = [
    ...compared.map((server): [ServerKind, number] => [server, clients]),
    ...loads
      .filter((load) => load !== clients || compared.length === 0)
      .map((load): [ServerKind, number] => ["game", load]),
  ];
  const trials: Trial[] = [];
  const extras: Pick<BenchResults, "soak" | "simulate" | "profile"> = {};
  let interrupted = false;
  try {
    await runRounds(entrants, options, trials);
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
    ...Object.fromEntries(compared.map((server) => [server, standingOf(trials, server, clients)])),
    scaling: loads.length > 0 ? loads.flatMap((load) => standingOf(trials, "game", load) ?? []) : undefined,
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
