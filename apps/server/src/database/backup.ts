import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { existingDatabaseFile } from "./data-folder.ts";
import { causeOf, StorageError } from "./storage-error.ts";

/** Copies one consistent moment of the database, while a server may be writing to it. */
export function backUp(dataDir: string, destination: string): { file: string; bytes: number } {
  const source = existingDatabaseFile(dataDir);
  const file = resolve(destination);
  if (existsSync(file)) throw new StorageError(`${file} already exists. Name a new file for the backup.`);

  // The backup takes its name only when it is whole.
  const partial = `${file}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(partial, "", { mode: 0o600 });
    const database = new DatabaseSync(source, { readOnly: true, timeout: 5000 });
    try {
      database.prepare("vacuum into ?").run(partial);
    } finally {
      database.close();
    }
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new Error(`The backup to ${file} failed: ${causeOf(error)}.`);
  }
  return { file, bytes: statSync(file).size };
}
