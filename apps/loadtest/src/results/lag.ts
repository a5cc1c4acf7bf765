/** How much of a figure the generators' own trouble could account for, and what that trouble was. */
import { TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";
import type { Statistic } from "../measure/histogram.ts";
import { latenessOf, MAX_BACKLOG_MS, MAX_FREEZE_MS, saturationOf } from "../measure/strain.ts";
import type { Cause } from "../target/causes.ts";
import type { Figures } from "./parts.ts";
import type { Summary } from "./summary.ts";
import { type Figure, readFigure } from "./thresholds.ts";

export type GeneratorSummary = Figures["generators"][number];

/** Failures that are the generator's own, whatever the server does. */
const SHORTAGES: Partial<Record<Cause, string>> = {
  fileLimit: "The generator ran out of open files. Raise the limit with `ulimit -n`, or add --workers.",
  noLocalPort: "The generator ran out of local ports. Spread the bots over more machines and --merge the results.",
};

/** The shortest freeze of a generator that can bring each failure about. No lag explains any other, such as a refusal. */
const FREEZE_MS: Partial<Record<Cause, number>> = {
  timedOut: MAX_FREEZE_MS,
  noWebSocket: MAX_FREEZE_MS,
  reset: MAX_FREEZE_MS,
  stillAway: MAX_FREEZE_MS,
  // The server drops a client that is silent for longer than this, and closes the raid that it leaves empty.
  lost: MAX_BACKLOG_MS,
  unreachable: MAX_BACKLOG_MS,
  tooSlow: MAX_BACKLOG_MS,
  flooding: MAX_BACKLOG_MS,
  gone: MAX_BACKLOG_MS,
};

const UPPER_TAIL: readonly Statistic[] = ["p90", "p95", "p99", "p999", "max"];

function lagOf(generators: readonly GeneratorSummary[], statistic: Statistic): number {
  return Math.max(0, ...generators.map(({ lagMs }) => lagMs[statistic] ?? 0));
}

function shortageOf({ causes }: Summary): string | undefined {
  return Object.entries(SHORTAGES).find(([cause]) => Object.values(causes).some((list) => cause in list))?.[1];
}

/** False if bots could not connect or skipped inputs, so that the server had less to do than was planned. */
export function offeredWholeLoad(summary: Summary, generators: readonly GeneratorSummary[]): boolean {
  return shortageOf(summary) === undefined && lagOf(generators, "max") < MAX_BACKLOG_MS;
}

/** The least and the most that a figure could have been with generators that kept perfect time. */
export function rangeWithoutLag(
  named: Figure,
  summary: Summary,
  generators: readonly GeneratorSummary[],
  isWhole: boolean = offeredWholeLoad(summary, generators),
): [number, number] | undefined {
  const { figure, statistic = "mean" } = named;
  const value = readFigure(named, summary);
  const lag = (at: Statistic): number => lagOf(generators, at);
  // Lag of more than a tick can make a healthy second look slow.
  if (figure === "recoverySeconds" && lag("p99") > TICK_MS) return [0, value ?? Infinity];
  if (value === null) return isWhole && lag("max") <= MAX_FREEZE_MS ? undefined : [0, Infinity];
  const playedFreely = isWhole && !generators.some(saturationOf);
  if (statistic === "count") return [value, playedFreely ? value : Infinity];

  switch (figure) {
    case "server":
    case "recoverySeconds":
    case "desyncs":
    case "cuts":
    case "raidsResumed":
    case "badFramesSent":
      return [value, value];
    case "joinFailures":
    case "dropped":
    case "reconnectFailures": {
      const own = Object.entries(summary.causes[figure]).filter(
        ([cause]) => Object.hasOwn(SHORTAGES, cause) || lag("max") > (FREEZE_MS[cause as Cause] ?? Infinity),
      );
      return [own.reduce((left, [, count]) => left - count, value), value];
    }
    case "inputsUnacked":
    case "inputsLostToCuts":
      return [lag("max") > MAX_FREEZE_MS ? 0 : value, value];
    case "pressToEffectMs":
      // Presses are few and come in bunches, so one freeze can catch more than its share of them.
      return [
        Math.max(0, value - Math.max(2 * lag(statistic), UPPER_TAIL.includes(statistic) ? lag("max") : 0)),
        value,
      ];
    case "inputAckMs":
    case "patchGapMs": {
      // Lag counts twice, in sending and in reading. Rare freezes do not excuse a server that is slow at the median.
      const usual = UPPER_TAIL.includes(statistic) ? (summary[figure].p50 ?? 0) - 2 * lag("p90") : 0;
      return [Math.max(0, usual, value - 2 * lag(statistic)), value];
    }
    case "joinMs":
    case "reconnectMs":
      // A join is four round trips. Bots join in a bunch, so one freeze can catch them all.
      return [Math.max(0, value - Math.max(4 * lag(statistic), lag("max"))), value];
    case "tickRate":
    case "bytesDownPerSecond":
    case "bytesUpPerSecond": {
      // A freeze moves what arrives into a neighbouring second. That changes the mean only at a connection's ends.
      const { count, mean } = summary[figure];
      const secondsEach = Math.max(1, count / Math.max(1, summary.joined + summary.reconnects));
      const movedMs = statistic === "mean" ? lag("max") / secondsEach : lag(statistic === "p50" ? "p90" : "max");
      const moved = ((figure === "tickRate" ? TICKS_PER_SECOND : (mean ?? 0)) * movedMs) / 1000;
      return [Math.max(0, value - moved), value + moved];
    }
    case "bytesPerClientPerSecond":
    case "bytesUpPerClientPerSecond":
      return isWhole ? [value, value] : [0, Infinity];
    case "waitingShare":
    case "downedShare":
    case "swapsRefused":
    case "refusedSwapShare":
      return [playedFreely ? value : 0, value];
    default:
      // Late bots get less done.
      return [value, playedFreely ? value : Infinity];
  }
}

/** Names what held back the latest generator, and the remedy. */
export function explainGenerators(summary: Summary, generators: readonly GeneratorSummary[]): string {
  const shortage = shortageOf(summary);
  if (shortage) return shortage;
  const latest = generators.toSorted((a, b) => (b.lagMs.mean ?? 0) - (a.lagMs.mean ?? 0));
  const generator = latest.find(saturationOf) ?? latest[0];
  const { cause, corePercent } = latenessOf(generator);
  const late = `it ran up to ${Math.round(generator.lagMs.max ?? 0)} ms late`;
  return cause === "busy"
    ? `The generator on ${generator.name} was busy: ${late}, while it used ${corePercent}% of a core. ` +
        "Add --workers if there are cores to spare, or use fewer --clients."
    : `The generator on ${generator.name} was starved of CPU: ${late}, while it got only ${corePercent}% of a core. ` +
        "Stop the other programs on its machine, lift its CPU quota, or run the bots on another machine.";
}
