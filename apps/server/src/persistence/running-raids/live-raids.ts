/** The raids that have not ended: where each is, and how one is set aside. */
import type { Database, Queries, Tables } from "../database/tables.ts";

export interface RaidLabel {
  /** The room's invite code. A rematch has the same one. */
  raidId: string;
  loadTest: boolean;
}

export type RaidLocation =
  | { state: "live"; roomId: string }
  | { state: "resuming" }
  | { state: "finished"; resultId: string }
  | { state: "unknown" };

export async function storeSetAside(within: Queries, id: string, reason: string, record: Uint8Array): Promise<void> {
  await within
    .insertInto("set_aside")
    .values({ id, at_ms: Date.now(), reason: reason.replaceAll("\0", ""), record })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives up on a raid that cannot be resumed. Its segments are kept, so that the fault can be studied. */
export async function setRaidAside(within: Queries, id: string, reason: string): Promise<void> {
  const row = await within.deleteFrom("live_raids").where("id", "=", id).returningAll().executeTakeFirst();
  await storeSetAside(within, id, reason, Buffer.from(JSON.stringify(row)));
}

export function lastSegment(within: Queries, id: string): Promise<Tables["segments"] | undefined> {
  return within
    .selectFrom("segments")
    .selectAll()
    .where("id", "=", id)
    .orderBy("from_tick", "desc")
    .limit(1)
    .executeTakeFirst();
}

export async function locateRaid({ queries }: Database, raidId: string): Promise<RaidLocation> {
  const live = await queries
    .selectFrom("live_raids")
    .select(["owner", "room_id"])
    .where("raid_id", "=", raidId)
    .executeTakeFirst();
  if (live) return live.owner === null ? { state: "resuming" } : { state: "live", roomId: live.room_id };
  const result = await queries
    .selectFrom("results")
    .select("id")
    .where("raid_id", "=", raidId)
    .orderBy("ended_at_ms", "desc")
    .limit(1)
    .executeTakeFirst();
  return result ? { state: "finished", resultId: result.id } : { state: "unknown" };
}
