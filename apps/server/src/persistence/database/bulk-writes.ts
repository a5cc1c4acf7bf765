/** Ways to change many rows at little cost to the journal. */
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Queries, Tables } from "./tables.ts";

/** A writer that waits for SQLite's lock tries again at least this often, for its first tenth of a second. */
const MIN_PAUSE_MS = 25;

/** Runs one of a series of transactions, and then pauses for half as long, so that the journal gets SQLite's write lock. */
export async function writeAndPause(queries: Queries, write: (within: Queries) => Promise<void>): Promise<void> {
  const startMs = performance.now();
  await queries.transaction().execute(write);
  await sleep(Math.max((performance.now() - startMs) / 2, MIN_PAUSE_MS));
}

/** Gives each of some rows its own text in one column, with one statement. */
export async function setColumn(
  within: Queries,
  table: keyof Tables,
  column: string,
  rows: [id: string, text: string | null][],
): Promise<void> {
  if (rows.length === 0) return;
  await sql`with changed (id, text) as (values ${sql.join(rows.map(([id, text]) => sql`(${id}, ${text})`))})
    update ${sql.table(table)} set ${sql.ref(column)} = changed.text
    from changed where changed.id = ${sql.table(table)}.id`.execute(within);
}
