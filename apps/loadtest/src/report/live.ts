import { styleText } from "node:util";
import { createLogUpdate } from "log-update";
import { latenessOf, saturationOf } from "../measure/strain.ts";
import type { Progress } from "../swarm/run.ts";
import { clock, figure } from "./figures.ts";

export interface LiveView {
  show(progress: Progress): void;
  /** Takes the view off a terminal, to make way for the summary. */
  clear(): void;
}

const BAR_CELLS = 30;
const SPARKS = "▁▂▃▄▅▆▇█";
const SPARK_SECONDS = 24;
const PLAIN_EVERY_SECONDS = 5;

function sparkline(values: readonly (number | null)[]): string {
  const top = Math.max(100, ...values.map((value) => value ?? 0));
  return values.map((value) => (value === null ? " " : SPARKS[Math.round((value / top) * 7)])).join("");
}

function panel(progress: Progress, recentAcks: readonly (number | null)[], stream: NodeJS.WriteStream): string {
  const { now, counts, strain } = progress;
  const paint = (style: Parameters<typeof styleText>[0], text: string): string => styleText(style, text, { stream });
  const fault = (count: number, what: string): string => paint(count > 0 ? "red" : "dim", `${figure(count)} ${what}`);
  const row = (name: string, ...parts: string[]): string => `  ${paint("dim", name.padEnd(14))}${parts.join("   ")}`;
  const done = Math.min(BAR_CELLS, Math.round((progress.seconds / progress.plannedSeconds) * BAR_CELLS));
  const saturation = saturationOf(strain);
  return [
    `${paint("cyan", "█".repeat(done))}${paint("dim", "░".repeat(BAR_CELLS - done))}  ` +
      `${clock(progress.seconds)} of ${clock(progress.plannedSeconds)}  ${paint("bold", progress.stage)}`,
    "",
    row(
      "Players",
      `${figure(progress.players)} of ${figure(progress.wantedPlayers)}`,
      ...(progress.spectators > 0 ? [`${figure(progress.spectators)} spectators`] : []),
    ),
    row(
      "Input to ack",
      `p50 ${figure(now.inputAckMs.p50).padStart(4)} ms`,
      `p99 ${figure(now.inputAckMs.p99).padStart(4)} ms`,
      paint("cyan", sparkline(recentAcks)),
    ),
    row("Server", `${figure(now.tickRate.mean)} ticks/s`, `longest gap ${figure(now.patchGapMs.max)} ms`),
    row(
      "Each client",
      `${figure(now.bytesPerClientPerSecond)} B/s down`,
      `${figure(now.bytesUpPerClientPerSecond)} up`,
    ),
    row("Raids", `${counts.raidsStarted} started`, `${counts.raidsFinished} finished`, `${counts.raidsWon} won`),
    row(
      "Faults",
      fault(counts.joinFailures, "failed joins"),
      fault(counts.dropped, "drops"),
      fault(counts.desyncs, "desyncs"),
      fault(counts.inputsUnacked, "lost inputs"),
    ),
    row(
      "Generator",
      `CPU ${figure(strain.cpuPercent.max)}%`,
      `lag p99 ${figure(strain.lagMs.p99)} ms`,
      ...(saturation
        ? [paint("yellow", latenessOf(strain).cause === "busy" ? "too busy to keep up" : "starved of CPU")]
        : []),
    ),
    "",
    paint("dim", "  Ctrl-C stops and reports."),
  ].join("\n");
}

function plainLine({ seconds, stage, players, wantedPlayers, now, counts, strain }: Progress): string {
  return [
    `${clock(seconds)} ${stage}: ${players}/${wantedPlayers} players`,
    `ack p50 ${figure(now.inputAckMs.p50)} p99 ${figure(now.inputAckMs.p99)} ms`,
    `${figure(now.tickRate.mean)} ticks/s`,
    `${counts.joinFailures} failed joins, ${counts.dropped} drops, ${counts.reconnects} reconnects, ${counts.desyncs} desyncs`,
    `generator CPU ${figure(strain.cpuPercent.max)}%`,
  ].join(" | ");
}

/** A panel that redraws itself on a terminal; elsewhere a line now and then, and at each new stage. */
export function liveView(stream: NodeJS.WriteStream): LiveView {
  if (!stream.isTTY || process.env.TERM === "dumb") {
    let stage = "";
    return {
      show(progress) {
        const isDue = progress.seconds % PLAIN_EVERY_SECONDS === 0 || progress.stage !== stage;
        stage = progress.stage;
        if (isDue) stream.write(`${plainLine(progress)}\n`);
      },
      clear: () => undefined,
    };
  }
  // The cursor stays visible: hiding it takes a signal handler, which would compete with the run's own.
  const redraw = createLogUpdate(stream, { showCursor: true });
  const recentAcks: (number | null)[] = [];
  return {
    show(progress) {
      if (recentAcks.push(progress.now.inputAckMs.p99) > SPARK_SECONDS) recentAcks.shift();
      redraw(panel(progress, recentAcks, stream));
    },
    clear: () => redraw.clear(),
  };
}
