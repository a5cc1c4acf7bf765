import { once } from "node:events";
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { removeStalePartials } from "../database/backup.ts";
import { damagedDatabases, databaseFile } from "../database/data-folder.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";
import type { Log } from "./health.ts";
import { PeriodicTask } from "./periodic-task.ts";

export interface BackupSettings {
  /** 0 makes none. */
  everyHours: number;
  keep: number;
  /** Empty for `backups` in the data folder. */
  folder: string;
}

const HOUR_MS = 60 * 60 * 1000;
const CHECK_EVERY_MS = 60_000;
const SHORTEST_PERIOD_MS = 1000;
/** A scheduled backup must never be what fills the journal's disk. */
const BYTES_TO_LEAVE = 256 * 1024 * 1024;
/** Unlike the name that `matchblade backup` picks, so that rotation never removes a host's own backup. */
const NAME = /^scheduled-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.db$/;

export function backupFolder(dataDir: string, { folder }: BackupSettings): string {
  return resolve(folder || join(dataDir, "backups"));
}

/** `backUp`, while this thread stays free to serve or to hear a signal. */
export async function backUpInThread(
  dataDir: string,
  file: string,
  bytesToLeave = 0,
): Promise<{ file: string; bytes: number }> {
  const worker = new Worker(new URL("./backup-worker.ts", import.meta.url), {
    workerData: { dataDir, file, bytesToLeave },
  });
  const [outcome] = await once(worker, "message");
  if ("failure" in outcome) throw new (outcome.needsOperator ? StorageError : Error)(outcome.failure);
  return outcome;
}

/** Call at a start, with the data folder locked. A server that was killed may have been writing in either folder. */
export function removeKilledBackups(dataDir: string, settings: BackupSettings | undefined, log: Log): void {
  for (const folder of settings ? [dataDir, backupFolder(dataDir, settings)] : [dataDir]) {
    try {
      removeStalePartials(databaseFile(folder));
    } catch (error) {
      log.warn({ folder, cause: causeOf(error) }, "Unfinished backups could not be removed.");
    }
  }
}

/** Newest first. */
export async function scheduledBackups(folder: string): Promise<{ file: string; atMs: number }[]> {
  const names = await readdir(folder).catch((): string[] => []);
  return names
    .filter((name) => NAME.test(name))
    .map((name) => ({ file: join(folder, name), atMs: Date.parse(name.replace(NAME, "$1:$2:$3Z")) }))
    .sort((one, other) => other.atMs - one.atMs);
}

/** Backs up a SQLite database at intervals, and removes the oldest backups. The files' names are its only memory. */
export class BackupSchedule {
  /** Why the last backup failed. */
  problem: string | undefined;

  private readonly dataDir: string;
  private readonly settings: BackupSettings;
  private readonly log: Log;
  private readonly periodMs: number;
  private readonly checks: PeriodicTask;
  private retryAtMs = 0;

  constructor(dataDir: string, settings: BackupSettings, log: Log) {
    this.dataDir = dataDir;
    this.settings = settings;
    this.log = log;
    this.periodMs = Math.max(settings.everyHours * HOUR_MS, SHORTEST_PERIOD_MS);
    this.checks = new PeriodicTask(Math.min(CHECK_EVERY_MS, this.periodMs / 2), () => this.check());
  }

  stop(): void {
    this.checks.stop();
  }

  private async check(): Promise<void> {
    if (performance.now() < this.retryAtMs) return;
    try {
      await this.backUpIfDue();
      this.problem = undefined;
    } catch (error) {
      this.problem = causeOf(error);
      this.retryAtMs = performance.now() + Math.min(this.periodMs, HOUR_MS);
      this.log.error({ cause: this.problem }, "The scheduled backup failed. Check server.backups.folder and its disk.");
    }
  }

  private async backUpIfDue(): Promise<void> {
    const { dataDir, settings } = this;
    const folder = backupFolder(dataDir, settings);
    const earlier = await scheduledBackups(folder);
    // One that a wrong clock dated far ahead must not hold off the rest.
    if (earlier.some(({ atMs }) => Math.abs(Date.now() - atMs) < this.periodMs)) return;

    const file = join(folder, `scheduled-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.db`);
    await backUpInThread(dataDir, file, BYTES_TO_LEAVE);
    this.log.info({ file }, "The database was backed up.");

    // Backups of the empty database that replaced a damaged one must not push out those that the host now needs.
    if (damagedDatabases(dataDir).length > 0) return;
    for (const old of earlier.slice(settings.keep - 1)) await rm(old.file, { force: true });
  }
}
