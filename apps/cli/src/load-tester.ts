import { access, constants, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { ExitCode, Failure, UsageError } from "./exit.ts";
import { onSignal } from "./signals.ts";

export const EXIT_CODES = { pass: ExitCode.Success, fail: ExitCode.ThresholdMissed, none: ExitCode.Failure };

/** Call before a run, so that an hour's results are not lost to a mistyped folder. */
export async function checkWritable(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing?.isDirectory()) throw new UsageError(`${file} is a folder. Give the name of a file.`);
  await access(existing ? file : `${dirname(resolve(file))}/`, constants.W_OK).catch((error) => {
    const why = error.code === "ENOENT" ? "its folder does not exist" : error.message;
    throw new UsageError(`Cannot write ${file}: ${why}.`);
  });
}

/** The first Ctrl-C aborts the signal, and the second stops at once. The load tester's errors become the command's. */
export async function underLoadTester<T>(work: (interrupt: AbortSignal) => Promise<T>): Promise<T> {
  const interrupt = new AbortController();
  const stopListening = onSignal(["SIGINT", "SIGTERM", "SIGHUP"], () => {
    if (interrupt.signal.aborted) process.exit(ExitCode.Failure);
    interrupt.abort();
  });
  const { BadRequest, CannotRun } = await import("@matchblade/loadtest");
  try {
    return await work(interrupt.signal);
  } catch (error) {
    if (error instanceof BadRequest) throw new UsageError(error.message);
    throw error instanceof CannotRun ? new Failure(error.message) : error;
  } finally {
    stopListening();
  }
}
