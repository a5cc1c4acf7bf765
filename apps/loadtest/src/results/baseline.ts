import { deviation, median } from "d3-array";
import { BadRequest } from "../errors.ts";
import { addHistograms, distributionOf } from "../measure/histogram.ts";
import { addServerLoads, type ServerSummary, summarizeServer } from "../measure/server-load.ts";
import { latenessOf, saturationOf } from "../measure/strain.ts";
import { HISTOGRAMS } from "../measure/tally.ts";
import type { Slice } from "../measure/timeline.ts";
import type { Plan } from "../plan/plan.ts";
import { rangeWithoutLag } from "./lag.ts";
import { readRecording } from "./merge.ts";
import { type Change, type Results, resultsOf } from "./results.ts";
import { type Figure, parseThreshold, readFigure } from "./thresholds.ts";
import { worstOf } from "./verdict.ts";

export interface Baseline {
  file: string;
  results: Results;
}

/** The least noise of each figure: an amount, or a share of the baseline if that is more. */
type Floor = [amount: number, share: number];

const CLIENT_FLOORS: Record<string, Floor> = {
  "inputAckMs.p50": [5, 0.1],
  "inputAckMs.p99": [25, 0.25],
  "patchGapMs.p99": [25, 0.25],
  "joinMs.p50": [100, 0.5],
  "joinMs.p99": [250, 1],
  "reconnectMs.p50": [250, 0.5],
  "reconnectMs.p99": [1000, 1],
  "tickRate.mean": [0.5, 0],
  bytesPerClientPerSecond: [0, 0.25],
  bytesUpPerClientPerSecond: [0, 0.25],
  joinFailures: [0, 0.5],
  dropped: [0, 0.5],
  reconnectFailures: [0, 0.5],
  desyncs: [0, 0],
  inputsUnacked: [0, 0.5],
};

const SERVER_FLOORS: Partial<Record<keyof ServerSummary, Floor>> = {
  tickMeanMs: [0.2, 0.5],
  loopPercent: [10, 0.3],
  cpuPercent: [10, 0.3],
  memoryMb: [128, 0.5],
};

const BATCHES = 6;
/** Three standard errors of the difference between two runs that vary alike. */
const ERRORS = 3 * Math.SQRT2;
/**
 * How far one bot's wait for the tick may be from the typical one. Its first inputs wait anything up to 50 ms. After
 * a few seconds the room has timed them, to within a few milliseconds.
 */
const PHASE_ERROR_MS = { untimed: 25, timed: 3 };
/** In a run this long, the median input is a timed one. The untimed ones can still be its slowest. */
const MOSTLY_TIMED_SECONDS = 10;

export async function readBaseline(file: string): Promise<Baseline> {
  const results = resultsOf((await readRecording(file)).recording);
  if (results.joined > 0) return { file, results };
  throw new BadRequest(`No bot joined in ${file}, so it has nothing to compare with. Give another --baseline.`);
}

/** A spread that ignores outliers such as a warm-up. The factor scales it to the standard deviation of a median. */
function medianSpread(values: number[]): number {
  const middle = median(values) ?? 0;
  return 1.86 * (median(values, (value) => Math.abs(value - middle)) ?? 0);
}

/** How much a figure varied between parts of the run after its ramp, as the standard error of the whole. */
function errorOf({ recording }: Results, name: string, read: (slices: Slice[]) => number | null | undefined): number {
  const { plan, seconds, sliceSeconds } = recording;
  const steady = recording.slices.slice(
    Math.ceil(plan.stages[0].rampSeconds / sliceSeconds),
    Math.floor(seconds / sliceSeconds),
  );
  const edge = (i: number): number => Math.floor((i * steady.length) / BATCHES);
  const values = Array.from({ length: BATCHES }, (_, i) => read(steady.slice(edge(i), edge(i + 1))) ?? []).flat();
  const spread = name.endsWith(".p50") ? medianSpread(values) : (deviation(values) ?? 0);
  return spread / Math.sqrt(values.length || 1);
}

function lossOf(figure: string, before: number, now: number): number {
  return /^(tickRate|capacity)/.test(figure) ? before - now : now - before;
}

