/** What a host can do about each way in which a database fails. */
import { sqliteCode } from "./sqlite.ts";
import { causeOf, StorageError } from "./storage-error.ts";

const REPAIR = "Stop the server and run `matchblade restore --repair`, or `matchblade restore` with a backup";
const MAKE_WRITABLE = "Let the server's user write to the files in server.dataDir";
const FREE_SPACE = "Check that the disk of server.dataDir works and has room";

/** By SQLite's result code, or the system's. */
const SQLITE_CURES: Record<string, string> = {
  5: "Close the other program that has the database open",
  8: MAKE_WRITABLE,
  10: FREE_SPACE,
  11: REPAIR,
  13: FREE_SPACE,
  14: MAKE_WRITABLE,
  26: REPAIR,
  EACCES: MAKE_WRITABLE,
  EPERM: MAKE_WRITABLE,
  EROFS: MAKE_WRITABLE,
  ENOSPC: FREE_SPACE,
};

/** The cause and, where one is known, the cure, in one line. */
export function explain(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  const cure = SQLITE_CURES[sqliteCode(error) ?? (error as NodeJS.ErrnoException).code ?? ""];
  return cure ? `${causeOf(error)}. ${cure}.` : causeOf(error);
}
