import { sql } from "kysely";
import { StorageError } from "./storage-error.ts";
import type { Database, Queries } from "./tables.ts";

/** Migration n is at index n − 1. Add to the end; never change one that was released. */
const MIGRATIONS: ((blob: string) => string[])[] = [
  (blob) => [
    "create table secrets (name text primary key, value text not null)",
    `create table guests (
      id text primary key, name text not null, first_seen_ms bigint not null, last_seen_ms bigint not null)`,
    "create table bans (id text primary key, until_ms bigint, ban text not null)",
    "create table admin_actions (id text primary key, at_ms bigint not null, action text not null)",
    "create index admin_actions_by_time on admin_actions (at_ms)",
    "create table nodes (id text primary key, lease_until_ms bigint not null)",
    `create table live_raids (
      id text primary key, raid_id text not null, load_test integer not null, owner text, epoch integer not null,
      room_id text not null, party text not null, resumes integer not null)`,
    "create index live_raids_by_owner on live_raids (owner)",
    "create index live_raids_by_raid on live_raids (raid_id)",
    `create table journal (
      node text not null, serial bigint not null, pieces ${blob} not null, primary key (node, serial))`,
    `create table stretches (
      id text not null, from_tick integer not null, sim_version text not null, ticks integer,
      checkpoint ${blob}, tape ${blob}, reel ${blob}, primary key (id, from_tick))`,
    `create table results (
      id text primary key, raid_id text not null, ended_at_ms bigint not null, listed integer not null,
      summary text not null)`,
    "create index results_by_raid on results (raid_id)",
    `create table result_fighters (
      result_id text not null, seat integer not null, guest_id text not null, ended_at_ms bigint not null,
      victory integer not null, ticks integer not null, heart_damage bigint not null, guard_damage bigint not null,
      best_match integer not null, best_combo integer not null, tumor_layers integer not null,
      revives integer not null, primary key (result_id, seat))`,
    "create index result_fighters_by_guest on result_fighters (guest_id, ended_at_ms)",
    `create table team_bests (
      board text not null, team text not null, result_id text not null, ticks integer not null,
      ended_at_ms bigint not null, primary key (board, team))`,
    "create index team_bests_by_speed on team_bests (board, ticks, ended_at_ms)",
    `create table replays (
      id text primary key, ended_at_ms bigint not null, listed integer not null, developed integer not null,
      bytes integer not null, header ${blob} not null)`,
    "create index replays_by_progress on replays (developed, ended_at_ms)",
    "create index replays_by_age on replays (listed, ended_at_ms, bytes, id)",
    `create table set_aside (id text primary key, at_ms bigint not null, reason text not null, record ${blob} not null)`,
  ],
];

/** Any number will do, so long as every node uses the same. */
const MIGRATION_LOCK = 0x6d617463;

/** In another encoding, one player's emoji would fail the write that all of a node's raids share. */
async function requireUnicode(within: Queries): Promise<void> {
  const [{ server_encoding: encoding }] = (await sql<{ server_encoding: string }>`show server_encoding`.execute(within))
    .rows;
  // SQL_ASCII stores any bytes as they come.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new StorageError(
    `The PostgreSQL database is encoded in ${encoding}, which cannot hold every name. Create it with ENCODING 'UTF8'.`,
  );
}

/** Brings the schema up to date in one transaction, so that a failed migration leaves nothing behind. */
export async function migrate({ kind, queries }: Database, migrations: typeof MIGRATIONS = MIGRATIONS): Promise<void> {
  await queries.transaction().execute(async (within) => {
    if (kind === "postgres") {
      await requireUnicode(within);
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(within);
    }
    await sql`create table if not exists schema_versions (version integer primary key)`.execute(within);
    const applied = (await within.selectFrom("schema_versions").select("version").execute()).length;
    if (applied > migrations.length) {
      throw new StorageError(
        `The database has schema version ${applied}, and this release knows only ${migrations.length}. Run the newer release, or restore a backup.`,
      );
    }
    for (let version = applied + 1; version <= migrations.length; version++) {
      for (const statement of migrations[version - 1](kind === "postgres" ? "bytea" : "blob")) {
        await sql.raw(statement).execute(within);
      }
      await within.insertInto("schema_versions").values({ version }).execute();
    }
  });
}
