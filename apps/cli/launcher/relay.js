import { spawn } from "node:child_process";
import { constants } from "node:os";
import { isWindows } from "./places.js";

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", isWindows ? "SIGBREAK" : "SIGQUIT"];
const LIFELINE = "MATCHBLADE_LIFELINE";
/**
 * This variable tells a process that its parent forwards signals. A signal to the whole process group, such as Ctrl-C,
 * then arrives twice. The command's `onSignal` reads it, and ignores the second copy.
 */
const ECHOES = "MATCHBLADE_SIGNAL_ECHOES";
/** Two signals this far apart count as two for `onSignal`, and not as one signal and its forwarded copy. */
const SPACING_MS = 500;

/** @typedef {{ code: number | null, signal: NodeJS.Signals | null }} Ending */

/**
 * Runs a program on this terminal and passes signals on to it. With `lifeline`, it cannot outlive this process.
 * `onErrorText` takes its standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, lifeline?: boolean, onErrorText?: (text: string) => void }} [options]
 * @returns {Promise<Ending>}
 */
export function runInForeground(program, args, { cwd, lifeline = false, onErrorText } = {}) {
  const child = spawn(program, args, {
    cwd,
    stdio: ["inherit", "inherit", onErrorText ? "pipe" : "inherit", lifeline ? "ipc" : "ignore"],
    env: lifeline ? { ...process.env, [LIFELINE]: "1" } : process.env,
  });
  if (onErrorText) child.stderr?.setEncoding("utf8").on("data", onErrorText);
  /** @type {Map<NodeJS.Signals, number>} */
  const passedMs = new Map();
  const pass = (/** @type {NodeJS.Signals} */ signal) => {
    // A Windows console signals every process itself, and there `kill` would end the child with no chance to clean up.
    if (isWindows) return;
    // If nothing forwards signals to this process, a quick repeat came from the user. Delay it, so that the child does
    // not take it for a copy of the first.
    const earliestMs = process.env[ECHOES] ? 0 : (passedMs.get(signal) ?? -SPACING_MS) + SPACING_MS;
    const dueMs = Math.max(performance.now(), earliestMs);
    passedMs.set(signal, dueMs);
    setTimeout(() => child.kill(signal), Math.max(0, dueMs - performance.now()));
  };
  for (const signal of SIGNALS) process.on(signal, pass);
  return new Promise((resolve, reject) => {
    child.once("error", reject).once("close", (code, signal) => {
      for (const each of SIGNALS) process.off(each, pass);
      resolve({ code, signal });
    });
  });
}

/**
 * Ends this process the way that its child ended.
 * @param {Ending} ending
 * @returns {never}
 */
export function endAs({ code, signal }) {
  if (signal) process.kill(process.pid, signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}

/**
 * Makes this process end when its parent does, for the cases where the parent cannot forward the signal that ended it.
 * @returns {void}
 */
export function followParent() {
  if (process.env[LIFELINE]) {
    delete process.env[LIFELINE];
    process.env[ECHOES] = "1";
    const die = () => process.kill(process.pid, "SIGKILL");
    if (!process.connected) die();
    process.once("disconnect", die).channel?.unref();
  } else if (!isWindows && /launcher\/\w+\.js/.test(process.env.npm_lifecycle_script ?? "")) {
    process.env[ECHOES] = "1";
    // npm passes SIGTERM to the shell that runs its script, and Debian's shell dies without passing it on.
    watchShell();
  }
  delete process.env.npm_lifecycle_script;
}

/** @returns {void} */
function watchShell() {
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 50).unref();
}
