import { sql } from "kysely";
import type { Database, DataTable } from "./tables.ts";

/**
 * Gives a text that changes whenever any node changes these tables, so that a cluster's nodes fetch them only then.
 * It needs PostgreSQL, whose `xmin` is the number of the transaction that wrote a row.
 */
export async function versionOfTables({ queries }: Database, tables: DataTable[]): Promise<string> {
  const versions = tables.map(
    (table) => sql`(select concat(count(*), ':', sum(xmin::text::bigint)) from ${sql.table(table)})`,
  );
  const { rows } = await sql<{ version: string }>`select concat_ws(' ', ${sql.join(versions)}) as version`.execute(
    queries,
  );
  return rows[0].version;
}
