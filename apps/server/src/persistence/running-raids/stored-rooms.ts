/** Rooms in the database. A room's row stays after it closes, to say why it did. */

import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS } from "@matchblade/sim";
import { sql } from "kysely";
import { encodeRecord } from "../database/record-codec.ts";
import type { Database } from "../database/tables.ts";
import { locateRaid } from "./live-raids.ts";

const ENDING_KEPT_MS = DAY_MS;
const MAX_UNOWNED_ROOMS = 50_000;
const PRUNED_AT_ONCE = 500;
const PAUSE_MS = 20;

/** Why a room closed. It `lapsed` if it lost its node and nobody asked for it in time. */
export type RoomEnding = "ended" | "deserted" | "closed" | "expired" | "crashed" | "lapsed";

/** A change to a room's row, with either `saved` or `ending`. It is safe to repeat. */
export interface RoomWrite {
  code: string;
  saved?: string;
  /** The raid that the room's results screen shows. If this is absent, the stored one stays. */
  lastRaid?: string;
  ending?: RoomEnding;
  /** This node is done with the room. */
  isLast: boolean;
}

export type RoomClaim =
  | { state: "claimed"; saved: string; lastRaid: Uint8Array | null }
  /** Another node has the room, its raid is about to resume, or this node cannot open it now. */
  | { state: "moving" }
  | { state: "closed"; ending: string }
  | { state: "unknown" };

/** A node's lease is removed once it has gone. */
const IS_UNOWNED = sql<boolean>`(owner is null or owner not in (select id from leases))`;

/** Writes the rooms that this node owns, or whose raids it has adopted. Returns the codes of those that it has lost. */
export async function writeRooms({ queries }: Database, node: string, writes: RoomWrite[]): Promise<string[]> {
  const rows = writes.map(({ code, saved = null, lastRaid, ending = null, isLast }) => ({
    code,
    owner: isLast ? null : node,
    at_ms: Date.now(),
    saved,
    last_raid: lastRaid === undefined ? null : encodeRecord(lastRaid),
    ending,
  }));
  const written = await queries
    .insertInto("rooms")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column("code")
        .doUpdateSet(({ ref }) => ({
          owner: ref("excluded.owner"),
          at_ms: ref("excluded.at_ms"),
          saved: ref("excluded.saved"),
          last_raid: sql`case when excluded.ending is null then coalesce(excluded.last_raid, rooms.last_raid) end`,
          ending: ref("excluded.ending"),
        }))
        .where(
          sql<boolean>`rooms.owner = ${node}
            or exists (select 1 from live_raids where raid_id = excluded.code and live_raids.owner = ${node})`,
        ),
    )
    .returning("code")
    .execute();
  const codes = new Set(written.map(({ code }) => code));
  return writes.map(({ code }) => code).filter((code) => !codes.has(code));
}

/** Takes a room that is open on no node. That includes one that this node claimed before, if the reply was lost. */
export async function claimRoom(database: Database, node: string, code: string, wanted: boolean): Promise<RoomClaim> {
  const { queries } = database;
  const live = await queries.selectFrom("live_raids").select("id").where("raid_id", "=", code).executeTakeFirst();
  if (live) return { state: "moving" };
  const row = await queries.selectFrom("rooms").select("ending").where("code", "=", code).executeTakeFirst();
  if (!row) {
    const { state } = await locateRaid(database, code);
    return state === "finished"
      ? { state: "closed", ending: "ended" }
      : { state: state === "unknown" ? state : "moving" };
  }
  if (row.ending !== null) return { state: "closed", ending: row.ending };
  if (!wanted) return { state: "moving" };
  const claimed = await queries
    .updateTable("rooms")
    .set({ owner: node })
    .where("code", "=", code)
    .where("ending", "is", null)
    .where((is) => is.or([is("owner", "=", node), IS_UNOWNED]))
    .returning(["saved", "last_raid"])
    .executeTakeFirst();
  return claimed ? { state: "claimed", saved: claimed.saved ?? "", lastRaid: claimed.last_raid } : { state: "moving" };
}

export async function ownedRooms({ queries }: Database, node: string): Promise<string[]> {
  return (await queries.selectFrom("rooms").select("code").where("owner", "=", node).execute()).map(({ code }) => code);
}

export async function releaseRooms({ queries }: Database, node: string, codes: string[]): Promise<void> {
  const released = { owner: null, at_ms: Date.now() };
  await queries.updateTable("rooms").set(released).where("owner", "=", node).where("code", "in", codes).execute();
}

/** Repeats a change to some rows until none is left, so that no statement holds SQLite's write lock for long. */
async function inBatches(change: () => Promise<unknown[]>): Promise<void> {
  while ((await change()).length === PRUNED_AT_ONCE) await sleep(PAUSE_MS);
}

/** Closes the rooms that have had no node for `waitMs`, and deletes those that closed over a day ago. */
export async function pruneRooms(
  { queries }: Database,
  waitMs: number,
  nowMs: number,
  maxUnowned = MAX_UNOWNED_ROOMS,
): Promise<void> {
  const some = queries.selectFrom("rooms").select("code").limit(PRUNED_AT_ONCE);
  const waiting = some.where("owner", "is", null);
  const update = (codes: typeof some, change: object): Promise<void> =>
    inBatches(() =>
      queries
        .updateTable("rooms")
        .set({ ...change, at_ms: Date.now() })
        .where("code", "in", codes)
        // The owner is checked again, because on PostgreSQL a node may have claimed the room meanwhile.
        .where(IS_UNOWNED)
        .returning("code")
        .execute(),
    );
  const remove = (codes: typeof some): Promise<void> =>
    inBatches(() =>
      queries.deleteFrom("rooms").where("code", "in", codes).where(IS_UNOWNED).returning("code").execute(),
    );

  // A crashed node's rooms may have been idle for long, so their wait begins when the crash is noticed.
  await update(some.where("owner", "is not", null).where(IS_UNOWNED), { owner: null });
  const lapsed = { ending: "lapsed" satisfies RoomEnding, saved: null, last_raid: null };
  await update(waiting.where("ending", "is", null).where("at_ms", "<", Math.round(nowMs - waitMs)), lapsed);
  await remove(waiting.where("ending", "is not", null).where("at_ms", "<", nowMs - ENDING_KEPT_MS));
  await remove(waiting.orderBy("at_ms", "desc").offset(maxUnowned));
}
