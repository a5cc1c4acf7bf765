import { DAY_MS } from "@matchblade/sim";
import { sql } from "kysely";
import { writeAndPause } from "../database/bulk-writes.ts";
import type { Database, Queries } from "../database/tables.ts";

export interface Retention {
  keepDays: number;
  keepMegabytes: number;
}

const UNLISTED_DAYS = 1;
/** A raid may end after its pack was removed, so a picture outlasts the replays of its time by this much. */
const PICTURE_GRACE_DAYS = 7;
const REMOVALS_AT_ONCE = 100;
const BYTES_AT_ONCE = 8 * 1024 * 1024;

function daysBefore(nowMs: number, days: number): number {
  return Math.round(nowMs - days * DAY_MS);
}

function remove(queries: Queries, ids: string[]): Promise<void> {
  return writeAndPause(queries, async (within) => {
    for (const table of ["replays", "segments", "set_aside"] as const) {
      await within.deleteFrom(table).where("id", "in", ids).execute();
    }
    await within.deleteFrom("unlisted_fighters").where("result_id", "in", ids).execute();
    await within.deleteFrom("results").where("id", "in", ids).where("listed", "=", 0).execute();
  });
}

/**
 * Deletes the oldest listed or unlisted replays until none is older than `beforeMs` and `excessBytes` are freed.
 * Returns the bytes still to free.
 */
async function removeOldest(queries: Queries, listed: number, beforeMs: number, excessBytes: number): Promise<number> {
  for (let left = excessBytes; ; ) {
    const oldest = await queries
      .selectFrom("replays")
      .select(["id", "ended_at_ms", "bytes"])
      .where("listed", "=", listed)
      .orderBy("ended_at_ms")
      .limit(REMOVALS_AT_ONCE)
      .execute();
    const ids: string[] = [];
    const stopAt = left - BYTES_AT_ONCE;
    for (const { id, ended_at_ms, bytes } of oldest) {
      if (left <= stopAt || (left <= 0 && ended_at_ms >= beforeMs)) break;
      ids.push(id);
      left -= bytes;
    }
    if (ids.length === 0) return left;
    await remove(queries, ids);
  }
}

/** Deletes old replays, pictures and set-aside raids. A result stays unless it is unlisted. */
export async function pruneReplays({ queries }: Database, retention: Retention, nowMs: number): Promise<void> {
  const expiryMs = daysBefore(nowMs, retention.keepDays);
  const aside = await queries.selectFrom("set_aside").select("id").where("at_ms", "<", expiryMs).execute();
  for (const { id } of aside) await remove(queries, [id]);
  await queries
    .deleteFrom("pictures")
    .where("used_at_ms", "<", daysBefore(nowMs, retention.keepDays + PICTURE_GRACE_DAYS))
    .execute();

  const unlistedExpiryMs = Math.max(expiryMs, daysBefore(nowMs, UNLISTED_DAYS));
  await removeOldest(queries, 0, unlistedExpiryMs, 0);
  await removeOldest(queries, 1, expiryMs, 0);
  const { bytes } = await queries
    .selectFrom("replays")
    .select(sql<number>`coalesce(sum(bytes), 0)`.as("bytes"))
    .executeTakeFirstOrThrow();
  // Replays of load tests and practice go first, so that they never push out a real raid's.
  const excess = await removeOldest(queries, 0, 0, bytes - retention.keepMegabytes * 1024 * 1024);
  await removeOldest(queries, 1, 0, excess);
}
