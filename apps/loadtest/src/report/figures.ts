// The wording and the tables that the terminal and the page share.
import type { Distribution } from "../measure/histogram.ts";
import { CAUSE_LISTS, type CauseList } from "../measure/tally.ts";
import { type Group, hasNamedGroups, loadsAt, type Plan } from "../plan/plan.ts";
import { printable } from "../printable.ts";
import type { StageFigures } from "../results/parts.ts";
import type { Change, Comparison, Results } from "../results/results.ts";
import type { Summary } from "../results/summary.ts";
import type { Check, Verdict } from "../results/verdict.ts";
import { explainCause } from "../target/causes.ts";

export type Rows = string[][];

export const VERDICT_WORDS: Record<Verdict, string> = { pass: "PASS", fail: "FAIL", none: "NO VERDICT" };

export const CHECK_MARKS: Record<Verdict, string> = { pass: "✓", fail: "✗", none: "?" };
export const CHECK_WORDS: Record<Verdict, string> = { pass: "held", fail: "missed", none: "not judged" };
export const CHANGE_VERDICTS: Record<Change["outcome"], Verdict> = {
  same: "pass",
  better: "pass",
  worse: "fail",
  unjudged: "none",
};

/** Formats a number to about three significant digits, never with an exponent. */
export function figure(value: number | null | undefined): string {
  if (value === null || value === undefined) return "–";
  const size = Math.abs(value);
  return value.toLocaleString("en-US", { maximumFractionDigits: size >= 100 ? 0 : size >= 10 ? 1 : 2 });
}

export function percent(share: number | null): string {
  return share === null ? "–" : `${(share * 100).toFixed(1)}%`;
}

