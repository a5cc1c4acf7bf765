import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { withLock } from "./lock.js";
import { root } from "./places.js";

/** A failure whose message says all that the user needs. */
export class SetupError extends Error {}

/**
 * Runs a set-up command. All that it prints goes to standard error, which keeps `--json` output clean.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<boolean>} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  return new Promise((resolve) => {
    const child = spawn(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
    // Otherwise it would go on writing into folders whose lock died with this process.
    const stop = (/** @type {NodeJS.Signals} */ signal) => {
      child.kill(signal);
      process.kill(process.pid, signal);
    };
    const finish = (/** @type {boolean} */ succeeded) => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve(succeeded);
    };
    process.once("SIGTERM", stop).once("SIGINT", stop);
    child.once("error", () => finish(false)).once("exit", (code) => finish(code === 0));
  });
}

/**
 * Every source file in a folder and below. Tests and build output are left out: they change no build.
 * @param {string} folder
 * @returns {string[]}
 */
export function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|dist|testing|\..*|.*\.test\.ts)$/.test(entry.name)) return [];
    return entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : [join(folder, entry.name)];
  });
}

/**
 * Does a step unless it was done before with the same inputs and its product is still there.
 * @param {{ stamp: string, product: string, inputs?: () => string[] }} step
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function whenChanged({ stamp, product, inputs = () => [] }, work) {
  const isCurrent = (/** @type {string} */ print) =>
    existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === print;
  if (isCurrent(fingerprint(inputs()))) return;
  await withLock(`${stamp}.lock`, async () => {
    const print = fingerprint(inputs());
    if (isCurrent(print)) return;
    rmSync(stamp, { force: true });
    await work();
    if (!existsSync(product)) throw new SetupError(`Set-up ran, but did not make ${product}`);
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, print);
  });
}

/**
 * By content, since git and copies change file times.
 * @param {string[]} files
 * @returns {string}
 */
function fingerprint(files) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of files.toSorted()) hash.update(`\0${relative(root, file)}\0`).update(readFileSync(file));
  return hash.digest("hex");
}
