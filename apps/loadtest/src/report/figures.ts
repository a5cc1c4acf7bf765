// The wording and the tables that the terminal and the page share.
import type { Distribution } from "../measure/histogram.ts";
import { CAUSE_LISTS, type CauseList } from "../measure/tally.ts";
import type { Plan } from "../plan/plan.ts";
import { printable } from "../printable.ts";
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

function describePlan(plan: Plan): string {
  const { delayMs, jitterMs, stallEverySeconds, stallSeconds, cutEverySeconds, share } = plan.network;
  const network = [
    delayMs > 0 && `${delayMs}${jitterMs > 0 ? ` ± ${jitterMs}` : ""} ms added`,
    stallEverySeconds > 0 && `a ${stallSeconds} s stall every ${stallEverySeconds} s`,
    cutEverySeconds > 0 && `a cut every ${cutEverySeconds} s`,
  ].filter(Boolean);
  return [
    plan.scenario === "capacity"
      ? `capacity search up to ${figure(plan.clients)} clients in steps of ${plan.stepClients}`
      : `${plan.scenario}, ${figure(plan.clients)} ${plan.clients === 1 ? "client" : "clients"}`,
    plan.mode !== "raid" && plan.mode,
    plan.pacts.length > 0 && `pacts ${printable(plan.pacts.join(", "))}`,
    plan.spectators > 0 && `${figure(plan.spectators)} spectators`,
    plan.staySeconds > 0 && `parties stay ${plan.staySeconds} s`,
    network.length > 0 && `${network.join(", ")}${share < 1 ? ` for ${figure(share * 100)}%` : ""}`,
    plan.misbehavingShare > 0 && `${figure(plan.misbehavingShare * 100)}% misbehaving`,
    plan.mix && "mixing with people",
  ]
    .filter(Boolean)
    .join(", ");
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

export function serverRows({ server, recording }: Results): Rows {
  if (!server) return [];
  const { cpuPercent, loopPercent, tickMeanMs, tickP99Ms, memoryMb } = server;
  return [
    ["Server", "CPU %", "loop busy %", "tick mean, ms", "tick p99, ms", "peak MB"],
    [recording.serverVersion ?? "", ...[cpuPercent, loopPercent, tickMeanMs, tickP99Ms, memoryMb].map(figure)],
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
  return value === null ? "nothing measured" : figure(value);
}
