import { MAY_LEAK, OUT_OF_MEMORY } from "@matchblade/loadtest/out-of-memory";
import { followParent, runInForeground } from "../../launcher/relay.js";
import { ExitCode, Failure } from "../exit.ts";

/** Is set in the child, and says whether the parent's standard error is a terminal. */
const PARENT_IS_TTY = "BRAIN_PARENT_IS_TTY";
const START_OF_DUMP = /\s*(<--- Last few GCs|FATAL ERROR: |#\s+# Fatal )/;

/** A process cannot catch its own lack of memory. So this runs the whole command again, and the child does the work. */
export async function inChildProcess(brain: string, work: () => Promise<void>): Promise<void> {
  if (process.env[PARENT_IS_TTY]) {
    followParent();
    process.stderr.isTTY = process.env[PARENT_IS_TTY] === "true";
    return work();
  }
  process.env[PARENT_IS_TTY] = String(process.stderr.isTTY);
  let dump = "";
  const { code, signal } = await runInForeground(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    lifeline: true,
    onErrorText(text: string): void {
      const start = dump ? 0 : text.search(START_OF_DUMP);
      process.stderr.write(start < 0 ? text : text.slice(0, start));
      if (start >= 0) dump += text.slice(start);
    },
  });
  // When the machine's memory runs out before V8's limit, the system kills the process.
  if (signal === "SIGKILL" || (code !== 0 && OUT_OF_MEMORY.test(dump))) {
    const what = signal === "SIGKILL" ? "was killed, perhaps for lack of memory" : "ran out of memory";
    throw new Failure(`The simulation ${what}. The brain ${brain} ${MAY_LEAK}`);
  }
  process.stderr.write(dump);
  if (signal) process.kill(process.pid, signal);
  process.exitCode = code ?? ExitCode.Failure;
}
