import { afterAll, afterEach, describe } from "vitest";
import type { DatabaseAddress } from "../../src/database/connect.ts";
import { type Postgres, startPostgres } from "../cluster/services.ts";
import { crashEveryNode, sqliteAddress } from "./node.ts";

let postgres: Promise<Postgres> | undefined;

afterEach(crashEveryNode);
afterAll(async () => (await postgres)?.stop());

/** One for each test file. */
export function sharedPostgres(): Promise<Postgres> {
  postgres ??= startPostgres();
  return postgres;
}

export async function postgresAddress(): Promise<DatabaseAddress> {
  return { dataDir: "", postgresUrl: await (await sharedPostgres()).createDatabase() };
}

/** Runs the same tests on both. Each call of `fresh` gives an empty database. */
export function onBothDatabases(tests: (fresh: () => Promise<DatabaseAddress>) => void): void {
  describe("on SQLite", () => tests(async () => sqliteAddress()));
  describe("on PostgreSQL", () => tests(postgresAddress));
}
