import { mkdirSync, statfsSync } from "node:fs";
import { databaseFile, existingDatabaseFile, releaseSpareRoom, reserveSpareRoom } from "./data-folder.ts";
import { migrate } from "./migrations.ts";
import { connectSqlite } from "./sqlite.ts";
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

export async function connect({ dataDir, postgresUrl }: DatabaseAddress, report: Report): Promise<Database> {
  if (postgresUrl) {
    const { connectPostgres, MIGRATION_SILENCE_MS } = await import("./postgres.ts");
    const patient = await migrated(connectPostgres(postgresUrl, MIGRATION_SILENCE_MS));
    await patient.queries.destroy();
    return connectPostgres(postgresUrl);
  }

  mkdirSync(dataDir, { recursive: true });
  manageSpareRoom(dataDir, report);
  return migrated(connectSqlite(databaseFile(dataDir)));
}

/** Opens another connection to a database that `connect` has already created and migrated. */
export async function connectAgain({ dataDir, postgresUrl }: DatabaseAddress): Promise<Database> {
  if (postgresUrl) return (await import("./postgres.ts")).connectPostgres(postgresUrl);
  return connectSqlite(existingDatabaseFile(dataDir));
}
