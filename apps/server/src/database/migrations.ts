import { sql } from "kysely";
import { StorageError } from "./storage-error.ts";
import type { Database, MigrationTable, Queries } from "./tables.ts";

export interface Migration {
  /**
   * Whether older releases must refuse the database from here on. Such a migration is recorded in `schema_versions`,
   * whose rows every release counts. Any other is recorded in `schema_additions`, and must leave older nodes working.
   */
  breaking: boolean;
  /** `blob` is the database's type for bytes. */
  statements(blob: string): string[];
}

/** Migration n is at index n − 1. Add to the end; never change one that was released. */
export const MIGRATIONS: Migration[] = [
  {
    breaking: true,
    statements: (blob) => [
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
  },
  {
    breaking: false,
    statements: () => [
      "create table leases (id text primary key, lease_until_ms bigint not null, formats text not null)",
      // Release 1's `migrate` command copies only the tables that it knows. Owners left without a lease get an expired one.
      `insert into leases select distinct owner, 0, '{}' from live_raids
      where owner <> 'waiting' and owner not in (select id from nodes)`,
      `create table seasons (
      board text not null, season text not null, first_win_ms bigint not null, primary key (board, season))`,
    ],
  },
  {
    breaking: false,
    statements: () => [
      `create table sanctions (
      guest_id text not null, kind text not null, text text not null, at_ms bigint not null, until_ms bigint,
      primary key (guest_id, kind))`,
      `create table reports (
      id text primary key, at_ms bigint not null, reporter_id text not null, report text not null)`,
      "create table moderators (name text primary key, token_hash text not null, at_ms bigint not null)",
      "create table announcement (id integer primary key, text text not null, until_ms bigint not null)",
      `create table unlisted_fighters (
      result_id text not null, seat integer not null, guest_id text not null, primary key (result_id, seat))`,
      "create index team_bests_by_result on team_bests (result_id)",
    ],
  },
  {
    breaking: false,
    statements: () => [
      "create table guest_events (id text primary key, guest_id text not null, at_ms bigint not null, event text not null)",
      "create index guest_events_by_guest on guest_events (guest_id, at_ms)",
      "create index guest_events_by_time on guest_events (at_ms)",
    ],
  },
  {
    breaking: false,
    statements: (blob) => [
      `create table pictures (id text primary key, used_at_ms bigint not null, bytes ${blob} not null)`,
    ],
  },
  {
    breaking: false,
    statements: (blob) => [
      `create table rooms (
      code text primary key, owner text not null, at_ms bigint not null, format integer not null,
      saved text, last_raid ${blob}, ending text)`,
      "create index rooms_by_owner on rooms (owner, at_ms)",
    ],
  },
  {
    breaking: false,
    statements: () => [
      `create table result_others (
      result_id text not null, seat integer not null, guest_id text not null, ended_at_ms bigint not null,
      victory integer not null, ticks integer not null, heart_damage bigint not null, guard_damage bigint not null,
      best_match integer not null, best_combo integer not null, tumor_layers integer not null,
      revives integer not null, primary key (result_id, seat))`,
      "create index result_others_by_guest on result_others (guest_id, ended_at_ms)",
      `create table daily_wins (
      guest_id text not null, day integer not null, result_id text not null, ticks integer not null,
      primary key (guest_id, day))`,
      "create table guest_colours (guest_id text primary key, colour text not null)",
    ],
  },
  {
    breaking: false,
    statements: () => [
      `create table recovery_codes (
      guest_id text primary key, version integer not null, code_hash text not null unique,
      made_at_ms bigint not null, choices text not null)`,
    ],
  },
  {
    breaking: false,
    statements: (_blob, today = new Date().toISOString().slice(0, 10)) => [
      "create table daily_raids (date text primary key, raid text not null, has_public_seed integer not null)",
      // Release 0.3.0 drew the seed from the date. If it has played today's raid, that seed lasts until midnight.
      `insert into daily_raids select '${today}', '', 1
      where exists (select 1 from results where summary like '%"daily":"${today}"%')
      or exists (select 1 from live_raids where party like '%"mode":"daily"%')`,
    ],
  },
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

export function requireKnownSchema(schemaVersion: number, migrations: Migration[] = MIGRATIONS): void {
  const known = migrations.filter(({ breaking }) => breaking).length;
  if (schemaVersion <= known) return;
  throw new StorageError(
    `The database has schema version ${schemaVersion}, and this release knows only ${known}. Run the newer release, or restore an older backup.`,
  );
}

async function countApplied(within: Queries, table: MigrationTable): Promise<number> {
  await sql`create table if not exists ${sql.table(table)} (version integer primary key)`.execute(within);
  return (await within.selectFrom(table).select("version").execute()).length;
}

async function countAllApplied(within: Queries, migrations: Migration[]): Promise<number> {
  const schemaVersion = await countApplied(within, "schema_versions");
  requireKnownSchema(schemaVersion, migrations);
  return schemaVersion + (await countApplied(within, "schema_additions"));
}

/**
 * Brings the schema up to date in one transaction, so that a failed migration leaves nothing behind. Tells whether a
 * newer release has added to it.
 */
export async function migrate(
  { kind, queries }: Database,
  migrations: Migration[] = MIGRATIONS,
): Promise<{ isNewer: boolean }> {
  // A SQLite transaction needs the write lock, and a database that is up to date can be read without it.
  const known = kind === "sqlite" ? await countAllApplied(queries, migrations) : 0;
  if (known >= migrations.length) return { isNewer: known > migrations.length };
  return queries.transaction().execute(async (within) => {
    if (kind === "postgres") {
      await requireUnicode(within);
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(within);
    }
    const applied = await countAllApplied(within, migrations);
    for (let version = applied + 1; version <= migrations.length; version++) {
      const { breaking, statements } = migrations[version - 1];
      for (const statement of statements(kind === "postgres" ? "bytea" : "blob"))
        await sql.raw(statement).execute(within);
      await within
        .insertInto(breaking ? "schema_versions" : "schema_additions")
        .values({ version })
        .execute();
    }
    return { isNewer: applied > migrations.length };
  });
}
