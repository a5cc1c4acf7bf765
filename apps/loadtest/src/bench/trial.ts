import type { Profiler } from "node:inspector";
import { defaultRules, MAX_FIGHTERS, TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";
import { sum } from "d3-array";
import { CannotRun } from "../errors.ts";
import { summarizeStrain } from "../measure/strain.ts";
import { makePlan, type PlanOptions } from "../plan/plan.ts";
import type { GeneratorSummary } from "../results/lag.ts";
import { playerSeconds, type Summary, summarize } from "../results/summary.ts";
import type { SwarmSetup } from "../swarm/bot-party.ts";
import { Swarm } from "../swarm/swarm.ts";
import { type Hosted, type ServerProgram, withServer } from "./hosted.ts";

export const SERVERS = ["floor", "plain", "game"] as const;
export type ServerKind = (typeof SERVERS)[number];

export interface BenchSetup extends SwarmSetup {
  server: ServerKind;
}

/** What every trial of one benchmark has in common. */
export interface TrialOptions {
  /** Starts the real server, which this package may not import. */
  game: ServerProgram;
  seconds: number;
  /** How long the bots play before the measurement begins. */
  warmUpSeconds: number;
  workers: number;
  interrupt?: AbortSignal;
}

export interface TrialFigures {
  cpuMicrosPerClientTick: number;
  /** The server's use of one core. */
  cpuPercent: number;
  systemShare: number;
  bytesPerClientPerSecond: number;
  bytesUpPerClientPerSecond: number;
  inputAckP50Ms: number;
  inputAckP99Ms: number;
  pressToEffectP50Ms: number;
  memoryBytesPerRaid: number;
  residentBytesPerRaid: number;
  tickRate: number;
  lobbyShare: number;
  downedShare: number;
  raidAgeSeconds: number;
  /** The use of one core by all generators and by this process, which adds up their reports. */
  generatorCpuPercent: number;
  generatorBusyPercent: number;
  generatorLagP99Ms: number;
}

export interface Trial extends TrialFigures {
  server: ServerKind;
  clients: number;
  round: number;
  /** Why this trial does not count. */
  void?: string;
}

export const BOSS_IDS = Object.keys(defaultRules.bosses).filter((id) => !defaultRules.bosses[id].practice);

export const JOINS_PER_SECOND = 100;
/** The reference servers need only warm up the compiler and the heap. The game's raids must also get past their opening. */
const MAX_WARM_UP_SECONDS: Record<ServerKind, number> = { floor: 8, plain: 20, game: Number.POSITIVE_INFINITY };
const MAX_SETTLE_SECONDS = 3;
const MAX_WAIT_FOR_PLAY_SECONDS = 120;

const MAX_GENERATOR_BUSY_PERCENT = 90;
/** With more lag than a fifth of a tick, the generator would decide the ratio of 99th percentiles. */
const MAX_GENERATOR_LAG_P99_MS = 10;
const MIN_TICK_RATE = 19;

/** A trial counts only if the generator kept up, and the server was doing the whole of the work. */
export function voidReason(
  summary: Summary,
  connected: number,
  clients: number,
  generators: GeneratorSummary[],
): string | undefined {
  for (const { busyPercent, lagMs } of generators) {
    const [busy, lag] = [busyPercent.mean ?? 100, lagMs.p99 ?? 0];
    if (busy > MAX_GENERATOR_BUSY_PERCENT) return `the generator was ${Math.round(busy)}% busy`;
    if (lag > MAX_GENERATOR_LAG_P99_MS) return `the generator's lag was ${Math.round(lag)} ms at p99`;
  }
  if (connected < clients * 0.98) return `only ${Math.round(connected)} of ${clients} clients were connected`;
  const faults = summary.joinFailures + summary.dropped + summary.desyncs + summary.inputsUnacked;
  if (faults > 0) return `${faults} failed joins, drops, desyncs or lost inputs`;
  if ((summary.tickRate.mean ?? 0) < MIN_TICK_RATE)
    return `the server ran ${summary.tickRate.mean ?? 0} ticks a second`;
  return undefined;
}

/** Starts a server and a swarm for it, each in processes of their own, and ends both afterwards. */
export function withSwarm<T>(
  server: ServerKind,
  options: TrialOptions,
  asked: Omit<PlanOptions, "url">,
  use: (hosted: Hosted, swarm: Swarm<BenchSetup>) => Promise<T>,
): Promise<T> {
  options.interrupt?.throwIfAborted();
  const programs = {
    floor: { entry: new URL("./floor-server.ts", import.meta.url) },
    plain: { entry: new URL("./plain-server.ts", import.meta.url) },
    game: options.game,
  };
  return withServer(server, programs[server], async (hosted) => {
    const plan = makePlan({ ...asked, url: hosted.url, workers: options.workers });
    const swarm = new Swarm<BenchSetup>(new URL("./worker.ts", import.meta.url), plan.workers, options.interrupt);
    hosted.died.catch((error) => swarm.halt(error));
    try {
      await swarm.start({ server, plan, secrets: {}, bossIds: BOSS_IDS });
      return await use(hosted, swarm);
    } finally {
      await swarm.end();
    }
  });
}

function warmUpSecondsOf(server: ServerKind, options: TrialOptions): number {
  return Math.min(options.warmUpSeconds, MAX_WARM_UP_SECONDS[server]);
}

/** `round` seeds the phases, so the three servers of a round have the same ones. */
export function runTrial(server: ServerKind, clients: number, round: number, options: TrialOptions): Promise<Trial> {
  const warmUpSeconds = warmUpSecondsOf(server, options);
  const settleSeconds = Math.min(MAX_SETTLE_SECONDS, warmUpSeconds);
  const asked = { clients, seed: round, duration: settleSeconds + warmUpSeconds + options.seconds + 1 };
  return withSwarm(server, options, asked, async (hosted, swarm) => {
    // Memory is compared with that at a quarter of the load, so that one-time allocations are left out.
    const fewClients = Math.ceil(clients / 4 / MAX_FIGHTERS) * MAX_FIGHTERS;
    await swarm.grow(fewClients, 0, fewClients / JOINS_PER_SECOND);
    await swarm.hold(settleSeconds);
    const few = await hosted.ask("memory");
    await swarm.grow(clients, 0, (clients - fewClients) / JOINS_PER_SECOND);
    await swarm.measure(Math.ceil(warmUpSeconds) + 1);

    const ownBefore = process.cpuUsage();
    const [before, period] = await Promise.all([hosted.ask("usage"), swarm.measure(options.seconds)]);
    const after = await hosted.ask("usage");
    const own = process.cpuUsage(ownBefore);
    const many = await hosted.ask("memory");

    const tally = period.slice.behaved;
    const summary = summarize(tally);
    const generators = period.generators.map(({ name, strain }) => ({ name, ...summarizeStrain(strain) }));
    const systemMicros = after.systemMicros - before.systemMicros;
    const cpuMicros = after.userMicros - before.userMicros + systemMicros;
    const elapsedMs = after.atMs - before.atMs;
    const addedRaids = (clients - fewClients) / MAX_FIGHTERS;
    const playedTicks = (tally.counts.fightingMs + tally.counts.downedMs) / TICK_MS;
    return {
      server,
      clients,
      round,
      void: voidReason(summary, playerSeconds(tally) / options.seconds, clients, generators),
      cpuMicrosPerClientTick: cpuMicros / (clients * (elapsedMs / TICK_MS)),
      cpuPercent: cpuMicros / elapsedMs / 10,
      systemShare: systemMicros / cpuMicros,
      bytesPerClientPerSecond: summary.bytesPerClientPerSecond ?? Number.NaN,
      bytesUpPerClientPerSecond: summary.bytesUpPerClientPerSecond ?? Number.NaN,
      inputAckP50Ms: summary.inputAckMs.p50 ?? Number.NaN,
      inputAckP99Ms: summary.inputAckMs.p99 ?? Number.NaN,
      pressToEffectP50Ms: summary.pressToEffectMs.p50 ?? Number.NaN,
      memoryBytesPerRaid: (many.heapBytes - few.heapBytes) / addedRaids,
      residentBytesPerRaid: (many.residentBytes - few.residentBytes) / addedRaids,
      tickRate: summary.tickRate.mean ?? Number.NaN,
      lobbyShare: summary.waitingShare ?? Number.NaN,
      downedShare: summary.downedShare ?? Number.NaN,
      raidAgeSeconds: tally.counts.raidAgeSum / playedTicks / TICKS_PER_SECOND,
      generatorCpuPercent:
        sum(generators, ({ cpuPercent }) => cpuPercent.mean) + (own.user + own.system) / elapsedMs / 10,
      generatorBusyPercent: Math.max(...generators.map(({ busyPercent }) => busyPercent.mean ?? 100)),
      generatorLagP99Ms: Math.max(...generators.map(({ lagMs }) => lagMs.p99 ?? 0)),
    };
  });
}

/** Profiles the game in a separate trial, because sampling slows the server. */
export function profileGame(clients: number, options: TrialOptions): Promise<Profiler.Profile> {
  return withSwarm("game", options, { clients }, async (hosted, swarm) => {
    await swarm.grow(clients, 0, clients / JOINS_PER_SECOND);
    // The warm-up counts from the first play, so that a short profile is not of the lobby and the countdown.
    for (let waited = 0; (await swarm.measure(1)).slice.behaved.counts.inputsSent === 0; waited++) {
      if (waited === MAX_WAIT_FOR_PLAY_SECONDS) throw new CannotRun("No raid began, so there is nothing to profile.");
    }
    await swarm.hold(options.warmUpSeconds);
    await hosted.ask("startProfile");
    await swarm.hold(options.seconds);
    return hosted.ask("stopProfile");
  });
}