/** `doubts` is how much of the change lag could explain: if it is for the worse, and if it is for the better. */
function changeOf(figure: string, before: number, now: number, noise: number, doubts = [0, 0]): Change {
  const loss = lossOf(figure, before, now);
  const isSure = Math.abs(loss) - doubts[loss > 0 ? 0 : 1] > noise;
  const outcome = Math.abs(loss) <= noise ? "same" : !isSure ? "unjudged" : loss > 0 ? "worse" : "better";
  return { figure, before, now, noise: Number(noise.toPrecision(3)), outcome };
}

function lagIn(results: Results, named: Figure, value: number): number {
  const [least, most] = rangeWithoutLag(named, results, results.generators) ?? [value, value];
  return named.figure === "tickRate" ? most - value : value - least;
}

/** With few bots, their waits for the tick do not average out. */
function phaseNoiseOf(name: string, runs: Results[]): number {
  const isTimed = name.endsWith(".p50") && runs.every(({ seconds }) => seconds >= MOSTLY_TIMED_SECONDS);
  const bots = Math.min(...runs.map(({ joined }) => joined));
  return PHASE_ERROR_MS[isTimed ? "timed" : "untimed"] * Math.min(2, ERRORS / Math.sqrt(bots));
}

function clientChanges(old: Results, fresh: Results): Change[] {
  return Object.entries(CLIENT_FLOORS).flatMap(([name, [amount, share]]) => {
    const named = parseThreshold(`${name}<0`);
    const [before, now] = [readFigure(named, old), readFigure(named, fresh)];
    if (before === null || now === null) return [];
    const histogram = HISTOGRAMS.find((each) => each === named.figure);
    const error = errorOf(old, name, (slices) => {
      const parts = histogram ? slices.map(({ behaved }) => behaved.histograms[histogram]) : [];
      return distributionOf(addHistograms(parts))[named.statistic ?? "mean"];
    });
    const phaseNoise = histogram === "inputAckMs" ? phaseNoiseOf(name, [old, fresh]) : 0;
    const noise = Math.max(amount, share * before, ERRORS * error, phaseNoise);
    // The bytes of joining weigh more on a shorter run.
    const doubtOf = (run: Results, value: number, other: Results): number =>
      name.startsWith("bytes") && other.seconds > 1.25 * run.seconds ? Infinity : lagIn(run, named, value);
    const doubts = [doubtOf(fresh, now, old), doubtOf(old, before, fresh)];
    return changeOf(name, before, now, noise, doubts);
  });
}

function serverChanges(old: Results, fresh: Results): Change[] {
  if (old.lacksMetrics || fresh.lacksMetrics) return [];
  return Object.entries(SERVER_FLOORS).flatMap(([key, [amount, share]]) => {
    const name = key as keyof ServerSummary;
    const [before, now] = [old.server?.[name], fresh.server?.[name]];
    if (typeof before !== "number" || typeof now !== "number") return [];
    const error = errorOf(old, name, (slices) => {
      const load = addServerLoads(slices.map(({ server }) => server));
      return load && summarizeServer(load)[name];
    });
    // Tick time and loop use are wall-clock figures, so whatever starved a generator may have slowed the server too.
    const isTimed = name === "tickMeanMs" || name === "loopPercent";
    const doubts = [fresh, old].map(({ generators }) =>
      isTimed && generators.some((each) => saturationOf(each) && latenessOf(each).cause === "starved") ? Infinity : 0,
    );
    return changeOf(`server.${name}`, before, now, Math.max(amount, share * before, ERRORS * error), doubts);
  });
}

/** Two capacity searches are compared only by what they held. A search that was cut short might have held more. */
function changesOf(old: Results, fresh: Results): Change[] {
  if (!old.capacity || !fresh.capacity) return [...clientChanges(old, fresh), ...serverChanges(old, fresh)];
  const step = Math.max(old.recording.plan.stepClients, fresh.recording.plan.stepClients);
  const doubts = [fresh.capacity, old.capacity].map(({ limitedBy }) => (limitedBy === "server" ? 0 : Infinity));
  return [changeOf("capacity.held", old.capacity.held, fresh.capacity.held, step, doubts)];
}

const FLAG_NAMES: Record<string, string> = {
  misbehavingShare: "misbehave",
  share: "network-share",
  stallSeconds: "stall-for",
};

