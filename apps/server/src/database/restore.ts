/** Puts a backup, or what can be read of a damaged database, in the place of a stopped server's database. */
import { existsSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { beginPartial, finishPartial } from "./backup.ts";
import { databaseFile, lockDataFolder, setDatabaseAside } from "./data-folder.ts";
import { requireKnownSchema } from "./migrations.ts";
import { isCorruption } from "./sqlite.ts";
import { causeOf, StorageError } from "./storage-error.ts";

export interface Restored {
  file: string;
  /** Where the database that was in place is now. */
  replaced: string | null;
  rows: { guests: number; results: number; replays: number; live_raids: number };
  /** The tables of which a repair could read only a part. */
  incomplete: string[];
}

function countRows(database: DatabaseSync, table: string): number {
  return Number(database.prepare(`select count(*) as count from ${table}`).get()?.count);
}

function copyIntact(source: DatabaseSync, partial: string, from: string): string[] {
  if (source.prepare("pragma integrity_check(1)").get()?.integrity_check !== "ok")
    throw new StorageError(`${from} is damaged. Choose another backup, or add --repair to keep what can be read.`);
  source.prepare("vacuum into ?").run(partial);
  return [];
}

/** Reads without any index, and from both ends, since a scan stops at a bad page. Tells whether it read every row. */
function salvageTable(source: DatabaseSync, target: DatabaseSync, table: string): boolean {
  const name = `"${table.replaceAll('"', '""')}"`;
  for (const order of ["asc", "desc"]) {
    const select = source.prepare(`select * from ${name} not indexed order by rowid ${order}`);
    const insert = target.prepare(`insert or ignore into ${name} values (${select.columns().map(() => "?")})`);
    try {
      for (const row of select.iterate()) insert.run(...Object.values(row));
      return true;
    } catch (error) {
      if (!isCorruption(error)) throw error;
    }
  }
  return false;
}

/** The schema is the file's own, so a database of any release keeps its shape. Returns the incomplete tables. */
function copyReadable(source: DatabaseSync, partial: string): string[] {
  const schema = source
    .prepare("select type, name, sql from sqlite_schema where sql is not null and name not like 'sqlite%'")
    .all();
  const target = new DatabaseSync(partial);
  try {
    target.exec("pragma journal_mode = memory; begin");
    for (const { sql } of schema) target.exec(String(sql));
    const tables = schema.filter(({ type }) => type === "table").map(({ name }) => String(name));
    const incomplete = tables.filter((table) => !salvageTable(source, target, table));
    target.exec("commit");
    return incomplete;
  } finally {
    target.close();
  }
}

function copyChecked(from: string, partial: string, repair: boolean): Pick<Restored, "rows" | "incomplete"> {
  const opened = [new DatabaseSync(from, { readOnly: true, timeout: 5000 })];
  try {
    const [source] = opened;
    if (!source.prepare("select 1 from sqlite_schema where name = 'schema_versions'").get())
      throw new StorageError(`${from} is not a Matchblade database.`);
    const incomplete = repair ? copyReadable(source, partial) : copyIntact(source, partial, from);
    const copy = new DatabaseSync(partial, { readOnly: true });
    opened.push(copy);
    requireKnownSchema(countRows(copy, "schema_versions"));
    const counts = ["guests", "results", "replays", "live_raids"].map((table) => [table, countRows(copy, table)]);
    return { rows: Object.fromEntries(counts), incomplete };
  } finally {
    for (const database of opened) database.close();
  }
}

/** Nothing is changed until the copy is whole, and the database that it replaces is kept. */
export function restore(dataDir: string, backup: string, { repair = false }: { repair?: boolean } = {}): Restored {
  const [from, file] = [resolve(backup), databaseFile(dataDir)];
  if (!statSync(from, { throwIfNoEntry: false })?.isFile()) throw new StorageError(`There is no file at ${from}.`);
  const unlock = lockDataFolder(dataDir);
  let partial: string | undefined;
  try {
    partial = beginPartial(file);
    const copied = copyChecked(from, partial, repair);
    const hadDatabase = existsSync(file);
    // Even with no database, a log that was left behind must go, or SQLite would apply it to the copy.
    const aside = setDatabaseAside(dataDir, "replaced");
    finishPartial(partial, file);
    return { file, replaced: hadDatabase ? aside : null, ...copied };
  } catch (error) {
    if (partial) rmSync(partial, { force: true });
    if (!isCorruption(error)) throw error;
    const cure = repair ? "Choose a backup" : "Choose another backup, or try --repair";
    throw new StorageError(`${from} is damaged, or is no database (${causeOf(error)}). ${cure}.`);
  } finally {
    unlock();
  }
}
