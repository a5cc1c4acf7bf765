import { sql } from "kysely";
import type { Database, Queries } from "../database/tables.ts";

export interface Retention {
  keepDays: number;
  keepMegabytes: number;
}

export const DAY_MS = 24 * 60 * 60 * 1000;
const UNLISTED_DAYS = 1;
/** A raid may end after its pack was removed, so a picture outlasts the replays of its time by this much. */
const PICTURE_GRACE_DAYS = 7;
const REMOVALS_AT_ONCE = 100;

function daysBefore(nowMs: number, days: number): number {
  return Math.round(nowMs - days * DAY_MS);
}

/** Newest first, with those of load tests and practice last, so that they never push out a real raid's. */
async function expiredReplays(
  queries: Queries,
  { keepDays, keepMegabytes }: Retention,
  nowMs: number,
): Promise<string[]> {
  const total = sql<number>`sum(bytes) over (order by listed desc, ended_at_ms desc, id)`.as("total");
  const rows = await queries
    .selectFrom(queries.selectFrom("replays").select(["id", "listed", "ended_at_ms", total]).as("ranked"))
    .select("id")
    .where((is) =>
      is.or([
        is("total", ">", Math.round(keepMegabytes * 1024 * 1024)),
        is("ended_at_ms", "<", daysBefore(nowMs, keepDays)),
        is("listed", "=", 0).and("ended_at_ms", "<", daysBefore(nowMs, UNLISTED_DAYS)),
      ]),
    )
    .execute();
  return rows.map((row) => row.id);
}

/** Results outlive their replays, unless they are in no list. What was set aside is kept as long as a replay. */
export async function pruneReplays({ queries }: Database, retention: Retention, nowMs: number): Promise<void> {
  const aside = await queries
    .selectFrom("set_aside")
    .select("id")
    .where("at_ms", "<", daysBefore(nowMs, retention.keepDays))
    .execute();
  await queries
    .deleteFrom("pictures")
    .where("used_at_ms", "<", daysBefore(nowMs, retention.keepDays + PICTURE_GRACE_DAYS))
    .execute();
  const due = [...(await expiredReplays(queries, retention, nowMs)), ...aside.map((row) => row.id)];
  for (let first = 0; first < due.length; first += REMOVALS_AT_ONCE) {
    const ids = due.slice(first, first + REMOVALS_AT_ONCE);
    await queries.transaction().execute(async (within) => {
      for (const table of ["replays", "stretches", "set_aside"] as const) {
        await within.deleteFrom(table).where("id", "in", ids).execute();
      }
      await within.deleteFrom("unlisted_fighters").where("result_id", "in", ids).execute();
      await within.deleteFrom("results").where("id", "in", ids).where("listed", "=", 0).execute();
    });
    // SQLite's queries never wait, so without this the journal would get no turn.
    await new Promise(setImmediate);
  }
}
