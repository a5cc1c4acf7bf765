/** Puts a backup, or what can be read of a damaged database, in the place of a stopped server's database. */
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { sql } from "kysely";
import { restoredFolder, writeRestoredSettings } from "../../settings/restored.ts";
import { databaseFile, lockDataFolder, readSecretCopy, setDatabaseAside } from "../database/data-folder.ts";
import { migrate } from "../database/migrations.ts";
import { giveToFolderOwner } from "../database/ownership.ts";
import { readSavedSettings } from "../database/saved-settings.ts";
import { connectSqlite, isCorruption } from "../database/sqlite.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";
import type { Database } from "../database/tables.ts";
import { beginPartial, finishPartial, removeStalePartials } from "./backup.ts";
import { carryOver, secretOf } from "./carry-over.ts";
import { type LostRows, openDamaged, salvage } from "./salvage.ts";
import { scheduledBackups } from "./scheduled-backups.ts";

export interface RestoreOptions {
  /** Keeps what can be read of a damaged file. */
  repair?: boolean;
  /** Carries nothing over from the database that is replaced. */
  exact?: boolean;
  /** `server.backups.folder`. */
  backupFolder?: string;
  /** The start of the name that the replaced database gets. */
  asideAs?: "damaged" | "replaced";
}

export interface Restored {
  file: string;
  /** Where the database that was in place is now. */
  replaced: string | null;
  rows: Record<(typeof COUNTED)[number], number>;
  /** The tables of which a repair could read only a part, and how many rows each lost. */
  incomplete: string[];
  lost: LostRows;
  /** Whether the bans, erasures and other decisions in the replaced database could be read, and were kept. */
  carriedOver: boolean;
  hasSettings: boolean;
  /** Where the backup's settings and packs were written. Null in the folder that it came from, which has its own. */
  settingsFolder: string | null;
}

const COUNTED = ["guests", "results", "replays", "live_raids"] as const;

function copyBackup(from: string, partial: string, repair: boolean): LostRows {
  using source = repair ? openDamaged(from) : new DatabaseSync(from, { readOnly: true, timeout: 5000 });
  if (!source.prepare("select 1 from sqlite_schema where name = 'schema_versions'").get())
    throw new StorageError(`${from} is not a Matchblade database.`);
  if (repair) return salvage(source, partial);
  if (source.prepare("pragma integrity_check(1)").get()?.integrity_check !== "ok")
    throw new StorageError(`${from} is damaged. Choose another backup, or add --repair to keep what can be read.`);
  source.prepare("vacuum into ?").run(partial);
  return {};
}

/** Brings the copy up to date, and writes its settings out if it comes from another data folder. */
async function prepareCopy(
  copy: Database,
  { dataDir, from, lost }: { dataDir: string; from: string; lost: LostRows },
  { exact, backupFolder }: RestoreOptions,
): Promise<Pick<Restored, "rows" | "carriedOver" | "hasSettings" | "settingsFolder">> {
  await migrate(copy);
  const file = databaseFile(dataDir);
  const carriedOver =
    !exact && from !== file && (await carryOver(copy, { dataDir, from: file, wasInPlace: true, lostInCopy: lost }));
  const [newest] = scheduledBackups(dataDir, backupFolder);
  if (!exact && !carriedOver && newest)
    await carryOver(copy, { dataDir, from: newest.file, wasInPlace: false, lostInCopy: lost });

  const rows = {} as Restored["rows"];
  for (const table of COUNTED) {
    const counted = copy.queries.selectFrom(table).select(sql<number>`count(*)`.as("count"));
    rows[table] = (await counted.executeTakeFirstOrThrow()).count;
  }
  const saved = await readSavedSettings(copy);
  const isMoving = saved !== undefined && from !== file && (await secretOf(copy)) !== readSecretCopy(dataDir);
  if (isMoving) giveToFolderOwner(dataDir, writeRestoredSettings(dataDir, saved));
  return {
    rows,
    carriedOver,
    hasSettings: saved !== undefined,
    settingsFolder: isMoving ? restoredFolder(dataDir) : null,
  };
}

/** The database in place is not touched until the copy is whole, and then it is kept under another name. */
export async function restore(dataDir: string, backup: string, options: RestoreOptions = {}): Promise<Restored> {
  const { repair = false, asideAs = "replaced" } = options;
  const [from, file] = [resolve(backup), databaseFile(dataDir)];
  if (!statSync(from, { throwIfNoEntry: false })?.isFile()) throw new StorageError(`There is no file at ${from}.`);
  const unlock = lockDataFolder(dataDir);
  try {
    const partial = beginPartial(file);
    const lost = copyBackup(from, partial, repair);
    const copy = connectSqlite(partial);
    const prepared = await prepareCopy(copy, { dataDir, from, lost }, options).finally(() => copy.queries.destroy());
    giveToFolderOwner(dataDir, [partial]);
    const hadDatabase = existsSync(file);
    // Even with no database, a log that was left behind must go, or SQLite would apply it to the copy.
    const aside = setDatabaseAside(dataDir, asideAs);
    finishPartial(partial, file);
    return { file, replaced: hadDatabase ? aside : null, incomplete: Object.keys(lost), lost, ...prepared };
  } catch (error) {
    if (!isCorruption(error)) throw error;
    const cure = repair ? "Choose a backup" : "Choose another backup, or try --repair";
    throw new StorageError(`${from} is damaged, or is no database (${causeOf(error)}). ${cure}.`);
  } finally {
    removeStalePartials(file);
    unlock();
  }
}
