/** Rescues a SQLite database that was deleted or moved while in use. The open connection can still read it. */
import { rmSync, statSync } from "node:fs";
import { sql } from "kysely";
import type { Session } from "../database/connect.ts";
import { databaseFile, setDatabaseAside } from "../database/data-folder.ts";
import { beginPartial, finishPartial } from "./backup.ts";

/** Returns the inodes of the database and its log, which change if either file is deleted or replaced. */
export function identifyFiles(dataDir: string): string {
  const [database, log] = ["", "-wal"].map((suffix) =>
    statSync(databaseFile(dataDir) + suffix, { bigint: true, throwIfNoEntry: false }),
  );
  if (database?.size === 0n)
    throw new Error("the database was cut to 0 bytes. Stop the server and run `matchblade restore` with a backup.");
  return `${database?.ino} ${log?.ino}`;
}

/** Writes the open database back under its name. Whatever has taken that name is kept aside. */
export async function writeBack({ queries, dataDir }: Session): Promise<void> {
  const partial = beginPartial(databaseFile(dataDir));
  try {
    await sql`vacuum into ${partial}`.execute(queries);
    setDatabaseAside(dataDir, "replaced");
    finishPartial(partial, databaseFile(dataDir));
  } finally {
    rmSync(partial, { force: true });
  }
}
