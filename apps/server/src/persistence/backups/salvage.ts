/** Copies what can still be read out of a damaged SQLite file. */
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { isCorruption } from "../database/sqlite.ts";

/** For each table that lost rows, how many. Null if its indexes, which give the count, are damaged too. */
export type LostRows = Record<string, number | null>;

const LAST_ROWID = BigInt(Number.MAX_SAFE_INTEGER);
/** This many rowids after a bad one are tried one by one. Later steps grow, so that the search ends. */
const EXACT_STEPS = 500n;

function quoted(name: unknown): string {
  return `"${String(name).replaceAll('"', '""')}"`;
}

/** Opens a file for reading even if it is shorter than its header says, which SQLite otherwise refuses outright. */
export function openDamaged(file: string): DatabaseSync {
  const database = new DatabaseSync(file, { readOnly: true, timeout: 5000, defensive: false });
  database.exec("pragma writable_schema = on");
  return database;
}

/** A scan stops at a bad page, so this seeks to later rowids until one can be read. Returns whether no page was bad. */
function copyTable(source: DatabaseSync, target: DatabaseSync, table: string): boolean {
  // A statement that has failed throws once more at its next use, so each attempt gets a new one.
  const select = (): StatementSync =>
    source.prepare(`select rowid, * from ${quoted(table)} not indexed where rowid >= ? order by rowid`, {
      readBigInts: true,
      returnArrays: true,
    });
  const holes = select()
    .columns()
    .slice(1)
    .map(() => "?");
  const insert = target.prepare(`insert or ignore into ${quoted(table)} values (${holes})`);
  let isWhole = true;
  let [next, gapStart, lastFailed] = [0n, 0n, -1n];
  while (next <= LAST_ROWID) {
    try {
      if (next > lastFailed + 1n && next > gapStart) {
        select().get(next);
        // A long step has landed past the bad pages. Go back for the good rows that it may have jumped over.
        next = gapStart = lastFailed + 1n;
      }
      for (const row of select().iterate(next)) {
        const [rowid, ...values] = row as unknown as [bigint, ...SQLInputValue[]];
        insert.run(...values);
        if (rowid >= next) next = gapStart = rowid + 1n;
      }
      break;
    } catch (error) {
      if (!isCorruption(error)) throw error;
      isWhole = false;
      lastFailed = next;
      next += 1n + (next - gapStart) / EXACT_STEPS;
    }
  }
  return isWhole;
}

function countLost(source: DatabaseSync, target: DatabaseSync, table: string): number | null {
  const count = (database: DatabaseSync, hint: string): number =>
    Number(database.prepare(`select count(rowid) as count from ${quoted(table)} ${hint}`).get()?.count);
  for (const { name } of source.prepare("select name from pragma_index_list(?) where not partial").all(table)) {
    try {
      return Math.max(count(source, `indexed by ${quoted(name)}`) - count(target, ""), 0);
    } catch (error) {
      if (!isCorruption(error)) throw error;
    }
  }
  return null;
}

/** Gives the empty file the source's own schema, and the readable rows of all its tables or of those named. */
export function salvage(source: DatabaseSync, file: string, only?: readonly string[]): LostRows {
  const schema = source
    .prepare("select type, name, sql from sqlite_schema where sql is not null and name not like 'sqlite%'")
    .all();
  using target = new DatabaseSync(file);
  target.exec("pragma journal_mode = memory; begin");
  for (const { sql } of schema) target.exec(String(sql));
  const lost: LostRows = {};
  for (const table of schema.filter(({ type }) => type === "table").map(({ name }) => String(name))) {
    if (only && !only.includes(table)) continue;
    if (!copyTable(source, target, table)) lost[table] = countLost(source, target, table);
  }
  target.exec("commit");
  return lost;
}
