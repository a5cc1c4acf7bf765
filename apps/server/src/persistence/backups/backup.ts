import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { existingDatabaseFile } from "../database/data-folder.ts";
import { giveToFolderOwner } from "../database/ownership.ts";
import { createPrivateFile } from "../database/sqlite.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";

const PARTIAL = /^(.+)\.(\d+)\.partial(-journal|-wal|-shm)?$/;

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Deletes the partial copies beside `file` that this process or a dead one left. */
export function removeStalePartials(file: string): void {
  if (!existsSync(dirname(file))) return;
  for (const name of readdirSync(dirname(file))) {
    const [, meant, pid] = PARTIAL.exec(name) ?? [];
    const isOurs = meant !== undefined && (meant.endsWith(".db") || join(dirname(file), meant) === file);
    if (isOurs && !isAnotherProcess(Number(pid))) rmSync(join(dirname(file), name), { force: true });
  }
}

/** Creates a private temporary file, which `finishPartial` renames to `file`. */
export function beginPartial(file: string): string {
  const partial = `${file}.${process.pid}.partial`;
  mkdirSync(dirname(file), { recursive: true });
  removeStalePartials(file);
  createPrivateFile(partial);
  return partial;
}

/** Flushes a finished copy to the disk, and only then gives it its name. */
export function finishPartial(partial: string, file: string): void {
  const descriptor = openSync(partial, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, file);
}

/** Copies one consistent moment of the database, while a server may be writing to it. `serial` orders backups. */
export function backUp(dataDir: string, destination: string, serial = 0): { file: string; bytes: number } {
  const source = existingDatabaseFile(dataDir);
  const file = resolve(destination);
  if (existsSync(file)) throw new StorageError(`${file} already exists. Name a new file for the backup.`);

  let partial: string | undefined;
  try {
    partial = beginPartial(file);
    giveToFolderOwner(dataDir, [partial]);
    {
      using database = new DatabaseSync(source, { readOnly: true, timeout: 5000 });
      database.prepare("vacuum into ?").run(partial);
      using copy = new DatabaseSync(partial);
      copy.exec(`pragma user_version = ${serial}`);
    }
    finishPartial(partial, file);
  } catch (error) {
    if (partial) rmSync(partial, { force: true });
    throw new Error(`The backup to ${file} failed: ${causeOf(error)}.`);
  }
  return { file, bytes: statSync(file).size };
}
