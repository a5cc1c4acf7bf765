/** The thread that makes one backup. It posts the outcome, or the failure. */
import { mkdirSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { backUp } from "../database/backup.ts";
import { existingDatabaseFile } from "../database/data-folder.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";

const { dataDir, file, bytesToLeave } = workerData as { dataDir: string; file: string; bytesToLeave: number };

function requireRoom(): void {
  const needed = statSync(existingDatabaseFile(dataDir)).size + bytesToLeave;
  mkdirSync(dirname(file), { recursive: true });
  const { bavail, bsize } = statfsSync(dirname(file));
  if (bavail * bsize < needed)
    throw new Error(`The disk of ${dirname(file)} needs ${Math.ceil(needed / 1024 / 1024)} MB free.`);
}

try {
  if (bytesToLeave > 0) requireRoom();
  parentPort?.postMessage(backUp(dataDir, file));
} catch (error) {
  parentPort?.postMessage({ failure: causeOf(error), needsOperator: error instanceof StorageError });
}
