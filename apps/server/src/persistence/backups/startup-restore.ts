/** What a server does, before it opens anything, when its SQLite database is damaged or lost. */
import { existsSync, statSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { databaseFile, lockDataFolder, readSecretCopy, setDatabaseAside } from "../database/data-folder.ts";
import type { Log } from "../database/health.ts";
import { connectSqlite, isCorruption } from "../database/sqlite.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";
import type { Database } from "../database/tables.ts";
import { type Restored, restore } from "./restore.ts";
import { scheduledBackups } from "./scheduled-backups.ts";

/** The small tables that decide who gets in. Damage elsewhere fails only the queries that meet it. */
const CHECKED_TABLES = ["secrets", "bans", "sanctions", "moderators", "revocations"];

interface Damage {
  cause: string;
  /** Only some pages are bad, so a repair loses less than a backup would. */
  isSlight?: boolean;
}

async function findDamage(file: string): Promise<Damage | undefined> {
  let database: Database | undefined;
  let isSlight = false;
  try {
    database = connectSqlite(file);
    const { queries } = database;
    const { rows } = await sql<{ name: string }>`select name from sqlite_schema where type = 'table'`.execute(queries);
    await sql`select * from schema_versions`.execute(queries);
    isSlight = true;
    for (const { name } of rows.filter((table) => CHECKED_TABLES.includes(table.name))) {
      const check = await sql<{ quick_check: string }>`pragma quick_check(${sql.lit(name)})`.execute(queries);
      if (check.rows[0].quick_check !== "ok") return { cause: `the table ${name} has a bad page`, isSlight };
    }
  } catch (error) {
    // The store reports and retries any other failure, such as a lock.
    if (isCorruption(error)) return { cause: causeOf(error), isSlight };
  } finally {
    await database?.queries.destroy();
  }
  return undefined;
}

/**
 * Repairs the database, or restores the newest sound backup. Only a server with no backup at all starts empty. Returns
 * whether anything was replaced, in which case the settings must be read again.
 */
export async function restoreIfDamaged(dataDir: string, backupFolder: string, log: Log): Promise<boolean> {
  const file = databaseFile(dataDir);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  lockDataFolder(dataDir)();
  const damage = size ? await findDamage(file) : { cause: `the file is ${size === 0 ? "empty" : "missing"}` };
  if (!damage) return false;
  const backups = scheduledBackups(dataDir, backupFolder).map((backup) => backup.file);
  const isNewServer = !size && backups.length === 0 && !readSecretCopy(dataDir) && !existsSync(`${file}-wal`);
  if (isNewServer) return false;
  // An empty file is set aside in place of a missing one, so that the admin page shows this loss like any other.
  if (size === undefined) writeFileSync(file, "");

  let failure = `${backupFolder} cannot be found.`;
  for (const from of damage.isSlight ? [file, ...backups] : backups.length > 0 ? backups : [file]) {
    let restored: Restored;
    try {
      restored = await restore(dataDir, from, { repair: from === file, backupFolder, asideAs: "damaged" });
    } catch (error) {
      if (!(error instanceof StorageError))
        throw new StorageError(`The database is damaged (${damage.cause}), and its restore failed: ${causeOf(error)}.`);
      if (from !== file) failure = error.message;
      continue;
    }
    const { replaced, lost, carriedOver } = restored;
    const outcome = from === file ? "What could be read of it was kept" : `The backup ${from} took its place`;
    log.error(
      { file: replaced, cause: damage.cause, lost, carriedOver },
      `The database is damaged and was set aside. ${outcome}.`,
    );
    return true;
  }
  if (backups.length > 0 || (backupFolder && !existsSync(backupFolder))) {
    throw new StorageError(
      `The database is damaged (${damage.cause}), and no backup can take its place: ${failure} Run \`matchblade restore\` with another backup or with --repair. To start afresh, delete the data folder and the backups.`,
    );
  }
  log.error(
    { file: setDatabaseAside(dataDir, "damaged"), cause: damage.cause },
    "The database is damaged and was set aside. There is no scheduled backup, so an empty one took its place. If you have a backup, stop the server and run `matchblade restore`.",
  );
  return true;
}