export function clock(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (part: number): string => String(part).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes}:${two(whole % 60)}`;
}

function describeGroup(group: Group): string[] {
  const { delayMs, jitterMs, stallEverySeconds, stallSeconds, cutEverySeconds, share } = group.network;
  const network = [
    delayMs > 0 && `${delayMs}${jitterMs > 0 ? ` ± ${jitterMs}` : ""} ms added`,
    stallEverySeconds > 0 && `a ${stallSeconds} s stall every ${stallEverySeconds} s`,
    cutEverySeconds > 0 && `a cut every ${cutEverySeconds} s`,
  ].filter(Boolean);
  return [
    group.mode !== "raid" && group.mode,
    group.pacts.length > 0 && `pacts ${printable(group.pacts.join(", "))}`,
    group.brain !== undefined && `brain ${printable(group.brain)}`,
    group.spectators > 0 && `${figure(group.spectators)} spectator${group.spectators === 1 ? "" : "s"}`,
    group.staySeconds > 0 && `parties stay ${group.staySeconds} s`,
    network.length > 0 && `${network.join(", ")}${share < 1 ? ` for ${figure(share * 100)}%` : ""}`,
    group.misbehavingShare > 0 && `${figure(group.misbehavingShare * 100)}% misbehaving`,
    group.mix && "mixing with people",
  ].filter((words) => words !== false);
}

function describePlan({ scenario, clients, stepClients, stages, groups }: Plan): string {
  return [
    scenario === "capacity"
      ? `capacity search up to ${figure(clients)} clients in steps of ${stepClients}`
      : `${scenario}, ${stages.length > 1 ? "up to " : ""}${figure(clients)} ${clients === 1 ? "client" : "clients"}`,
    ...(stages.length > 1 ? [`${stages.length} stages`] : []),
    ...(groups.length > 1 ? [`${groups.length} groups`] : describeGroup(groups[0])),
  ].join(", ");
}

export function describeLoad({ runs, clients, recording }: Results): string {
  return runs ? `${runs.length} merged runs, ${figure(clients)} clients` : describePlan(recording.plan);
}

/** One row for each run that was merged. */
export function runRows({ runs = [] }: Results): Rows {
  return runs.map(({ plan, startedAt, seconds, verdict }, i) => [
    `Run ${i + 1}`,
    VERDICT_WORDS[verdict],
    `${describePlan(plan)}; ran ${clock(seconds)} from ${startedAt.slice(11, 19)} UTC`,
  ]);
}

/** What each group plays. Merged runs may have given one name to unlike groups, so each run's own is described. */
export function groupRows({ recording }: Results): Rows {
  if (!hasNamedGroups(recording.plan)) return [];
  const groups = (recording.runs ?? [recording]).flatMap(({ plan }) => plan.groups);
  return [...Map.groupBy(groups, ({ name }) => name)].map(([name, same]) => [
    `Group ${name}`,
    [...new Set(same.map((group) => [`${group.skill} skill`, ...describeGroup(group)].join(", ")))].join("; "),
  ]);
}

/** The stages that were reached, in order, if the plan has more than one. */
export function stagesIn({ stages, recording }: Results): [string, StageFigures][] {
  if (recording.plan.stages.length < 2) return [];
  return Object.entries(stages ?? {}).sort(([, a], [, b]) => a.startSeconds - b.startSeconds);
}

export interface Part {
  /** How a threshold names it. */
  path: string;
  name: string;
  clients: number | undefined;
  summary: Summary;
}

/** Each group over the whole run, and then each stage with its groups. */
export function partsOf(results: Results): Part[] {
  const { plan, runs } = results.recording;
  const groups = hasNamedGroups(plan) ? Object.entries(results.groups) : [];
  return [
    ...groups.map(([name, summary]) => ({
      path: `groups.${name}`,
      name: `Group ${name}`,
      clients: summary.clients,
      summary,
    })),
    ...stagesIn(results).flatMap(([name, stage]) => [
      { path: `stages.${name}`, name: `Stage ${name}`, clients: stage.clients, summary: stage },
      ...loadsAt(plan, stage.clients)
        .filter(({ group }) => groups.length > 1 && Object.hasOwn(stage.groups, group))
        .map(({ group, players }) => ({
          path: `stages.${name}.groups.${group}`,
          name: `· ${group}`,
          // Merged runs need not share their proportions.
          clients: runs ? undefined : players,
          summary: stage.groups[group],
        })),
    ]),
  ];
}

export function faultsOf({ joinFailures, dropped, reconnectFailures, desyncs, inputsUnacked }: Summary): number {
  return joinFailures + dropped + reconnectFailures + desyncs + inputsUnacked;
}

export function partRows(results: Results): Rows {
  return [
    ["Times in ms", "clients", "ack p50", "ack p99", "press p50", "press p99", "join p99", "faults", "swaps refused"],
    ...partsOf(results).map(({ name, clients, summary }) => {
      const { inputAckMs: ack, pressToEffectMs: press, joinMs, refusedSwapShare } = summary;
      const numbers = [clients, ack.p50, ack.p99, press.p50, press.p99, joinMs.p99, faultsOf(summary)];
      return [name, ...numbers.map(figure), percent(refusedSwapShare)];
    }),
  ];
}

/** A sentence for each spike. */
export function describeRecoveries(results: Results): string[] {
  return stagesIn(results).flatMap(([name, { recoverySeconds: seconds }]) => {
    if (seconds === undefined) return [];
    if (seconds === null) return `After stage ${name}, the server had not recovered when the run ended.`;
    return `After stage ${name}, the server recovered ${seconds === 0 ? "at once" : `in ${seconds} s`}.`;
  });
}

export function checkName({ threshold, run }: Check): string {
  return run ? `${threshold} in run ${run}` : threshold;
}

export function distributionRows(summary: Summary): Rows {
  const named: [string, Distribution][] = [
    ["Input to ack, ms", summary.inputAckMs],
    ["Press to effect, ms", summary.pressToEffectMs],
    ["Patch gap, ms", summary.patchGapMs],
    ["Join, ms", summary.joinMs],
    ["Reconnect, ms", summary.reconnectMs],
    ["Ticks a second", summary.tickRate],
    ["Bytes a second, down", summary.bytesDownPerSecond],
    ["Bytes a second, up", summary.bytesUpPerSecond],
  ];
  const columns = ["min", "mean", "p50", "p90", "p99", "max"] as const;
  return [
    ["", ...columns],
    ...named.filter(([, { count }]) => count > 0).map(([name, of]) => [name, ...columns.map((at) => figure(of[at]))]),
  ];
}

export function countRows(summary: Summary): Rows {
  const row = (name: string, ...parts: [number, string, "always"?][]): string[] => [
    name,
    parts
      .filter(([count, , always]) => count > 0 || always)
      .map(([count, what]) => `${figure(count)} ${what}`)
      .join(", "),
  ];
  return [
    row("Joins", [summary.joined, "made", "always"], [summary.joinFailures, "failed", "always"]),
    row(
      "Connections",
      [summary.dropped, "dropped", "always"],
      [summary.cuts, "cut on purpose"],
      [summary.reconnects, "back in their seats"],
      [summary.reconnectFailures, "never got back"],
    ),
    row(
      "Inputs",
      [summary.inputsSent, "sent", "always"],
      [summary.inputsUnacked, "never acknowledged", "always"],
      [summary.inputsLostToCuts, "lost in cuts"],
      [summary.badFramesSent, "bad frames"],
    ),
    summary.swaps === 0
      ? []
      : ["Swaps", `${figure(summary.swaps)} tried, ${percent(summary.refusedSwapShare)} refused`],
    row("Checksums", [summary.checksums, "compared", "always"], [summary.desyncs, "desyncs", "always"]),
    // Misbehaving bots leave the counting of raids to their teammates.
    summary.raidsStarted === 0
      ? []
      : row(
          "Raids",
          [summary.raidsStarted, "started", "always"],
          [summary.raidsFinished, "finished", "always"],
          [summary.raidsWon, "won", "always"],
          [summary.raidsResumed, "resumed after a restart or a move"],
        ),
    ["Players' time", `${percent(summary.waitingShare)} waiting, ${percent(summary.downedShare)} downed`],
  ].filter((cells) => cells.length > 0);
}

const TROUBLE_NAMES: Record<CauseList, string> = {
  joinFailures: "failed join",
  dropped: "drop",
  reconnectFailures: "failed reconnection",
};

/** Each kind of failure, the commonest first, with its cause and its remedy. */
export function troubleRows({ causes, joined }: Summary): Rows {
  // Don't blame the proxy if any socket connected.
  const explain = (cause: string): string =>
    explainCause(cause === "noWebSocket" && joined > 0 ? "someWebSockets" : cause);
  return CAUSE_LISTS.flatMap((list) =>
    Object.entries(causes[list])
      .sort(([, a], [, b]) => b - a)
      .map(([cause, n]) => [`${figure(n)} ${TROUBLE_NAMES[list]}${n === 1 ? "" : "s"}`, explain(cause)]),
  );
}

export function generatorRows({ generators }: Results): Rows {
  return [
    ["Generator", "CPU %", "loop busy %", "lag p99, ms", "lag max, ms"],
    ...generators.map(({ name, cpuPercent, busyPercent, lagMs }) => [
      name,
      ...[cpuPercent.mean, busyPercent.mean, lagMs.p99, lagMs.max].map(figure),
    ]),
  ];
}

export function levelRows({ capacity, server }: Results): Rows {
  const own = ["tickMeanMs", "loopPercent", "cpuPercent", "memoryMb"] as const;
  return [
    ["Clients", "ack p99, ms", "ticks a second", ...(server ? ["tick, ms", "loop %", "CPU %", "MB"] : []), "verdict"],
    ...(capacity?.levels ?? []).map((level) => [
      ...[level.clients, level.inputAckP99Ms, level.tickRate].map(figure),
      ...(server ? own.map((name) => figure(level.server?.[name])) : []),
      VERDICT_WORDS[level.verdict],
    ]),
  ];
}

export const NO_METRICS =
  "For the server's tick time, loop use and memory, pass its server.metricsToken as --metrics-token.";

export function serverRows(results: Results): Rows {
  const { server, recording } = results;
  if (!server) return [];
  const own = ["cpuPercent", "loopPercent", "tickMeanMs", "tickP99Ms", "memoryMb", "memoryGrowthMbPerMinute"] as const;
  return [
    ["Server", "CPU %", "loop busy %", "tick mean, ms", "tick p99, ms", "peak MB", "MB a minute"],
    [recording.serverVersion ?? "", ...own.map((name) => figure(server[name]))],
    ...stagesIn(results).map(([stage, of]) => [`Stage ${stage}`, ...own.map((name) => figure(of.server?.[name]))]),
  ];
}

export function moment(iso: string): string {
  return `${iso.slice(0, 16).replace("T", " ")} UTC`;
}

export function describeBaseline({ file, startedAt, serverVersion }: Comparison): string {
  return `${file}, from ${moment(startedAt)}${serverVersion ? ` on version ${serverVersion}` : ""}`;
}

export function describeDifferences({ differences }: Comparison): string {
  const each = differences.map(({ setting, before, now }) => `${setting} was ${before} and is ${now}`);
  return each.length > 0 ? `The settings differ, so a change may not be the server's: ${each.join("; ")}.` : "";
}

export function changeRows({ figures }: Comparison): Rows {
  const words = { same: "within noise", better: "better", worse: "WORSE", unjudged: "not judged" };
  return [
    ["", "baseline", "now", "change", "noise", ""],
    ...figures.map(({ figure: name, before, now, noise, outcome }) => [
      name,
      figure(before),
      figure(now),
      `${now > before ? "+" : ""}${figure(now - before)}`,
      `±${figure(noise)}`,
      words[outcome],
    ]),
  ];
}

export function thresholdValue(value: number | null): string {
  if (value === null) return "nothing measured";
  // A share can miss its limit at 0.004.
  return Math.abs(value) < 1 ? String(value) : figure(value);
}
