import { styleText } from "node:util";
import { figure, percent } from "../report/figures.ts";
import { alignRows, joinBlocks, tableLines, verdictLine } from "../report/terminal.ts";
import type { BenchResults } from "./bench.ts";
import type { HotSpot } from "./hot-spots.ts";
import type { Idle } from "./idle.ts";
import type { Soak } from "./soak.ts";
import type { ServerSummary, Target } from "./summary.ts";
import { SERVERS, type TrialFigures } from "./trial.ts";

/** A name, the figure, what to multiply it by, and whether only the game has it. */
const ROWS: [string, keyof TrialFigures, number, "game"?][] = [
  ["CPU per client per tick, µs", "cpuMicrosPerClientTick", 1],
  ["CPU, % of a core", "cpuPercent", 1],
  ["Of which in the kernel, %", "systemShare", 100],
  ["Bytes a second to a client", "bytesPerClientPerSecond", 1],
  ["Bytes a second from a client", "bytesUpPerClientPerSecond", 1],
  ["Input to ack, median, ms", "inputAckP50Ms", 1],
  ["Input to ack, p99, ms", "inputAckP99Ms", 1],
  ["Key press to effect, median, ms", "pressToEffectP50Ms", 1],
  ["Heap per added raid, kB", "memoryBytesPerRaid", 0.001],
  ["Resident per added raid, kB", "residentBytesPerRaid", 0.001],
  ["Ticks a second", "tickRate", 1],
  ["Time in a lobby, %", "lobbyShare", 100, "game"],
  ["Time downed, %", "downedShare", 100, "game"],
  ["Age of the raids, s", "raidAgeSeconds", 1, "game"],
  ["Generator CPU, % of a core", "generatorCpuPercent", 1],
  ["Generator busy, %", "generatorBusyPercent", 1],
  ["Generator lag, p99, ms", "generatorLagP99Ms", 1],
];

function summaryLines(columns: [string, ServerSummary][]): string[] {
  if (columns.length === 0) return [];
  const cell = ({ spread }: ServerSummary, name: keyof TrialFigures, scale: number): string => {
    const [middle, least, most] = [spread[name].median, spread[name].min, spread[name].max].map((n) =>
      figure(n * scale),
    );
    return least === most ? middle : `${middle} (${least}–${most})`;
  };
  return tableLines([
    ["Median (least–most)", ...columns.map(([title]) => title)],
    ...ROWS.map(([label, name, scale, only]) => [
      label,
      ...columns.map(([title, summary]) => (only && !title.startsWith(only) ? "" : cell(summary, name, scale))),
    ]),
    [
      "Rounds that count",
      ...columns.map(([, { rounds, voidRounds }]) => `${rounds}${voidRounds ? `, ${voidRounds} void` : ""}`),
    ],
  ]);
}

function targetLines(targets: Target[]): string[] {
  const lines = alignRows(
    targets.map(({ name, value, range, unit, bound, limit, met }) => [
      name,
      `${figure(Number.isFinite(value) ? value : null)} ${unit}${range ? ` (${range.map(figure).join("–")})` : ""}`,
      met === null ? "not judged" : `${bound} ${figure(limit)}`,
    ]),
    true,
  );
  const marks = { true: styleText("green", "✓"), false: styleText("red", "✗"), null: styleText("yellow", "?") };
  return targets.map(({ met }, i) => `  ${marks[`${met}`]}${lines[i].slice(1)}`);
}

function soakLines(soak: Soak | undefined): string[] {
  if (!soak) return [];
  const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;
  return [
    `  Soak of ${soak.seconds} s: ${figure(soak.raidsStarted)} raids started and ${figure(soak.raidsFinished)} played to their end.`,
    `  Live heap ${megabytes(soak.earlyHeapBytes)} after warm-up and ${megabytes(soak.lateHeapBytes)} at the end; ` +
      `resident ${megabytes(soak.samples.at(-1)?.residentBytes ?? 0)}.${soak.void ? ` Void, because ${soak.void}.` : ""}`,
  ];
}

function idleLines(idle: Idle | undefined): string[] {
  if (!idle) return [];
  const { median, min, max } = idle.cpuPercent;
  return [
    `  ${figure(idle.lobbies)} idle lobbies took ${figure(median)}% of a core (${figure(min)}–${figure(max)}).` +
      (idle.void ? ` Void, because ${idle.void}.` : ""),
  ];
}

function hotSpotLines(title: string, spots: HotSpot[] = []): string[] {
  const rows = spots.filter(({ share }) => share >= 0.002).map(({ name, share }) => [name, percent(share)]);
  return tableLines([[title, "self time"], ...rows]);
}

export function renderBench(results: BenchResults): string {
  const { machine, clients, seconds, warmUpSeconds, rounds } = results;
  return joinBlocks([
    [
      styleText("bold", `${clients} clients; ${rounds} × ${seconds} s after ${warmUpSeconds} s of play`) +
        (results.interrupted ? " (interrupted)" : ""),
      `${machine.cpu}, ${machine.cores} cores, ${machine.system}, Node ${machine.node}; ` +
        `load average ${figure(machine.loadAtStart)} at the start`,
      ...(results.loadsPassedOver ?? []).map((load) => `Not ${load.clients} clients, because ${load.void}.`),
    ],
    summaryLines(
      SERVERS.flatMap((server): [string, ServerSummary][] => (results[server] ? [[server, results[server]]] : [])),
    ),
    summaryLines((results.scaling ?? []).map((summary) => [`game × ${summary.clients}`, summary])),
    soakLines(results.soak),
    idleLines(results.idle),
    hotSpotLines("Main thread, by package", results.profile?.packages),
    hotSpotLines("Main thread, by function", results.profile?.functions),
    targetLines(results.targets),
    results.verdict ? [verdictLine(results.verdict, results.reason ?? "")] : [],
  ]);
}