/** Every part of the plan, by the flag that sets it. One of several stages or groups goes by its path in the plan's file. */
function flagsOf({ stages, groups, stepClients, ...plan }: Plan): Record<string, string> {
  const entriesOf = (prefix: string, values: object): string[][] =>
    Object.entries(values).map(([key, value]) => {
      const [, name, unit] = /^(.*?)(Ms|Seconds)?$/.exec(key) as RegExpExecArray;
      const flag = FLAG_NAMES[key] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      return [prefix + flag, `${value ?? ""}${unit === "Ms" ? "ms" : unit ? "s" : ""}`];
    });
  const namesOf = (parts: { name: string }[]): string[] => parts.map(({ name }) => name);
  return Object.fromEntries([
    ...entriesOf("", {
      stages: stages.length > 1 ? namesOf(stages) : "",
      groups: groups.length > 1 ? namesOf(groups) : "",
    }),
    ...entriesOf("--", { ...plan, step: plan.scenario === "capacity" ? stepClients : undefined }),
    ...stages.flatMap(({ name, clients, isSpike: _, ...stage }) =>
      stages.length > 1 ? entriesOf(`stages.${name}.`, { clients, ...stage }) : entriesOf("--", stage),
    ),
    ...groups.flatMap(({ name, clients, spectators, network, mischiefs, ...group }) => {
      const all = {
        boss: "",
        brain: "",
        ...group,
        ...network,
        mischief: group.misbehavingShare > 0 ? mischiefs : undefined,
      };
      return groups.length > 1 ? entriesOf(`groups.${name}.`, { clients, spectators, ...all }) : entriesOf("--", all);
    }),
  ]);
}

/** Where merged runs differ in a setting, it has the value of each. */
function settingsOf({ recording }: Results): Record<string, string> {
  const { plan, runs = [recording], interrupted } = recording;
  const { clients, spectators, workers } = plan;
  const entries = runs.flatMap((run) => Object.entries(flagsOf({ ...run.plan, clients, spectators, workers })));
  const settings = [...Map.groupBy(entries, ([flag]) => flag)].map(([flag, pairs]) => [
    flag,
    [...new Set(pairs.map(([, value]) => value))].sort().join(", "),
  ]);
  return { ...Object.fromEntries(settings), interrupted: interrupted ? "yes" : "no" };
}

/** Adds the comparison to the results. A regression fails the run, and one that cannot be judged keeps it from passing. */
export function compareResults(results: Results, { file, results: old }: Baseline): Results {
  const [before, now] = [settingsOf(old), settingsOf(results)];
  // Where the runs have other stages or groups, the lists of their names say so, and not each of their settings.
  const differences = Object.keys(before)
    .filter((setting) => setting in now)
    .map((setting) => ({ setting, before: before[setting] || "none", now: now[setting] || "none" }))
    .filter(({ before, now }) => before !== now);
  const figures = results.joined + results.joinFailures > 0 ? changesOf(old, results) : [];
  const { startedAt, serverVersion } = old.recording;
  const namesOf = (wanted: Change["outcome"]): string =>
    figures
      .filter(({ figure, before, now, outcome }) => outcome === wanted && lossOf(figure, before, now) > 0)
      .map(({ figure }) => figure)
      .join(", ");
  const [worse, unjudged] = [namesOf("worse"), namesOf("unjudged")];
  const hasNoPlay = old.inputsSent > 0 && results.inputsSent === 0;
  const verdict = worse ? "fail" : unjudged || hasNoPlay ? "none" : "pass";
  const reason = [
    worse && `Worse than the baseline in ${worse}.`,
    unjudged && `Worse than the baseline in ${unjudged}, but the bots' lag or a shorter run could explain that.`,
    hasNoPlay && "No bot played, so most figures could not be compared with the baseline.",
    results.reason,
    verdict === "pass" && results.verdict === "pass" && "No regression from the baseline.",
    old.server &&
      (!results.server || results.lacksMetrics || old.lacksMetrics) &&
      "The server's own figures were not read in full, so they were not compared.",
    differences.length > 0 && `The runs' settings differ: ${differences.map(({ setting }) => setting).join(", ")}.`,
  ];
  return {
    ...results,
    verdict: worstOf([verdict, results.verdict]),
    reason: reason.filter(Boolean).join(" "),
    baseline: { file, startedAt, serverVersion, differences, figures },
  };
}
