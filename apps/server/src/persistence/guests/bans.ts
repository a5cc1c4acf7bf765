import type { Database, Queries } from "../database/tables.ts";

export interface NewBan {
  guestId?: string;
  /** An address, or a range such as `192.0.2.0/24`. An IPv6 address covers its /64. */
  address?: string;
  /** What the player was called, for the admin page. */
  name?: string;
  reason: string;
  /** Without it the ban lasts until it is lifted. */
  untilMs?: number;
}

export interface Ban extends NewBan {
  id: string;
  atMs: number;
}

function inForce(queries: Queries) {
  return queries.selectFrom("bans").where((is) => is("until_ms", "is", null).or("until_ms", ">", Date.now()));
}

export async function bansInForce({ queries }: Database): Promise<Ban[]> {
  return (await inForce(queries).select("ban").execute()).map((row) => JSON.parse(row.ban));
}

export async function bannedAmong({ queries }: Database, guestIds: string[]): Promise<Set<string>> {
  if (guestIds.length === 0) return new Set();
  const rows = await inForce(queries).select("guest_id").where("guest_id", "in", guestIds).execute();
  return new Set(rows.map(({ guest_id }) => guest_id));
}

/** Stores bans by id, and deletes those given as null. Safe to repeat. */
export async function writeBans({ queries }: Database, changes: [string, Ban | null][]): Promise<void> {
  for (const [id, ban] of changes) {
    if (ban === null) {
      await queries.deleteFrom("bans").where("id", "=", id).execute();
      continue;
    }
    const untilMs = ban.untilMs === undefined ? null : Math.min(Math.round(ban.untilMs), Number.MAX_SAFE_INTEGER);
    await queries
      .insertInto("bans")
      .values({ id, guest_id: ban.guestId ?? "", until_ms: untilMs, ban: JSON.stringify(ban) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Makes one guest's bans apply to another. Each keeps its id. */
export async function moveBans(within: Queries, fromId: string, toId: string): Promise<void> {
  for (const row of await within.selectFrom("bans").select("ban").where("guest_id", "=", fromId).execute()) {
    const ban: Ban = JSON.parse(row.ban);
    const moved = JSON.stringify({ ...ban, guestId: toId });
    await within.updateTable("bans").set({ guest_id: toId, ban: moved }).where("id", "=", ban.id).execute();
  }
}
