/** The thread that makes one backup. It posts the file and its size, or throws. */
import { mkdirSync, rmSync, statfsSync, statSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { damagedDatabases, existingDatabaseFile } from "../database/data-folder.ts";
import { backUp } from "./backup.ts";
import { type BackupSettings, backupFolder, newBackupFile, scheduledBackups } from "./scheduled-backups.ts";

export type BackupJob = { dataDir: string } & ({ file: string } | { schedule: BackupSettings });

/** A scheduled backup must never be what fills the journal's disk. */
const BYTES_TO_LEAVE = 256 * 1024 * 1024;

function backUpAndRotate(dataDir: string, settings: BackupSettings): ReturnType<typeof backUp> {
  const folder = backupFolder(dataDir, settings.folder);
  const needed = statSync(existingDatabaseFile(dataDir)).size + BYTES_TO_LEAVE;
  mkdirSync(folder, { recursive: true });
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < needed) throw new Error(`The disk of ${folder} needs ${Math.ceil(needed / 2 ** 20)} MB free.`);

  const earlier = scheduledBackups(dataDir, settings.folder);
  const made = backUp(dataDir, newBackupFile(folder), (earlier[0]?.serial ?? 0) + 1);
  // After damage the host may need a backup from before it.
  if (damagedDatabases(dataDir).length === 0)
    for (const { file } of earlier.slice(settings.keep - 1)) rmSync(file, { force: true });
  return made;
}

const job: BackupJob = workerData;
parentPort?.postMessage("file" in job ? backUp(job.dataDir, job.file) : backUpAndRotate(job.dataDir, job.schedule));
