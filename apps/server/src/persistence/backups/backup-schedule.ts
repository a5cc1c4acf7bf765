import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { databaseFile } from "../database/data-folder.ts";
import type { Log } from "../database/health.ts";
import { PeriodicTask } from "../database/periodic-task.ts";
import { causeOf } from "../database/storage-error.ts";
import { removeStalePartials } from "./backup.ts";
import type { BackupJob, BackupMade } from "./backup-worker.ts";
import { type BackupSettings, backupFolder, scheduledBackups } from "./scheduled-backups.ts";

export type { BackupSettings };

const HOUR_MS = 60 * 60 * 1000;
const CHECK_EVERY_MS = 60_000;
const SHORTEST_PERIOD_MS = 1000;

/** Makes a backup while this thread stays free to serve, or to hear a signal. */
export async function backUpInThread(job: BackupJob): Promise<BackupMade> {
  const worker = new Worker(new URL("./backup-worker.ts", import.meta.url), { workerData: job });
  return (await once(worker, "message"))[0];
}

/** Removes the partial files of a server that was killed during a backup. Call it with the data folder locked. */
export function removeKilledBackups(dataDir: string, settings: BackupSettings | undefined, log: Log): void {
  for (const folder of [dataDir, backupFolder(dataDir, settings?.folder)]) {
    try {
      removeStalePartials(databaseFile(folder));
    } catch (error) {
      log.warn({ folder, cause: causeOf(error) }, "Unfinished backups could not be removed.");
    }
  }
}

/** Backs up a SQLite database at intervals. The intervals are timed by uptime, so a jump of the clock changes nothing. */
export class BackupSchedule {
  /** Why the last backup failed. */
  problem: string | undefined;

  private readonly job: BackupJob;
  private readonly log: Log;
  private readonly periodMs: number;
  private readonly checks: PeriodicTask;
  /** By `performance.now()`. */
  private dueAtMs = 0;

  constructor(dataDir: string, settings: BackupSettings, log: Log, isOpen: () => boolean) {
    this.job = { dataDir, schedule: settings };
    this.log = log;
    this.periodMs = Math.max(settings.everyHours * HOUR_MS, SHORTEST_PERIOD_MS);
    const [newest] = scheduledBackups(dataDir, settings.folder);
    // A backup dated in the future shows that a clock was wrong, so its age is unknown and the next is due now.
    if (newest?.serial && newest.atMs <= Date.now())
      this.dueAtMs = performance.now() + this.periodMs - (Date.now() - newest.atMs);
    this.checks = new PeriodicTask(Math.min(CHECK_EVERY_MS, this.periodMs / 2), async () => {
      if (isOpen()) await this.backUpIfDue();
    });
  }

  /** For when the earlier backups may have been deleted. */
  makeDue(): void {
    this.dueAtMs = 0;
  }

  stop(): void {
    this.checks.stop();
  }

  private async backUpIfDue(): Promise<void> {
    if (performance.now() < this.dueAtMs) return;
    this.dueAtMs = performance.now() + this.periodMs;
    try {
      const { file, removedEarly } = await backUpInThread(this.job);
      this.problem = undefined;
      this.log.info({ file }, "The database was backed up.");
      if (removedEarly) {
        this.log.warn(
          { removed: removedEarly },
          "Older backups were removed to spare the database's disk. To keep them, set server.backups.folder to another disk.",
        );
      }
    } catch (error) {
      this.problem = causeOf(error);
      this.dueAtMs = Math.min(this.dueAtMs, performance.now() + HOUR_MS);
      this.log.error({ cause: this.problem }, "The scheduled backup failed. Check server.backups.folder and its disk.");
    }
  }
}
