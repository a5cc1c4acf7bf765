import { afterEach, describe, onTestFinished } from "vitest";
import type { DatabaseAddress } from "../../src/persistence/database/connect.ts";
import { emptyDatabase, type Postgres, startPostgres } from "../cluster/services.ts";
import { crashEveryNode, sqliteAddress } from "./node.ts";

afterEach(crashEveryNode);

export async function postgresAddress(): Promise<DatabaseAddress> {
  return { dataDir: "", postgresUrl: await emptyDatabase() };
}

/** A PostgreSQL that the test may stop, with the address of an empty database on it. */
export async function ownPostgres(): Promise<[DatabaseAddress, Postgres]> {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  return [{ dataDir: "", postgresUrl: postgres.url }, postgres];
}

/** Runs the same tests on both. Each call of `fresh` gives an empty database. */
export function onBothDatabases(tests: (fresh: () => Promise<DatabaseAddress>) => void): void {
  describe("on SQLite", () => tests(async () => sqliteAddress()));
  describe("on PostgreSQL", () => tests(postgresAddress));
}
