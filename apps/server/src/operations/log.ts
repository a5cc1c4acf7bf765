import pTimeout from "p-timeout";
import { type Logger, pino } from "pino";
import { prettyFactory } from "pino-pretty";
import type { ServerSettings } from "../settings/index.ts";
import { LogWriter } from "./log-writer.ts";

const FLUSH_DEADLINE_MS = 2000;

type Output = NodeJS.WriteStream & { fd?: number; _handle?: { setBlocking?(blocking: boolean): void } };

const writers = new WeakMap<Logger, LogWriter>();

export function isReadByPerson({ format }: ServerSettings["log"]): boolean {
  return format === "text" || (format === "auto" && process.stdout.isTTY === true);
}

export function createLog(settings: ServerSettings["log"], output: Output = process.stdout): Logger {
  const format = isReadByPerson(settings)
    ? prettyFactory({
        colorize: output.isTTY === true && output.hasColors(),
        ignore: "pid,hostname,event",
        singleLine: true,
        translateTime: "SYS:HH:MM:ss",
      })
    : (line: string): string => line;
  // Node makes a terminal's writes block, and a thread that is stuck in one would keep the process from exiting.
  if (output.isTTY) output._handle?.setBlocking?.(false);
  const tellOfDropped = (dropped: number): void =>
    log.warn({ dropped }, "Lines of this log were dropped while its output was stuck or failing");
  const writer = output.fd === undefined ? undefined : new LogWriter(output.fd, tellOfDropped);
  const log: Logger = pino(
    { level: settings.level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    { write: (line) => void (writer ?? output).write(format(line)) },
  );
  if (writer) writers.set(log, writer);
  return log;
}

export function droppedLines(log: Logger): number {
  return writers.get(log)?.droppedTotal ?? 0;
}

/** Call before the process exits. It gives up on an output that is stuck. */
export async function flushLog(log: Logger): Promise<void> {
  await pTimeout(Promise.resolve(writers.get(log)?.flush()), {
    milliseconds: FLUSH_DEADLINE_MS,
    fallback: () => undefined,
  });
}
