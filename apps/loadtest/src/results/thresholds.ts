import { sum } from "d3-array";
import { BadRequest } from "../errors.ts";
import { STATISTICS, type Statistic } from "../measure/histogram.ts";
import { GROWTHS, SERVER_FIGURES } from "../measure/server-load.ts";
import { EVENT_COUNTS, HISTOGRAMS } from "../measure/tally.ts";
import { stallMs } from "../network/conditions.ts";
import { type Group, hasNamedGroups, hasPlayers, type Plan } from "../plan/plan.ts";
import type { Figures } from "./parts.ts";
import { RATES, type Summary } from "./summary.ts";

const COMPARISONS = {
  "<=": (value: number, limit: number): boolean => value <= limit,
  ">=": (value: number, limit: number): boolean => value >= limit,
  "==": (value: number, limit: number): boolean => value === limit,
  "<": (value: number, limit: number): boolean => value < limit,
  ">": (value: number, limit: number): boolean => value > limit,
};

const PLAIN_FIGURES = [...EVENT_COUNTS, ...RATES, "recoverySeconds"] as const;
const OWN_FIGURES = [...SERVER_FIGURES, ...GROWTHS];
const STATISTIC_ALIASES: Record<string, Statistic> = { avg: "mean", med: "p50", median: "p50" };

/** A figure's path in the JSON results, such as `stages.spike.groups.far.inputAckMs.p99`. */
export interface Figure {
  stage?: string;
  group?: string;
  figure: (typeof PLAIN_FIGURES)[number] | (typeof HISTOGRAMS)[number] | "server";
  statistic?: Statistic;
  /** Which of the server's figures it is. */
  own?: (typeof OWN_FIGURES)[number];
}

export interface Threshold extends Figure {
  comparison: keyof typeof COMPARISONS;
  limit: number;
}

/** Names match in any letter case and with any punctuation, so `input_ack_ms.p(99.9)` is `inputAckMs.p999`. */
function bare(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

function among<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  const alike = names.filter((name) => bare(name) === bare(typed));
  return alike.length > 1 ? alike.find((name) => name === typed) : alike[0];
}

export function pathOf({ stage, group, figure, statistic, own }: Figure): string {
  return [stage && `stages.${stage}`, group && `groups.${group}`, figure, statistic, own].filter(Boolean).join(".");
}

/** The tidy spelling, such as `inputAckMs.p99<120`. */
export function textOf(threshold: Threshold): string {
  const limit = threshold.limit.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 });
  return `${pathOf(threshold)}${threshold.comparison}${limit}`;
}

function parseFigure(path: string, refuse: (why: string) => BadRequest): Figure {
  const words = path.split(".");
  const scope: Pick<Figure, "stage" | "group"> = {};
  while (words.length > 2) {
    const kind = among(["stage", "group"], words[0].replace(/s$/i, ""));
    if (!kind || scope[kind] || !words[1]) break;
    scope[kind] = words.splice(0, 2)[1];
  }
  const [name, ...rest] = words;
  const detail = rest.join(".");
  const figure = among([...HISTOGRAMS, ...PLAIN_FIGURES, "server"], name);
  if (!figure) {
    throw refuse(
      `There is no "${name}". Choose from: ${[...HISTOGRAMS, ...PLAIN_FIGURES].join(", ")}, or server.NAME. ` +
        "To judge a part of a plan, begin with stages.NAME., groups.NAME. or both.",
    );
  }
  if (scope.group && (figure === "server" || figure === "recoverySeconds")) {
    throw refuse(`All groups share this figure, so leave out "groups.${scope.group}.".`);
  }
  if (figure === "server") {
    const own = among(OWN_FIGURES, detail);
    if (!own) throw refuse(`Follow server with a dot and one of: ${OWN_FIGURES.join(", ")}.`);
    return { ...scope, figure, own };
  }
  if (!among(HISTOGRAMS, figure)) {
    if (rest.length > 0) throw refuse(`${figure} is one number, so leave out ".${detail}".`);
    return { ...scope, figure };
  }
  const statistic = STATISTICS.find((each) => each === bare(detail) || each === STATISTIC_ALIASES[bare(detail)]);
  if (!statistic) throw refuse(`Follow ${figure} with a dot and one of: ${STATISTICS.join(", ")}.`);
  return { ...scope, figure, statistic };
}

