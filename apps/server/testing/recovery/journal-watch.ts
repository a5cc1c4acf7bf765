/** A thread that reads a server's SQLite journal from outside. It answers a message with the longest wait for a new row. */
import { DatabaseSync } from "node:sqlite";
import { parentPort, workerData } from "node:worker_threads";

const POLL_MS = 5;

const newest = new DatabaseSync(workerData, { readOnly: true, timeout: 5000 }).prepare(
  "select max(serial) as serial from journal",
);
let seen = { serial: undefined as unknown, atMs: performance.now() };
let longestMs = 0;

setInterval(() => {
  const serial = newest.get()?.serial;
  longestMs = Math.max(longestMs, performance.now() - seen.atMs);
  if (serial !== seen.serial) seen = { serial, atMs: performance.now() };
}, POLL_MS);

parentPort?.on("message", () => {
  parentPort?.postMessage(longestMs);
  longestMs = 0;
});
