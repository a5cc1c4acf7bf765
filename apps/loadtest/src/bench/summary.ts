import { max, median, min } from "d3-array";
import type { Judgement } from "../results/verdict.ts";
import type { Soak } from "./soak.ts";
import type { ServerKind, Trial, TrialFigures } from "./trial.ts";

export interface Spread {
  median: number;
  min: number;
  max: number;
}

/** One server at one load: the medians of its rounds. */
export interface ServerSummary extends Omit<TrialFigures, "inputAckP50Ms" | "inputAckP99Ms"> {
  clients: number;
  inputAckMs: { p50: number; p99: number };
  rounds: number;
  voidRounds: number;
  /** False when every round was void. The figures are then of void rounds, and no target is judged by them. */
  valid: boolean;
  spread: Record<keyof TrialFigures, Spread>;
}

export interface Target {
  name: string;
  value: number;
  /** The least and the most that single rounds gave. `value` is their median. */
  range?: [number, number];
  unit: "× plain" | "×" | "× real time" | "%";
  bound: "at most" | "at least";
  limit: number;
  /** Null if the target was not judged: its rounds were void, or the benchmark was interrupted. */
  met: boolean | null;
}

export function spreadOf(values: readonly number[]): Spread {
  const round = (value = Number.NaN): number => Number(value.toPrecision(5));
  return { median: round(median(values)), min: round(min(values)), max: round(max(values)) };
}

export function summaryOf(trials: readonly Trial[], server: ServerKind, clients: number): ServerSummary | undefined {
  const all = trials.filter((trial) => trial.server === server && trial.clients === clients);
  if (all.length === 0) return undefined;
  const good = all.filter((trial) => !trial.void);
  const counted = good.length > 0 ? good : all;
  const { server: _server, clients: _clients, round: _round, void: _void, ...figures } = all[0];
  const names = Object.keys(figures) as (keyof TrialFigures)[];
  const spread = Object.fromEntries(names.map((name) => [name, spreadOf(counted.map((trial) => trial[name]))]));
  const { inputAckP50Ms, inputAckP99Ms, ...medians } = Object.fromEntries(
    names.map((name) => [name, spread[name].median]),
  ) as unknown as TrialFigures;
  return {
    clients,
    ...medians,
    inputAckMs: { p50: inputAckP50Ms, p99: inputAckP99Ms },
    rounds: good.length,
    voidRounds: all.length - good.length,
    valid: good.length > 0,
    spread: spread as ServerSummary["spread"],
  };
}

function target(facts: Omit<Target, "met">, isValid: boolean): Target {
  const { value, range, bound, limit } = facts;
  const met = bound === "at most" ? value <= limit : value >= limit;
  const round = (exact: number): number => Number(exact.toPrecision(4));
  return {
    ...facts,
    value: round(value),
    range: range && [round(range[0]), round(range[1])],
    met: isValid && Number.isFinite(value) ? met : null,
  };
}

/**
 * Works a figure out within each round, and takes the median. Only rounds in which all of these trials count are used.
 * If there is none, the figure is of void trials and is not judged.
 */
function targetOverRounds(
  facts: Pick<Target, "name" | "unit" | "limit">,
  trials: readonly Trial[],
  wanted: [ServerKind, number][],
  of: (found: Trial[]) => number,
): Target {
  const valuesOf = (some: readonly Trial[]): number[] =>
    [...Map.groupBy(some, ({ round }) => round).values()]
      .map((round) => wanted.map(([kind, load]) => round.findLast((t) => t.server === kind && t.clients === load)))
      .filter((found): found is Trial[] => !found.includes(undefined))
      .map(of)
      .filter(Number.isFinite);
  const counted = valuesOf(trials.filter((trial) => !trial.void));
  const values = counted.length > 0 ? counted : valuesOf(trials);
  const { median: value, min: least, max: most } = spreadOf(values);
  const range: Target["range"] = values.length > 1 ? [least, most] : undefined;
  return target({ ...facts, value, range, bound: "at most" }, counted.length > 0);
}

