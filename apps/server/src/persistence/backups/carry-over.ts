/** A restore turns the records back, but not what people decided since: bans, erasures, removed moderators and so on. */
import { rmSync } from "node:fs";
import { sql } from "kysely";
import { databaseFile, readSecretCopy } from "../database/data-folder.ts";
import { migrate } from "../database/migrations.ts";
import { connectSqlite, createPrivateFile } from "../database/sqlite.ts";
import type { Database } from "../database/tables.ts";
import { type AdminAction, writeActions } from "../guests/audit-log.ts";
import { removeModerator } from "../guests/moderation.ts";
import { resetBoard } from "../results/boards.ts";
import { finishRewrites, renameGuest } from "../results/guest-data.ts";
import { strikeRecord } from "../results/strikes.ts";
import { type LostRows, openDamaged, salvage } from "./salvage.ts";

/** Tables in which a missing row is a decision too: a lifted ban, a resolved report. */
const MODERATION_TABLES = ["bans", "sanctions", "reports", "announcement"];
const TABLES_READ = [
  ...MODERATION_TABLES,
  ...["schema_versions", "schema_additions", "secrets", "guests", "admin_actions"],
  ...["moderators", "invitations", "members", "revocations", "recovery_codes", "daily_raids"],
];

interface Source {
  dataDir: string;
  from: string;
  /** True for the database that is being replaced, and false for the newest backup, which stands in if that is lost. */
  wasInPlace: boolean;
  lostInCopy: LostRows;
}

export async function secretOf({ queries }: Database, schema = "main"): Promise<string | undefined> {
  const secrets = queries.withSchema(schema).selectFrom("secrets");
  return (await secrets.select("value").where("name", "=", "guests").executeTakeFirst())?.value;
}

async function run<Row>({ queries }: Database, text: string): Promise<Row[]> {
  return (await sql.raw<Row>(text).execute(queries)).rows;
}

/** Copies the readable rows of those tables to a new file with today's schema. Undefined if it cannot be read at all. */
async function extract(from: string, file: string): Promise<LostRows | undefined> {
  try {
    using source = openDamaged(from);
    source.prepare("select 1 from schema_versions");
    createPrivateFile(file);
    const lost = salvage(source, file, TABLES_READ);
    const extracted = connectSqlite(file);
    await migrate(extracted).finally(() => extracted.queries.destroy());
    return lost;
  } catch {
    return undefined;
  }
}

/** The admin actions that one database has and the other lacks, oldest first. */
async function actionsOnlyIn(copy: Database, schema: string, other: string): Promise<AdminAction[]> {
  const rows = await run<{ action: string }>(
    copy,
    `select action from ${schema}.admin_actions where id not in (select id from ${other}.admin_actions) order by at_ms`,
  );
  return rows.map((row) => JSON.parse(row.action));
}

/** Repeats the actions whose effects are spread over results and leaderboards. */
async function repeatActions(copy: Database, actions: AdminAction[]): Promise<void> {
  for (const logged of actions) {
    const { action, target = "" } = logged;
    if (action === "strike") await strikeRecord(copy, target);
    if (action === "reset-board") await resetBoard(copy, target);
    if (action === "remove-moderator") await removeModerator(copy, target);
    if (action === "rename") {
      const guests = copy.queries.withSchema("source").selectFrom("guests");
      const guest = await guests.select("name").where("id", "=", target).executeTakeFirst();
      if (guest) await renameGuest(copy, target, guest.name);
    }
    // Each is logged in its turn, because a strike reads the earlier strikes and resets from the log.
    await writeActions(copy, [logged]);
  }
}

/** Takes each guest's tokens and recovery code from the database that revoked them last. An erasure beats any sign-out. */
async function carryProfiles(copy: Database): Promise<void> {
  const generation = (schema: string, guestId: string): string =>
    `coalesce((select generation + iif(state = 'signedOut', 0, 1 << 60) from ${schema}.revocations as own where own.guest_id = ${guestId}), 0)`;
  const lead = (guestId: string): string => `${generation("source", guestId)} - ${generation("main", guestId)}`;
  await run(copy, `delete from main.recovery_codes as code where ${lead("code.guest_id")} > 0`);
  await run(
    copy,
    `insert or replace into main.recovery_codes select * from source.recovery_codes as code
    where ${lead("code.guest_id")} >= 0
    and made_at_ms >= coalesce((select made_at_ms from main.recovery_codes where guest_id = code.guest_id), 0)`,
  );
  // A recovery code works, and a member can be found, only while the guest has a row.
  await run(
    copy,
    `insert or ignore into main.guests select * from source.guests
    where id in (select guest_id from main.recovery_codes union select guest_id from main.members)`,
  );
  await run(
    copy,
    `insert or replace into main.revocations (guest_id, generation, state, successor_id, at_ms)
    select guest_id, generation, iif(state = 'erased', 'erasing', state), successor_id, at_ms
    from source.revocations as later where ${lead("later.guest_id")} > 0`,
  );
}

async function merge(copy: Database, { dataDir, wasInPlace, lostInCopy }: Source, lost: LostRows): Promise<void> {
  const secret = (await secretOf(copy, "source")) ?? readSecretCopy(dataDir);
  const isSameServer = secret === ((await secretOf(copy)) ?? secret);
  const newActions = await actionsOnlyIn(copy, "source", "main");
  // The audit log only grows, so it tells which database is the later one, whatever the clock did.
  const hasEveryAction = "admin_actions" in lost || (await actionsOnlyIn(copy, "main", "source")).length === 0;
  const isLater = isSameServer && hasEveryAction && (wasInPlace || newActions.length > 0);

  if (isSameServer) await repeatActions(copy, newActions);
  else await run(copy, "insert or ignore into main.admin_actions select * from source.admin_actions");
  for (const table of MODERATION_TABLES) {
    // Where the source may have lost a ban, or never knew it, the bans of both databases hold.
    if (isLater && !(table in lost)) await run(copy, `delete from main.${table}`);
    if (isLater || newActions.length > 0 || table in lostInCopy)
      await run(copy, `insert or ${isLater ? "replace" : "ignore"} into main.${table} select * from source.${table}`);
  }
  if (isLater) {
    // These give access, so a row that the source has lost is not trusted. A membership that ends keeps its row.
    for (const table of ["moderators", "invitations"]) await run(copy, `delete from main.${table}`);
    for (const table of ["moderators", "invitations", "members", "secrets"])
      await run(copy, `insert or replace into main.${table} select * from source.${table}`);
  }
  if (isSameServer) {
    await run(copy, "insert or replace into main.daily_raids select * from source.daily_raids");
    await carryProfiles(copy);
  }
  await finishRewrites(copy);
}

/** Lays another database's decisions over a restored copy. Returns false if that database cannot be read. */
export async function carryOver(copy: Database, source: Source): Promise<boolean> {
  const file = `${databaseFile(source.dataDir)}.decisions.db.${process.pid}.partial`;
  try {
    const lost = await extract(source.from, file);
    if (!lost) return false;
    await sql`attach ${file} as source`.execute(copy.queries);
    await merge(copy, source, lost);
    await run(copy, "detach source");
    return true;
  } finally {
    rmSync(file, { force: true });
  }
}
