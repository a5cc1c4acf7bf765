import { accessSync, closeSync, constants, existsSync, openSync, rmSync } from "node:fs";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { Kysely, type SqliteDatabase, SqliteDialect } from "kysely";
import type { Database } from "./tables.ts";

type Statement = ReturnType<SqliteDatabase["prepare"]>;

const MAX_CACHED_STATEMENTS = 200;
const CORRUPT = 11;
const NOT_A_DATABASE = 26;

export function sqliteCode(error: unknown): number | undefined {
  const { errcode } = error as { errcode?: number };
  return errcode === undefined ? undefined : errcode & 0xff;
}

export function isCorruption(error: unknown): boolean {
  return sqliteCode(error) === CORRUPT || sqliteCode(error) === NOT_A_DATABASE;
}

/** Kysely expects the interface of better-sqlite3. */
function adapt(connection: DatabaseSync, text: string): Statement {
  // Transactions take the write lock first. One that asked for it after reading would fail at once if the other thread
  // had it.
  const statement = connection.prepare(text === "begin" ? "begin immediate" : text);
  return {
    reader: statement.columns().length > 0,
    all: (values) => statement.all(...(values as SQLInputValue[])),
    iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
    run(values) {
      // On a full disk SQLite has already rolled back, and a second rollback's error would hide the cause.
      if (text === "rollback" && !connection.isTransaction) return { changes: 0, lastInsertRowid: 0 };
      return statement.run(...(values as SQLInputValue[]));
    },
  };
}

/** Every copy of the database holds the signing secret, so only its owner may read it. */
export function createPrivateFile(file: string): void {
  closeSync(openSync(file, "w", 0o600));
}

export function connectSqlite(file: string): Database {
  // A file that exists must be opened only by SQLite: closing it would drop every lock that this process has on it.
  const isNew = !existsSync(file);
  if (isNew) createPrivateFile(file);
  // SQLite would open it for reading alone, and stay that way after its permissions were mended.
  accessSync(file, constants.W_OK);
  const connection = new DatabaseSync(file, { timeout: 1000 });
  try {
    // With secure_delete, the data of a guest who is erased does not linger in the file's free pages.
    connection.exec(`
      pragma secure_delete = on;
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma journal_size_limit = 16777216;`);
  } catch (error) {
    connection.close();
    // A new file that stayed empty, as on a full disk, would look like a damaged database at the next start.
    if (isNew) rmSync(file, { force: true });
    throw error;
  }
  const statements = new Map<string, Statement>();
  const database: SqliteDatabase = {
    close: () => connection.close(),
    prepare(text) {
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? adapt(connection, text);
      statements.set(text, statement);
      return statement;
    },
  };
  return { kind: "sqlite", queries: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}
