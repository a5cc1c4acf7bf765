import { type Logger, pino } from "pino";
import { prettyFactory } from "pino-pretty";
import type { ServerSettings } from "../settings/index.ts";

/** Lines wait here while whatever reads the log is stuck. Past this they are dropped, so that no tick ever waits. */
const MAX_WAITING_BYTES = 16 * 1024 * 1024;

export function isReadByPerson({ format }: ServerSettings["log"]): boolean {
  return format === "text" || (format === "auto" && process.stdout.isTTY === true);
}

export function createLog(settings: ServerSettings["log"], output: NodeJS.WriteStream = process.stdout): Logger {
  const format = isReadByPerson(settings)
    ? prettyFactory({
        colorize: output.isTTY === true && output.hasColors(),
        ignore: "pid,hostname",
        singleLine: true,
        translateTime: "SYS:HH:MM:ss",
      })
    : (line: string): string => line;
  const write = (line: string): void => {
    if (output.writable && output.writableLength < MAX_WAITING_BYTES) output.write(format(line));
  };
  return pino(
    { level: settings.level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    { write },
  );
}
