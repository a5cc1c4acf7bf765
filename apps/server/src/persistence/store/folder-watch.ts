import { lockDataFolder } from "../database/data-folder.ts";
import type { HealthWatch, Log } from "../database/health.ts";
import { PeriodicTask } from "../database/periodic-task.ts";
import type { WorkerLink } from "./worker-link.ts";

const CHECK_EVERY_MS = 1000;

interface FolderWatchOptions {
  dataDir: string;
  link: WorkerLink;
  /** The other thread that has the database open. */
  second: WorkerLink;
  watch: HealthWatch;
  log: Log;
  onRescue(): void;
}

/** Holds the data folder's lock, and has the database written back if it is deleted from under the server. */
export class FolderWatch {
  /** The databases that were set aside as damaged, and are still there. */
  damaged: string[] = [];

  private readonly options: FolderWatchOptions;
  private readonly checks: PeriodicTask;
  private unlock: () => void;

  constructor(options: FolderWatchOptions) {
    this.options = options;
    this.unlock = lockDataFolder(options.dataDir);
    this.checks = new PeriodicTask(CHECK_EVERY_MS, () => options.watch.watch("dataFolder", this.inspect()));
  }

  check(): Promise<void> {
    return this.checks.runNow();
  }

  close(): void {
    this.checks.stop();
    this.unlock();
  }

  private async inspect(): Promise<void> {
    const { dataDir, link, second, log } = this.options;
    const { isGone, damaged } = await link.call("inspectDataFolder");
    this.damaged = damaged;
    if (!isGone) return;
    // The lock's file may have gone too.
    this.unlock();
    this.unlock = lockDataFolder(dataDir);
    await link.call("rescueDatabase");
    await second.restart();
    this.options.onRescue();
    log.error(
      { dataDir },
      "The database was deleted, moved or replaced while in use, and has been written back. Stop the server before you change its files.",
    );
  }
}
