import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 100;
// No set-up step takes this long. An older lock was left before a reboot, so its process id may now be another
// program's.
const STALE_MS = 20 * 60_000;

/**
 * Runs `work` while no other process holds the same lock file.
 * @template T
 * @param {string} file
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true });
  let told = false;
  while (!tryTake(file)) {
    if (isAbandoned(file, STALE_MS)) {
      clearAbandoned(file);
    } else if (!told) {
      process.stderr.write(`matchblade: waiting for another set-up to finish (${file})\n`);
      told = true;
    }
    await sleep(POLL_MS);
  }
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function tryTake(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Removes a dead process's lock. A second lock guards this, or one of two waiters could remove the lock that the other
 * has just taken.
 * @param {string} file
 * @returns {void}
 */
function clearAbandoned(file) {
  const clearing = `${file}.clearing`;
  if (tryTake(clearing)) {
    if (isAbandoned(file, STALE_MS)) rmSync(file, { force: true });
    rmSync(clearing, { force: true });
  } else if (isAbandoned(clearing, 5_000)) {
    rmSync(clearing, { force: true });
  }
}

/**
 * @param {string} file
 * @param {number} staleMs
 * @returns {boolean}
 */
function isAbandoned(file, staleMs) {
  try {
    const ageMs = Date.now() - statSync(file).mtimeMs;
    const holder = Number(readFileSync(file, "utf8"));
    // The file is empty for a moment between its creation and the write.
    if (!holder) return ageMs > 2_000;
    process.kill(holder, 0);
    return ageMs > staleMs;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}
