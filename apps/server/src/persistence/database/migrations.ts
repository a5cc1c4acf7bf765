import { sql } from "kysely";
import { type Backfill, collectWinnerNames, foldEventNames, foldGuestNames, noteBannedGuests } from "./backfills.ts";
import { FORMAT_VERSIONS } from "./format-versions.ts";
import { StorageError } from "./storage-error.ts";
import type { Database, Queries } from "./tables.ts";

/** Gives its steps. `blob` is the database's type for bytes. */
export type Migration = (blob: string) => (string | Backfill)[];

/** Migration n is at index n − 1. Add to the end; never change one that was released. */
export const MIGRATIONS: Migration[] = [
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
  () => [
    "create table leases (id text primary key, lease_until_ms bigint not null, formats text not null)",
    // Release 1's `migrate` command copies only the tables that it knows. Owners left without a lease get an expired one.
    `insert into leases select distinct owner, 0, '{}' from live_raids
      where owner <> 'waiting' and owner not in (select id from nodes)`,
    `create table seasons (
      board text not null, season text not null, first_win_ms bigint not null, primary key (board, season))`,
  ],
  () => [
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
  () => [
    "create table guest_events (id text primary key, guest_id text not null, at_ms bigint not null, event text not null)",
    "create index guest_events_by_guest on guest_events (guest_id, at_ms)",
    "create index guest_events_by_time on guest_events (at_ms)",
  ],
  (blob) => [`create table pictures (id text primary key, used_at_ms bigint not null, bytes ${blob} not null)`],
  (blob) => [
    `create table rooms (
      code text primary key, owner text not null, at_ms bigint not null, format integer not null,
      saved text, last_raid ${blob}, ending text)`,
    "create index rooms_by_owner on rooms (owner, at_ms)",
  ],
  () => [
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
  () => [
    `create table recovery_codes (
      guest_id text primary key, version integer not null, code_hash text not null unique,
      made_at_ms bigint not null, choices text not null)`,
  ],
  () => ["create table daily_raids (date text primary key, raid text not null)"],
  () => [
    `create table revocations (
    guest_id text primary key, generation bigint not null, state text not null, successor_id text,
    at_ms bigint not null)`,
    "create index revocations_by_successor on revocations (successor_id)",
    "create index revocations_by_state on revocations (state)",
    "insert into revocations select guest_id, at_ms, 'erasing', null, at_ms from sanctions where kind = 'erased'",
    "delete from sanctions where kind = 'erased'",
  ],
  // Release 0.1.0 had no seasons, so its boards' keys have four parts. They become the season `classic`.
  () => [
    `insert into seasons select board, 'classic', min(ended_at_ms) from team_bests
    where board not like '%,%,%,%,%' group by board`,
    `update team_bests set board = replace(board, '"]', '","classic"]') where board not like '%,%,%,%,%'`,
  ],
  () => ["insert into result_fighters select * from result_others", "drop table result_others"],
  (blob) => [
    "create table format_versions (name text primary key, version integer not null)",
    // A node of release 0.1 that crashed gets an expired lease, so that its journal is still read.
    `insert into leases select id, 0, '{}' from nodes where id not in (select id from leases)`,
    "drop table nodes",
    "alter table leases drop column formats",
    "update live_raids set owner = null where owner = 'waiting'",
    `create table rooms_new (
      code text primary key, owner text, at_ms bigint not null, saved text, last_raid ${blob}, ending text)`,
    "insert into rooms_new select code, nullif(owner, 'waiting'), at_ms, saved, last_raid, ending from rooms",
    "drop table rooms",
    "alter table rooms_new rename to rooms",
    "create index rooms_by_owner on rooms (owner, at_ms)",
    "alter table stretches rename to segments",
    "alter table segments rename column tape to input_log",
    "alter table segments rename column reel to chapters",
    "alter table replays rename column developed to encoded",
    "update replays set encoded = 0 where encoded = -1",
  ],
  () => [
    `create table journey_progress (
      guest_id text not null, fight_id text not null, stars integer not null, tries integer not null, best_turns integer,
      first_ended_ms bigint not null, last_ended_ms bigint not null, won_at_ms bigint, primary key (guest_id, fight_id))`,
    "create table veterans (guest_id text primary key, until_ms bigint not null)",
    `insert into veterans select guest_id, max(ended_at_ms) from (
      select guest_id, ended_at_ms from result_fighters union all select id, 0 from guests) as known group by guest_id`,
  ],
  () => [
    `create table invitations (
      id text primary key, code text not null unique, note text not null, made_by text not null,
      made_at_ms bigint not null, until_ms bigint not null, uses integer not null, used integer not null)`,
    `create table members (
      guest_id text primary key, invitation_id text not null, since_ms bigint not null, ended_at_ms bigint)`,
  ],
  () => [
    `create table webhook_posts (
      receiver text not null, type text not null, subject text not null, at_ms bigint not null,
      attempts integer not null, due_ms bigint, primary key (receiver, type, subject))`,
    "create index webhook_posts_waiting on webhook_posts (receiver, at_ms) where due_ms is not null",
  ],
  () => [
    "create table totals (name text primary key, total text not null)",
    "create index results_by_time on results (listed, ended_at_ms, id)",
  ],
  () => [
    "alter table guests add column folded text not null default ''",
    foldGuestNames,
    "create index guests_by_name on guests (folded, last_seen_ms)",
    "create index guests_by_visit on guests (last_seen_ms, folded, id)",
    "alter table guest_events add column folded text not null default ''",
    foldEventNames,
    "create index guest_events_by_name on guest_events (folded, guest_id)",
    `create table winner_names (
      folded text not null, guest_id text not null, name text not null, primary key (folded, guest_id))`,
    collectWinnerNames,
    "create index winner_names_by_guest on winner_names (guest_id)",
    "alter table bans add column guest_id text not null default ''",
    noteBannedGuests,
    "create index bans_by_guest on bans (guest_id)",
    "create index team_bests_by_time on team_bests (board, ended_at_ms)",
    "create index unlisted_fighters_by_guest on unlisted_fighters (guest_id)",
    // A guest's totals are added up from the index alone, where their rows lie together.
    "drop index result_fighters_by_guest",
    `create index result_fighters_by_guest on result_fighters (
      guest_id, ended_at_ms, victory, ticks, heart_damage, guard_damage, best_match, best_combo, tumor_layers, revives)`,
  ],
  () => ["create table renames (guest_id text primary key, id text not null, name text not null)"],
];

/** The id of PostgreSQL's advisory lock for migrations. Every node must use the same one. */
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

async function schemaVersion(within: Queries): Promise<number> {
  await sql`create table if not exists schema_versions (version integer primary key)`.execute(within);
  const rows = await within.selectFrom("schema_versions").select("version").execute();
  return Math.max(0, ...rows.map(({ version }) => version));
}

/** Releases 0.2 and 0.3 list most migrations in a second table. Each refuses a database once they are in the first. */
async function mergeVersionTables(within: Queries): Promise<void> {
  await sql`create table if not exists schema_additions (version integer primary key)`.execute(within);
  await sql`insert into schema_versions select version from schema_additions`.execute(within);
  await sql`drop table schema_additions`.execute(within);
}

/**
 * A node that holds a lease is running an older release, and would fail or lose raids under a new schema. The lock
 * keeps one from taking a lease meanwhile. On SQLite the data folder's lock does this job.
 */
async function requireNoRunningNode(within: Queries): Promise<void> {
  // Release 0.1 keeps its leases in `nodes`.
  for (const table of ["leases", "nodes"]) {
    if ((await sql`select 1 where to_regclass(${table}) is not null`.execute(within)).rows.length === 0) continue;
    await sql`lock table ${sql.table(table)} in exclusive mode`.execute(within);
    const running = sql`select 1 from ${sql.table(table)} where lease_until_ms > extract(epoch from clock_timestamp()) * 1000`;
    if ((await running.execute(within)).rows.length === 0) continue;
    throw new StorageError(
      "A node of an older release is still running on this database, so it was not upgraded. Stop every old node, then start the new ones: raids and lobbies carry over. A node that was killed counts as running for cluster.leaseSeconds.",
    );
  }
}

/** Whether there is nothing to upgrade. Throws if a newer release has opened the database. */
async function isCurrent(within: Queries, migrations: Migration[]): Promise<boolean> {
  const compare = (what: string, stored: number, known: number): boolean => {
    if (stored <= known) return stored === known;
    throw new StorageError(
      `The database has ${what} version ${stored}, and this release knows only ${known}. Run the newer release, or restore an older backup.`,
    );
  };
  if (!compare("schema", await schemaVersion(within), migrations.length)) return false;
  const rows = await within.selectFrom("format_versions").selectAll().execute();
  const known: Record<string, number> = FORMAT_VERSIONS;
  const same = rows.filter(({ name, version }) => compare(name, version, known[name] ?? 0));
  return same.length === Object.keys(known).length;
}

/** Brings the database up to date in one transaction, so that a failed migration leaves nothing behind. */
export async function migrate({ kind, queries }: Database, migrations: Migration[] = MIGRATIONS): Promise<void> {
  // A SQLite transaction needs the write lock, and a database that is up to date can be read without it.
  if (kind === "sqlite" && (await isCurrent(queries, migrations))) return;
  await queries.transaction().execute(async (within) => {
    if (kind === "postgres") {
      await requireUnicode(within);
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(within);
    }
    if (await isCurrent(within, migrations)) return;
    if (kind === "postgres") await requireNoRunningNode(within);
    await mergeVersionTables(within);
    for (let version = (await schemaVersion(within)) + 1; version <= migrations.length; version++) {
      for (const step of migrations[version - 1](kind === "postgres" ? "bytea" : "blob")) {
        await (typeof step === "string" ? sql.raw(step).execute(within) : step(within));
      }
      await within.insertInto("schema_versions").values({ version }).execute();
    }
    const formats = Object.entries(FORMAT_VERSIONS).map(([name, version]) => ({ name, version }));
    await within.deleteFrom("format_versions").execute();
    await within.insertInto("format_versions").values(formats).execute();
  });
}
