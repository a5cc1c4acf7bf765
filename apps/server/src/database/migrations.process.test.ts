import { sql } from "kysely";
import { expect, test } from "vitest";
import { onBothDatabases, postgresAddress } from "../../testing/recovery/databases.ts";
import { TestNode } from "../../testing/recovery/node.ts";
import type { DatabaseAddress } from "./connect.ts";
import { databaseFile } from "./data-folder.ts";
import { MIGRATIONS, type Migration, migrate } from "./migrations.ts";
import { connectPostgres } from "./postgres.ts";
import { connectSqlite } from "./sqlite.ts";
import type { Database } from "./tables.ts";

const addTable: Migration = () => ["create table later (id integer)"];

/** Unlike `connect`, it does not migrate. */
function opened<Value>({ dataDir, postgresUrl }: DatabaseAddress, use: (database: Database) => Promise<Value>) {
  const database = postgresUrl ? connectPostgres(postgresUrl) : connectSqlite(databaseFile(dataDir));
  return use(database).finally(() => database.queries.destroy());
}

function run(address: DatabaseAddress, migrations: Migration[]) {
  return opened(address, (database) => migrate(database, migrations));
}

async function ask(address: DatabaseAddress, text: string) {
  return (await opened(address, ({ queries }) => sql.raw(text).execute(queries))).rows;
}

/** An empty database as the release with this many migrations leaves it. */
async function released(address: DatabaseAddress, migrations: number) {
  await run(address, MIGRATIONS.slice(0, migrations));
  if (migrations === 1) return;
  await ask(address, "create table schema_additions as select version from schema_versions where version > 1");
  await ask(address, "delete from schema_versions where version > 1");
}

onBothDatabases((fresh) => {
  test("a migration that fails leaves nothing behind, and one that succeeds shuts this release out", async () => {
    const address = await fresh();
    await expect(run(address, [...MIGRATIONS, addTable, () => ["no such statement"]])).rejects.toThrow();
    await (await TestNode.start(address)).close();
    await run(address, [...MIGRATIONS, addTable]);
    expect(await ask(address, "select id from later")).toEqual([]);
    await expect(TestNode.start(address)).rejects.toThrow(/schema version \d+, and this release knows only/);
  });

  test("an upgrade lists every migration in schema_versions, where each earlier release allows one row", async () => {
    const address = await fresh();
    await released(address, 8);
    await run(address, MIGRATIONS);
    expect(await ask(address, "select version from schema_versions")).toHaveLength(MIGRATIONS.length);
  });
});

test.each([
  [1, "nodes", ""],
  [8, "nodes", ""],
  [8, "leases", ", '{}'"],
])("schema %i is not upgraded while a node has a lease in %s", async (migrations, table, rest) => {
  const address = await postgresAddress();
  await released(address, migrations);
  await ask(address, `insert into ${table} values ('old', ${Date.now() + 3_600_000}${rest})`);
  await expect(TestNode.start(address)).rejects.toThrow(/older release is still running.*Stop every old node/);
  expect(await ask(address, "select version from schema_versions")).toHaveLength(1);
  await ask(address, `update ${table} set lease_until_ms = 0`);
  await (await TestNode.start(address)).close();
});
