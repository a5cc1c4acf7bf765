import { sql } from "kysely";
import { existingDatabaseFile, lockDataFolder } from "./data-folder.ts";
import { migrate } from "./migrations.ts";
import { connectSqlite } from "./sqlite.ts";
import { StorageError } from "./storage-error.ts";
import { DATA_TABLES, type Database, type DataTable, type Queries } from "./tables.ts";

const ROWS_PER_INSERT = 200;

async function refuseUnlessEmpty(target: Queries): Promise<void> {
  // A server that was only started and stopped again has left nothing but a secret, which signed no stored guest.
  for (const table of DATA_TABLES.filter((name) => name !== "secrets")) {
    if (await target.selectFrom(table).select(sql`1`.as("found")).limit(1).executeTakeFirst()) {
      throw new StorageError(
        `PostgreSQL already holds Matchblade data (in ${table}), or a node is running on it. Nothing was changed. Use an empty database.`,
      );
    }
  }
}

async function copyTable(source: Queries, target: Queries, table: DataTable): Promise<number> {
  let copied = 0;
  let rows: object[] = [];
  const insert = async (): Promise<void> => {
    if (rows.length > 0) await target.insertInto(table).values(rows).execute();
    copied += rows.length;
    rows = [];
  };
  for await (const row of source.selectFrom(table).selectAll().stream()) {
    if (rows.push(row) === ROWS_PER_INSERT) await insert();
  }
  await insert();
  return copied;
}

/** Copies everything, unfinished raids included, in one transaction. Returns the number of rows by table. */
export async function moveToPostgres(dataDir: string, postgresUrl: string): Promise<Record<string, number>> {
  const { connectPostgres } = await import("./postgres.ts");
  const file = existingDatabaseFile(dataDir);
  const unlock = lockDataFolder(dataDir);
  const opened: Database[] = [];
  try {
    opened.push(connectSqlite(file));
    opened.push(connectPostgres(postgresUrl));
    const [source, target] = opened;
    await migrate(source);
    await migrate(target);
    return await target.queries.transaction().execute(async (within) => {
      await refuseUnlessEmpty(within);
      await within.deleteFrom("secrets").execute();
      const rows: Record<string, number> = {};
      for (const table of DATA_TABLES) rows[table] = await copyTable(source.queries, within, table);
      return rows;
    });
  } finally {
    for (const database of opened) await database.queries.destroy();
    unlock();
  }
}