/** At a small load, noise can make a raid's memory come out below nothing. */
function ratio(mine: number, theirs: number): number {
  return mine > 0 && theirs > 0 ? mine / theirs : Number.NaN;
}

const AGAINST_PLAIN: [string, keyof TrialFigures, number][] = [
  ["CPU per client per tick", "cpuMicrosPerClientTick", 1.1],
  ["Bytes per second to a client", "bytesPerClientPerSecond", 0.5],
  ["Input to ack, median", "inputAckP50Ms", 0.5],
  ["Input to ack, 99th percentile", "inputAckP99Ms", 1.1],
  ["Memory per added raid", "memoryBytesPerRaid", 1.3],
];

export function comparisonTargets(trials: readonly Trial[], clients: number): Target[] {
  const plain = summaryOf(trials, "plain", clients);
  const game = summaryOf(trials, "game", clients);
  if (!plain || !game) return [];
  const pair: [ServerKind, number][] = [
    ["game", clients],
    ["plain", clients],
  ];
  const ratios = AGAINST_PLAIN.map(([name, figure, limit]) =>
    targetOverRounds({ name, unit: "× plain", limit }, trials, pair, ([a, b]) => ratio(a[figure], b[figure])),
  );
  const idle = 100 * (game.lobbyShare + game.downedShare);
  const name = "Fighters' time in a lobby or downed";
  return [
    ...ratios,
    target({ name, value: idle, unit: "%", bound: "at most", limit: 10 }, game.valid),
    targetOverRounds(
      { name: "A bot's CPU against the server's for it", unit: "×", limit: 1 },
      trials,
      [["game", clients]],
      ([trial]) => ratio(trial.generatorCpuPercent, trial.cpuPercent),
    ),
  ];
}

/** What one more client costs on the upper step of the loads, over what it costs on the lower. */
function steepening([low, middle, high]: Pick<Trial, "clients" | "cpuPercent">[]): number {
  const slope = (from: typeof low, to: typeof low): number =>
    (to.cpuPercent - from.cpuPercent) / (to.clients - from.clients);
  return slope(low, middle) > 0 ? slope(middle, high) / slope(low, middle) : Number.NaN;
}

export function scalingTargets(trials: readonly Trial[], loads: number[]): Target[] {
  const summaries = loads.flatMap((clients) => summaryOf(trials, "game", clients) ?? []);
  if (summaries.length < 3) return [];
  const [low, middle, high] = loads;
  const name = `CPU for each added client, ${middle} → ${high} against ${low} → ${middle}`;
  const wanted = loads.map((clients): [ServerKind, number] => ["game", clients]);
  return [targetOverRounds({ name, unit: "×", limit: 1.1 }, trials, wanted, steepening)];
}

export function soakTarget(soak: Soak): Target {
  const name = "Heap late in the soak against just after warm-up";
  return target({ name, value: soak.growth, unit: "×", bound: "at most", limit: 1.05 }, !soak.void);
}

export function simulateTarget({ median: value, min: least, max: most }: Spread): Target {
  const name = "simulate, four bots, one core";
  return target({ name, value, range: [least, most], unit: "× real time", bound: "at least", limit: 2000 }, true);
}

export type BenchVerdict = Pick<Judgement, "verdict" | "reason">;

/** `incomplete` says why some part has no figure that counts. The benchmark can then fail, but cannot pass. */
export function judgeTargets(targets: readonly Target[], incomplete?: string): BenchVerdict {
  const namesOf = (wanted: Target["met"]): string =>
    targets.flatMap(({ name, met }) => (met === wanted ? name : [])).join("; ");
  const [missed, unjudged] = [namesOf(false), namesOf(null)];
  const doubt = incomplete ?? (unjudged && `Not judged: ${unjudged}.`);
  if (missed) return { verdict: "fail", reason: `Missed: ${missed}. ${doubt}`.trim() };
  if (doubt) return { verdict: "none", reason: doubt };
  return targets.length > 0
    ? { verdict: "pass", reason: "Every target was met." }
    : { verdict: "none", reason: "These parts have no target. Add another to --parts." };
}
