import { mkdirSync, statfsSync, statSync, writeFileSync } from "node:fs";
import {
  damagedDatabases,
  databaseFile,
  existingDatabaseFile,
  readSecretCopy,
  releaseSpareRoom,
  reserveSpareRoom,
  setDatabaseAside,
} from "./data-folder.ts";
import { migrate } from "./migrations.ts";
import { connectSqlite, isCorruption } from "./sqlite.ts";
import { causeOf } from "./storage-error.ts";
import type { Database } from "./tables.ts";

/** PostgreSQL if there is a URL, else SQLite in the folder. */
export interface DatabaseAddress {
  dataDir: string;
  postgresUrl: string;
}

/** Tells the operator of something that was lost or set aside. */
export type Report = (message: string, details?: Record<string, unknown>) => void;

/** What every operation of the storage thread is given. */
export interface Session extends Database {
  dataDir: string;
  report: Report;
}

const NEARLY_FULL_BYTES = 4 * 1024 * 1024;
const ROOMY_BYTES = 16 * 1024 * 1024;

async function migrated(database: Database): Promise<Database> {
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.queries.destroy();
    throw error;
  }
}

function manageSpareRoom(dataDir: string, report: Report): void {
  const { bavail, bsize } = statfsSync(dataDir);
  if (bavail * bsize >= ROOMY_BYTES) reserveSpareRoom(dataDir);
  if (bavail * bsize < NEARLY_FULL_BYTES && releaseSpareRoom(dataDir))
    report("The data folder's disk is full. Its spare room is now in use: free some space.", { dataDir });
}

function setDamagedAside(dataDir: string, cause: string, report: Report): void {
  const file = setDatabaseAside(dataDir, "damaged");
  report(
    "The database is damaged and was set aside. Starting with an empty one: stop the server and run `matchblade restore` if you have a backup.",
    { file, cause },
  );
}

/** SQLite would take either for a new database, and delete its log. */
function noticeEmptyOrMissing(dataDir: string, report: Report): void {
  const file = databaseFile(dataDir);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === 0) setDamagedAside(dataDir, "the file is empty", report);
  if (size === undefined && readSecretCopy(dataDir) && damagedDatabases(dataDir).length === 0) {
    // An empty file is set aside in its place, so that the loss shows as any other does.
    writeFileSync(file, "");
    setDamagedAside(dataDir, "the file is missing", report);
  }
}

export async function connect({ dataDir, postgresUrl }: DatabaseAddress, report: Report): Promise<Database> {
  if (postgresUrl) return migrated((await import("./postgres.ts")).connectPostgres(postgresUrl));

  mkdirSync(dataDir, { recursive: true });
  manageSpareRoom(dataDir, report);
  noticeEmptyOrMissing(dataDir, report);
  try {
    return await migrated(connectSqlite(databaseFile(dataDir)));
  } catch (error) {
    if (!isCorruption(error)) throw error;
    setDamagedAside(dataDir, causeOf(error), report);
    return migrated(connectSqlite(databaseFile(dataDir)));
  }
}

/** A further connection to a database that `connect` has opened. It creates, migrates and moves nothing. */
export async function connectAgain({ dataDir, postgresUrl }: DatabaseAddress): Promise<Database> {
  if (postgresUrl) return (await import("./postgres.ts")).connectPostgres(postgresUrl);
  return connectSqlite(existingDatabaseFile(dataDir));
}
