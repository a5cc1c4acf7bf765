/** The small things that a server remembers: its secret, its guests, bans, and what its admins did. */
import type { Database } from "./tables.ts";

export interface BanOrder {
  guestId?: string;
  address?: string;
  /** What the player was called, for the admin page. */
  name?: string;
  reason: string;
  /** Without it the ban lasts until it is lifted. */
  untilMs?: number;
}

export interface Ban extends BanOrder {
  id: string;
  atMs: number;
}

export interface AdminDeed {
  action: string;
  target?: string;
  detail?: string;
  address?: string;
}

export interface AdminAction extends AdminDeed {
  id: string;
  atMs: number;
}

export interface Sighting {
  guestId: string;
  name: string;
  atMs: number;
}

/** Keeps the offered secret unless there is one already, and returns the one in force. */
export async function settleSecret({ queries }: Database, offered: string): Promise<string> {
  const find = queries.selectFrom("secrets").select("value").where("name", "=", "guests");
  const found = await find.executeTakeFirst();
  if (found) return found.value;
  await queries
    .insertInto("secrets")
    .values({ name: "guests", value: offered })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await find.executeTakeFirstOrThrow()).value;
}

/** Safe to repeat. No guest may appear twice. */
export async function writeNotes({ queries }: Database, sightings: Sighting[], actions: AdminAction[]): Promise<void> {
  if (sightings.length > 0) {
    // Sorted, so that two nodes lock the same rows in the same order. PostgreSQL's text cannot hold a NUL.
    const rows = sightings
      .toSorted((one, other) => (one.guestId < other.guestId ? -1 : 1))
      .map(({ guestId, name, atMs }) => ({
        id: guestId,
        name: name.replaceAll("\0", ""),
        first_seen_ms: atMs,
        last_seen_ms: atMs,
      }));
    await queries
      .insertInto("guests")
      .values(rows)
      .onConflict((conflict) =>
        conflict.column("id").doUpdateSet(({ ref }) => ({
          name: ref("excluded.name"),
          last_seen_ms: ref("excluded.last_seen_ms"),
        })),
      )
      .execute();
  }
  if (actions.length > 0) {
    await queries
      .insertInto("admin_actions")
      .values(actions.map((action) => ({ id: action.id, at_ms: action.atMs, action: JSON.stringify(action) })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function latestActions({ queries }: Database, limit: number): Promise<AdminAction[]> {
  const rows = await queries
    .selectFrom("admin_actions")
    .select("action")
    .orderBy("at_ms", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => JSON.parse(row.action));
}

export async function bansInForce({ queries }: Database): Promise<Ban[]> {
  const rows = await queries
    .selectFrom("bans")
    .select("ban")
    .where((is) => is("until_ms", "is", null).or("until_ms", ">", Date.now()))
    .execute();
  return rows.map((row) => JSON.parse(row.ban));
}

/** Null lifts the ban of that id. Safe to repeat. */
export async function writeBans({ queries }: Database, changes: [string, Ban | null][]): Promise<void> {
  for (const [id, ban] of changes) {
    if (ban === null) {
      await queries.deleteFrom("bans").where("id", "=", id).execute();
      continue;
    }
    const untilMs = ban.untilMs === undefined ? null : Math.min(Math.round(ban.untilMs), Number.MAX_SAFE_INTEGER);
    await queries
      .insertInto("bans")
      .values({ id, until_ms: untilMs, ban: JSON.stringify(ban) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
