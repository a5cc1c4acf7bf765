import { BadRequest } from "../errors.ts";
import { STATISTICS, type Statistic } from "../measure/histogram.ts";
import { EVENT_COUNTS, HISTOGRAMS } from "../measure/tally.ts";
import { stallMs } from "../network/conditions.ts";
import type { Plan } from "../plan/plan.ts";
import { RATES, type Summary } from "./summary.ts";

const COMPARISONS = {
  "<=": (value: number, limit: number): boolean => value <= limit,
  ">=": (value: number, limit: number): boolean => value >= limit,
  "==": (value: number, limit: number): boolean => value === limit,
  "<": (value: number, limit: number): boolean => value < limit,
  ">": (value: number, limit: number): boolean => value > limit,
};

const PLAIN_FIGURES = [...EVENT_COUNTS, ...RATES];
const STATISTIC_ALIASES: Record<string, Statistic> = { avg: "mean", med: "p50", median: "p50" };

export interface Figure {
  figure: (typeof PLAIN_FIGURES)[number] | (typeof HISTOGRAMS)[number];
  statistic?: Statistic;
}

interface Threshold extends Figure {
  /** The tidy spelling, such as `inputAckMs.p99<120`. */
  text: string;
  comparison: keyof typeof COMPARISONS;
  limit: number;
}

/** Names match in any letter case and with any punctuation, so `input_ack_ms.p(99.9)` is `inputAckMs.p999`. */
function bare(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}

export function parseThreshold(written: string): Threshold {
  const refuse = (why: string): BadRequest => new BadRequest(`Cannot read the threshold "${written}". ${why}`);
  const parts = /^([\w-]+)(?:\.([\w().]+))?(<=|>=|==?|<|>)(.*)$/.exec(written.replace(/[\s'"]/g, ""));
  if (!parts) throw refuse("Write it like 'inputAckMs.p99<120', in quotes so that the shell leaves the < alone.");
  const [, name, statisticName, sign, number] = parts;

  if (number.includes(",")) throw refuse("Write a decimal point, and no comma.");
  if (!/^(\d+\.?\d*|\.\d+)$/.test(number)) throw refuse("The limit must be a plain number, with no unit.");
  const comparison = (sign === "=" ? "==" : sign) as Threshold["comparison"];
  const limit = Number(number);

  const plain = PLAIN_FIGURES.find((figure) => bare(figure) === bare(name));
  if (plain) {
    if (statisticName) throw refuse(`${plain} is one number, so leave out ".${statisticName}".`);
    return { text: `${plain}${comparison}${limit}`, figure: plain, comparison, limit };
  }
  const figure = HISTOGRAMS.find((each) => bare(each) === bare(name));
  if (!figure) throw refuse(`There is no "${name}". Choose from: ${[...HISTOGRAMS, ...PLAIN_FIGURES].join(", ")}.`);
  const wanted = bare(statisticName ?? "");
  const statistic = STATISTICS.find((each) => each === wanted || each === STATISTIC_ALIASES[wanted]);
  if (!statistic) throw refuse(`Follow ${figure} with a dot and one of: ${STATISTICS.join(", ")}.`);
  return { text: `${figure}.${statistic}${comparison}${limit}`, figure, statistic, comparison, limit };
}

/** The limits make room for the delays that the plan itself adds, so that they judge the server alone. */
export function defaultThresholds(plan: Plan): string[] {
  const addedMs = plan.network.delayMs + plan.network.jitterMs + stallMs(plan.network);
  // A join takes up to four round trips: the connection, matchmaking, the room's greeting and its first state.
  const joinMs = 3000 + 4 * addedMs;
  return [
    "joinFailures==0",
    "dropped==0",
    "reconnectFailures==0",
    "desyncs==0",
    "inputsUnacked==0",
    `joinMs.p99<${joinMs}`,
    `inputAckMs.p99<${150 + addedMs}`,
    `patchGapMs.max<${1000 + addedMs}`,
    // The rate takes a whole second of play to measure. A stall at the end of a connection hides ticks that did run.
    ...(plan.durationSeconds >= 2 ? [`tickRate.mean>${stallMs(plan.network) > 0 ? 17 : 19}`] : []),
    ...(plan.scenario === "reconnect-storm" ? [`reconnectMs.p99<${2000 + joinMs}`] : []),
  ];
}

/** Those of `base` that are on a figure which no given threshold names. */
export function notReplaced(base: readonly string[], given: readonly string[]): string[] {
  const own = given.map(parseThreshold);
  return base.filter((text) => {
    const old = parseThreshold(text);
    return !own.some(({ figure, statistic }) => figure === old.figure && statistic === old.statistic);
  });
}

/** A given threshold replaces any earlier one on the same figure. */
export function overrideThresholds(base: readonly string[], given: readonly string[]): string[] {
  return [...new Set([...notReplaced(base, given), ...given].map((each) => parseThreshold(each).text))];
}

export function holds({ comparison, limit }: Threshold, value: number | null): boolean {
  return value !== null && COMPARISONS[comparison](value, limit);
}

export function readFigure({ figure, statistic = "mean" }: Figure, summary: Summary): number | null {
  const value = summary[figure];
  return typeof value === "object" && value !== null ? value[statistic] : value;
}
