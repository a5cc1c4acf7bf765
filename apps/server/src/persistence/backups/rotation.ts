import { rmSync, statfsSync, statSync } from "node:fs";
import { damagedDatabases } from "../database/data-folder.ts";
import { type BackupSettings, scheduledBackups } from "./scheduled-backups.ts";

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/**
 * Removes the oldest scheduled backups, but never the newest. Those on the database's own disk also leave it as much
 * room as they take. Returns how many went early, for their size.
 */
export function rotateBackups(dataDir: string, settings: BackupSettings, free: number = freeBytes(dataDir)): number {
  // After damage the host may need a backup from before it.
  if (damagedDatabases(dataDir).length > 0) return 0;
  const ownDisk = statSync(dataDir).dev;
  const backups = scheduledBackups(dataDir, settings.folder).map(({ file }) => {
    const { dev, size } = statSync(file);
    return { file, bytes: dev === ownDisk ? size : 0 };
  });
  const room = free + backups.reduce((sum, { bytes }) => sum + bytes, 0);
  let bytesLeft = Math.min(settings.sameDiskMegabytes * 2 ** 20, room / 2);
  let early = 0;
  for (const [index, { file, bytes }] of backups.entries()) {
    bytesLeft -= bytes;
    const isKept = index < settings.keep;
    if (index === 0 || (isKept && (bytes === 0 || bytesLeft >= 0))) continue;
    rmSync(file, { force: true });
    if (isKept) early++;
  }
  return early;
}
