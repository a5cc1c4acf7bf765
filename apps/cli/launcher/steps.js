import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { withLock } from "./lock.js";
import { root } from "./places.js";

/** A failure whose message says all that the user needs. */
export class SetupError extends Error {}

/**
 * Runs a set-up command, and fails with the cause unless it succeeds. All that it prints goes to standard error, which
 * keeps `--json` output clean.
 * @param {string} name what a failure calls it
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function runStep(name, command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
    // Stop the child with this process. Otherwise it would go on writing to folders that no lock protects any more.
    const stop = (/** @type {NodeJS.Signals} */ signal) => {
      child.kill(signal);
      process.kill(process.pid, signal);
    };
    const finish = (/** @type {string} */ failure) => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      if (failure) reject(new SetupError(`${name} ${failure}.`));
      else resolve();
    };
    process.once("SIGTERM", stop).once("SIGINT", stop);
    child.once("error", (/** @type {NodeJS.ErrnoException} */ { code, message }) =>
      finish(`could not start: ${code === "ENOENT" ? `${command} was not found` : message}`),
    );
    child.once("exit", (code, signal) => {
      if (signal) finish(`was ended by ${signal}`);
      else finish(code === 0 ? "" : `failed with exit code ${code}; its output is above`);
    });
  });
}

/**
 * Tries each way to get a program, and returns the first path that one gives. If all fail, the error lists why each
 * did.
 * @param {string} advice the failure's first line
 * @param {(() => Promise<string>)[]} ways
 * @returns {Promise<string>}
 */
export async function firstThatWorks(advice, ways) {
  const lines = [advice];
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      lines.push(`  ${error.message}`);
    }
  }
  throw new SetupError(lines.join("\n"));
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
 * Runs `work`, unless it last ran with the same input files and its `product` still exists. The `stamp` file records
 * that run.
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
    if (!existsSync(product)) throw new SetupError(`Set-up ran, but did not make ${product}.`);
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, print);
  });
}

/**
 * Hashes the files' names and contents. Their times would not do, since git and copying change those.
 * @param {string[]} files
 * @returns {string}
 */
function fingerprint(files) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of files.toSorted()) hash.update(`\0${relative(root, file)}\0`).update(readFileSync(file));
  return hash.digest("hex");
}
