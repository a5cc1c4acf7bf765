import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { giveToFolderOwner } from "./ownership.ts";
import { sqliteCode } from "./sqlite.ts";
import { causeOf, StorageError } from "./storage-error.ts";

const BUSY = 5;
const SPARE_BYTES = 8 * 1024 * 1024;

/** How long to wait for the folder's lock, which a process that was just killed may still hold. */
const LOCK_WAIT_MS = 500;

export function databaseFile(dataDir: string): string {
  return resolve(dataDir, "matchblade.db");
}

export function existingDatabaseFile(dataDir: string): string {
  const file = databaseFile(dataDir);
  if (!existsSync(file))
    throw new StorageError(`There is no database at ${file}. Name the server's folder with --data-dir.`);
  return file;
}

/**
 * Locks the folder for this process, and returns the unlock function. The lock is SQLite's own on an empty file: the
 * operating system drops it however the process ends, so it is never stale.
 */
export function lockDataFolder(dataDir: string): () => void {
  let lock: DatabaseSync | undefined;
  try {
    mkdirSync(dataDir, { recursive: true });
    lock = new DatabaseSync(join(dataDir, "server.lock"), { timeout: LOCK_WAIT_MS });
    lock.exec("pragma journal_mode = memory; begin exclusive");
    giveToFolderOwner(dataDir, [join(dataDir, "server.lock")]);
  } catch (error) {
    lock?.close();
    throw new StorageError(
      sqliteCode(error) === BUSY
        ? `Another Matchblade server is using the data folder ${resolve(dataDir)}. Stop it, or give this one its own --data-dir.`
        : `The data folder ${resolve(dataDir)} cannot be used (${causeOf(error)}). Make it writable, or choose another with --data-dir.`,
    );
  }
  const held = lock;
  return () => held[Symbol.dispose]();
}

/** A file that reserves disk space, so that a server that starts on a full one can still resume its raids. */
function spareFile(dataDir: string): string {
  return join(dataDir, "spare-room");
}

export function reserveSpareRoom(dataDir: string): void {
  if (existsSync(spareFile(dataDir))) return;
  try {
    writeFileSync(spareFile(dataDir), Buffer.alloc(SPARE_BYTES));
  } catch {
    releaseSpareRoom(dataDir);
  }
}

/** Deletes the spare file. Returns whether there was one. */
export function releaseSpareRoom(dataDir: string): boolean {
  const existed = existsSync(spareFile(dataDir));
  rmSync(spareFile(dataDir), { force: true });
  return existed;
}

/** The secret that signs guests is also kept beside the database, so that they are still known if that is lost. */
export function readSecretCopy(dataDir: string): string | undefined {
  try {
    return /^[0-9a-f]{64}$/.exec(readFileSync(join(dataDir, "guest-secret"), "utf8").trim())?.[0];
  } catch {
    return undefined;
  }
}

export function writeSecretCopy(dataDir: string, secret: string): void {
  try {
    if (readSecretCopy(dataDir) !== secret)
      writeFileSync(join(dataDir, "guest-secret"), `${secret}\n`, { mode: 0o600 });
  } catch {
    // The database has the secret, and the next start tries again.
  }
}

/** Moves the database out of the way, whole. Returns its new name. */
export function setDatabaseAside(dataDir: string, why: "damaged" | "replaced"): string {
  const file = databaseFile(dataDir);
  const aside = resolve(dataDir, `${why}-${Date.now()}.db`);
  for (const suffix of ["-wal", "-shm", ""]) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  return aside;
}

/** The databases that were set aside, with their logs, and when. */
export function setAsideFiles(dataDir: string): { file: string; atMs: number }[] {
  return (existsSync(dataDir) ? readdirSync(dataDir) : []).flatMap((name) => {
    const time = /^(?:damaged|replaced)-(\d+)\.db(-wal|-shm)?$/.exec(name)?.[1];
    return time ? { file: resolve(dataDir, name), atMs: Number(time) } : [];
  });
}

/** The databases that a server found damaged, and that are still there. */
export function damagedDatabases(dataDir: string): string[] {
  return setAsideFiles(dataDir).flatMap(({ file }) => (/damaged-\d+\.db$/.test(file) ? file : []));
}
