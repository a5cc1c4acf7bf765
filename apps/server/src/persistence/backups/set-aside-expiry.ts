import { rm } from "node:fs/promises";
import { DAY_MS } from "@matchblade/sim";
import { setAsideFiles } from "../database/data-folder.ts";
import { PeriodicTask } from "../database/periodic-task.ts";
import type { SteadyClock } from "../database/steady-clock.ts";

const CHECK_EVERY_MS = 60_000;
const KEEP_MS = 14 * DAY_MS;

/** Deletes old `replaced-*.db` and `damaged-*.db` files, which hold the data of guests who have since been erased. */
export function expireSetAsideFiles(dataDir: string, clock: SteadyClock): PeriodicTask {
  /** By uptime, for a file that a wrong clock dated in the future. */
  const firstSeenMs = new Map<string, number>();
  return new PeriodicTask(CHECK_EVERY_MS, async () => {
    const nowMs = clock.read();
    for (const { file, atMs } of setAsideFiles(dataDir)) {
      const seenMs = firstSeenMs.get(file) ?? performance.now();
      firstSeenMs.set(file, seenMs);
      if (Math.max(nowMs - atMs, performance.now() - seenMs) > KEEP_MS) await rm(file, { force: true });
    }
  });
}
