import { sql } from "kysely";
import { expect, test } from "vitest";
import { onBothDatabases, postgresAddress } from "../../../testing/recovery/databases.ts";
import { TestNode } from "../../../testing/recovery/node.ts";
import { bannedAmong } from "../guests/bans.ts";
import { searchGuests } from "../guests/guest-search.ts";
import type { DatabaseAddress } from "./connect.ts";
import { databaseFile } from "./data-folder.ts";
import { FORMAT_VERSIONS } from "./format-versions.ts";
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
  for (const migration of MIGRATIONS.slice(0, migrations)) {
    for (const statement of migration(address.postgresUrl ? "bytea" : "blob")) await ask(address, statement);
  }
  await ask(address, "create table schema_versions (version integer primary key)");
  await ask(address, "insert into schema_versions values (1)");
  if (migrations === 1) return;
  await ask(address, "create table schema_additions (version integer primary key)");
  for (let version = 2; version <= migrations; version++)
    await ask(address, `insert into schema_additions values (${version})`);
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

  test("a database is refused once a release with any newer format has opened it", async () => {
    const address = await fresh();
    await run(address, MIGRATIONS);
    for (const name of Object.keys(FORMAT_VERSIONS)) {
      const change = (by: number) =>
        ask(address, `update format_versions set version = version + ${by} where name = '${name}'`);
      await change(1);
      await expect(run(address, MIGRATIONS)).rejects.toThrow(new RegExp(`${name} version.*Run the newer release`));
      await change(-2);
      await run(address, MIGRATIONS);
    }
    const stored = await ask(address, "select name, version from format_versions");
    expect(Object.fromEntries(stored.map(({ name, version }: any) => [name, version]))).toEqual(FORMAT_VERSIONS);
  });

  test("an upgrade makes stored names searchable and bans findable by guest, and passes over a damaged row", async () => {
    const address = await fresh();
    await released(address, 8);
    for (const values of [
      "guests values ('a', 'ÉLODIE', 1, 1)",
      `guest_events values ('1', 'a', 1, '{"guestId":"a","name":"Пётр"}'), ('2', 'a', 1, '{')`,
      `results values ('won', '', 1, 1, '{"fighters":[{"name":"Bot"}],"others":[{"name":"Çà"}]}'), ('bad', '', 1, 1, '{')`,
      "result_others values ('won', 1, 'a', 1, 1, 1, 1, 1, 1, 1, 1, 1), ('bad', 0, 'a', 1, 1, 1, 1, 1, 1, 1, 1, 1)",
      `team_bests values ('["b","easy",1,"bots","s"]', 'a', 'won', 1, 1), ('["b","hard",1,"bots","s"]', 'a', 'bad', 1, 1)`,
      `bans values ('1', null, '{"guestId":"a","reason":"\\u0000"}'), ('2', null, '{"address":"192.0.2.1"}')`,
    ])
      await ask(address, `insert into ${values}`);
    await run(address, MIGRATIONS);
    await opened(address, async (database) => {
      expect(await searchGuests(database, "lodi")).toMatchObject([{ guestId: "a" }]);
      expect(await searchGuests(database, "петр")).toMatchObject([{ guestId: "a", formerName: "Пётр" }]);
      expect(await searchGuests(database, "CA")).toMatchObject([{ guestId: "a", boardName: "Çà" }]);
      expect([...(await bannedAmong(database, ["a", "b"]))]).toEqual(["a"]);
    });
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
