/** The thread that makes one scheduled backup. A failure ends it with that error. */
import { mkdirSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { workerData } from "node:worker_threads";
import { backUp } from "../database/backup.ts";
import { existingDatabaseFile } from "../database/data-folder.ts";

/** A backup must never be what fills the journal's disk. */
const ROOM_TO_LEAVE_BYTES = 256 * 1024 * 1024;

const { dataDir, file } = workerData as { dataDir: string; file: string };
const needed = statSync(existingDatabaseFile(dataDir)).size + ROOM_TO_LEAVE_BYTES;
mkdirSync(dirname(file), { recursive: true });
const { bavail, bsize } = statfsSync(dirname(file));
if (bavail * bsize < needed)
  throw new Error(`The disk of ${dirname(file)} needs ${Math.ceil(needed / 1024 / 1024)} MB free.`);
backUp(dataDir, file);
