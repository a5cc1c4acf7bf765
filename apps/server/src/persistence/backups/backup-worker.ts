/** The thread that makes one backup. It posts the file and its size, or throws. */
import { mkdirSync, statSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { existingDatabaseFile } from "../database/data-folder.ts";
import { backUp } from "./backup.ts";
import { freeBytes, rotateBackups } from "./rotation.ts";
import { type BackupSettings, backupFolder, newBackupFile, scheduledBackups } from "./scheduled-backups.ts";

export type BackupJob = { dataDir: string } & ({ file: string } | { schedule: BackupSettings });

/** `removedEarly` counts the older backups that went for their size. */
export type BackupMade = ReturnType<typeof backUp> & { removedEarly?: number };

/** A scheduled backup must never be what fills the journal's disk. */
const BYTES_TO_LEAVE = 256 * 1024 * 1024;

function backUpAndRotate(dataDir: string, settings: BackupSettings): BackupMade {
  const folder = backupFolder(dataDir, settings.folder);
  const needed = statSync(existingDatabaseFile(dataDir)).size + BYTES_TO_LEAVE;
  mkdirSync(folder, { recursive: true });
  // Older backups may be what leaves no room for this one.
  const removedFirst = freeBytes(folder) < needed ? rotateBackups(dataDir, settings) : 0;
  if (freeBytes(folder) < needed)
    throw new Error(`The disk of ${folder} needs ${Math.ceil(needed / 2 ** 20)} MB free.`);

  const [newest] = scheduledBackups(dataDir, settings.folder);
  const made = backUp(dataDir, newBackupFile(folder), (newest?.serial ?? 0) + 1);
  return { ...made, removedEarly: removedFirst + rotateBackups(dataDir, settings) };
}

const job: BackupJob = workerData;
parentPort?.postMessage("file" in job ? backUp(job.dataDir, job.file) : backUpAndRotate(job.dataDir, job.schedule));
