/** The files of scheduled backups. Each holds a serial number, so their order does not depend on the clock. */
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";

export interface BackupSettings {
  /** 0 makes none. */
  everyHours: number;
  keep: number;
  sameDiskMegabytes: number;
  /** Empty for `backups` in the data folder. */
  folder: string;
}

export interface ScheduledBackup {
  file: string;
  atMs: number;
  /** SQLite's `user_version`. 0 for a backup that has no number or cannot be read. */
  serial: number;
}

/** Unlike the name that `matchblade backup` picks, so that rotation never removes a host's own backup. */
const NAME = /^scheduled-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.db$/;

export function backupFolder(dataDir: string, folder = ""): string {
  return resolve(folder || join(dataDir, "backups"));
}

export function newBackupFile(folder: string, atMs = Date.now()): string {
  const file = join(folder, `scheduled-${new Date(atMs).toISOString().slice(0, 19).replaceAll(":", "")}Z.db`);
  return existsSync(file) ? newBackupFile(folder, atMs + 1000) : file;
}

function serialOf(file: string): number {
  try {
    using database = new DatabaseSync(file, { readOnly: true });
    return Number(database.prepare("pragma user_version").get()?.user_version);
  } catch {
    return 0;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => NAME.test(name));
  } catch {
    return [];
  }
}

/** Newest first. Those left in the default folder count too, so that they rotate out after the setting changes. */
export function scheduledBackups(dataDir: string, folder = ""): ScheduledBackup[] {
  return [...new Set([backupFolder(dataDir, folder), backupFolder(dataDir)])]
    .flatMap((each) =>
      namesIn(each).map((name) => ({
        file: join(each, name),
        atMs: Date.parse(name.replace(NAME, "$1:$2:$3Z")),
        serial: serialOf(join(each, name)),
      })),
    )
    .sort((one, other) => other.serial - one.serial || other.atMs - one.atMs);
}