export function parseThreshold(written: string): Threshold {
  const refuse = (why: string): BadRequest => new BadRequest(`Cannot read the threshold "${written}". ${why}`);
  const parts = /^([^<>=!]+)(<=|>=|==?|<|>)(.*)$/.exec(written.replace(/[\s'"]/g, ""));
  if (!parts) throw refuse("Write it like 'inputAckMs.p99<120', in quotes so that the shell leaves the < alone.");
  const [, path, sign, number] = parts;
  if (number.includes(",")) throw refuse("Write a decimal point, and no comma.");
  const figure = parseFigure(path, refuse);
  const isPercent = isShare(figure) && number.endsWith("%");
  const digits = isPercent ? number.slice(0, -1) : number;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(digits)) throw refuse("The limit must be a plain number, with no unit.");
  const comparison = (sign === "=" ? "==" : sign) as Threshold["comparison"];
  return { ...figure, comparison, limit: Number(isPercent ? `${digits}e-2` : digits) };
}

function isShare({ figure }: Figure): boolean {
  return figure.endsWith("Share");
}

/** A capacity search cannot measure these. */
export function needsStages({ stage, figure, own }: Figure): boolean {
  return stage !== undefined || figure === "recoverySeconds" || GROWTHS.some((name) => name === own);
}

/** Gives a threshold's tidy spelling, or refuses one that this plan could never measure. */
export function checkThreshold(written: string, plan: Plan): string {
  const refuse = (why: string): BadRequest => new BadRequest(`Cannot use the threshold "${written}". ${why}`);
  const threshold = parseThreshold(written);
  if (plan.scenario === "capacity" && needsStages(threshold)) {
    throw refuse("A capacity search has no stages, and its load keeps growing. It judges each level as a whole.");
  }
  for (const kind of ["stage", "group"] as const) {
    const typed = threshold[kind];
    if (typed === undefined) continue;
    const names = plan[`${kind}s`].map(({ name }) => name);
    threshold[kind] = among(names, typed);
    if (!threshold[kind]) throw refuse(`The plan has no ${kind} "${typed}". It has: ${names.join(", ")}.`);
  }
  const { stage, group, limit } = threshold;
  if (isShare(threshold) && limit > 1)
    throw refuse(`A share is at most 1. For ${limit} in a hundred, write ${limit}%.`);
  const stages = plan.stages.filter(({ name }) => name === (stage ?? name));
  // The bots of the stage before are still there as a stage begins.
  const during = plan.stages.filter((_, i) => stages.includes(plan.stages[i]) || stages.includes(plan.stages[i + 1]));
  if (group && !during.some(({ clients }) => hasPlayers(plan, group, clients))) {
    throw refuse(`Group ${group} has no player in stage ${stage}. Raise its share, or the clients.`);
  }
  if (threshold.figure === "recoverySeconds" && !stages.some(({ isSpike }) => isSpike)) {
    throw refuse("Only a spike has a recovery: a stage that is followed by one with fewer clients, but some.");
  }
  return textOf(threshold);
}

function addedMsOf({ network }: Group): number {
  return network.delayMs + network.jitterMs + stallMs(network);
}

/** The slowest p99 of input to ack that counts as healthy on a group's network. */
export function ackLimitMs(group: Group): number {
  return 150 + addedMsOf(group);
}

/** Each group has its own limits. They make room for the delays that its network adds, so that they judge the server alone. */
export function defaultThresholds(plan: Plan): string[] {
  const { stages } = plan;
  const playSeconds =
    sum(stages, (each) => each.rampSeconds + each.durationSeconds) - Math.min(1, stages[0].rampSeconds);
  const storms = stages.filter(({ stormEverySeconds }) => stormEverySeconds > 0);
  return plan.groups.flatMap((group) => {
    // A join takes up to four round trips: the connection, matchmaking, the room's greeting and its first state.
    const joinMs = 3000 + 4 * addedMsOf(group);
    return [
      "joinFailures==0",
      "dropped==0",
      "reconnectFailures==0",
      "desyncs==0",
      "inputsUnacked==0",
      `joinMs.p99<${joinMs}`,
      `inputAckMs.p99<${ackLimitMs(group)}`,
      `patchGapMs.max<${1000 + addedMsOf(group)}`,
      // The rate takes a whole second of play to measure. A stall at the end of a connection hides ticks that did run.
      ...(playSeconds >= 2 ? [`tickRate.mean>${stallMs(group.network) > 0 ? 17 : 19}`] : []),
      ...(storms.some(({ clients }) => hasPlayers(plan, group.name, clients))
        ? [`reconnectMs.p99<${2000 + joinMs}`]
        : []),
    ].map((text) => (hasNamedGroups(plan) ? `groups.${group.name}.${text}` : text));
  });
}

/**
 * Those of `base` that are on a figure which no given threshold names. With `acrossGroups`, a given threshold that
 * names no group also replaces each group's own. All must be in their tidy spelling.
 */
export function notReplaced(base: readonly string[], given: readonly string[], acrossGroups = false): string[] {
  const paths = given.map((text) => pathOf(parseThreshold(text)));
  return base.filter((text) => {
    const old = parseThreshold(text);
    const names = acrossGroups ? [old, { ...old, group: undefined }] : [old];
    return !names.some((named) => paths.includes(pathOf(named)));
  });
}

/** The thresholds of a run: the given ones, and each of the defaults that they do not replace. */
export function overrideThresholds(defaults: readonly string[], given: readonly string[], plan: Plan): string[] {
  const own = given.map((text) => checkThreshold(text, plan));
  return [...new Set([...notReplaced(defaults, own, true), ...own])];
}

export function holds({ comparison, limit }: Threshold, value: number | null): boolean {
  return value !== null && COMPARISONS[comparison](value, limit);
}

export type Range = [least: number, most: number];

/** Whether some value in the range would hold. */
export function couldHold(threshold: Threshold, [least, most]: Range): boolean {
  return [least, most, threshold.limit].some((at) => at >= least && at <= most && holds(threshold, at));
}

export function isCount({ figure, statistic }: Figure): boolean {
  return statistic === "count" || EVENT_COUNTS.some((name) => name === figure);
}

/** Reads a figure from the stage or group that it names. Where that had no bots, even a count of 0 is no measurement. */
export function readFigure(named: Figure, part: Summary & Partial<Figures>): number | null {
  const { stage, group, figure, statistic = "mean", own } = named;
  if (figure === "server") return (own && part.server?.[own]) ?? null;
  if (figure === "recoverySeconds") return part.recoverySeconds ?? null;
  if ((stage || group) && part.joined + part.joinFailures === 0 && part.bytesPerClientPerSecond === null) return null;
  const value = part[figure];
  return typeof value === "object" && value !== null ? value[statistic] : value;
}
