/** Who owns each live raid, and how a raid passes from a node that has gone to one that has not. */
import { type RawBuilder, sql } from "kysely";
import type { Session } from "../database/connect.ts";
import { encodeRecord } from "../database/record-codec.ts";
import { causeOf } from "../database/storage-error.ts";
import type { Database, Queries } from "../database/tables.ts";
import { type JournalPiece, joinPieces, unpackPieces } from "./rows.ts";

export interface RaidLabel {
  /** What players rejoin by. A rematch may share it. */
  raidId: string;
  loadTest: boolean;
}

export type RaidLocation =
  | { state: "live"; roomId: string }
  | { state: "resuming" }
  | { state: "finished"; resultId: string }
  | { state: "unknown" };

export interface Lease {
  /** New for each process, so that a restarted server never passes for its former self. */
  node: string;
  lengthMs: number;
}

export interface ClaimRequest {
  lease: Lease;
  /** False until this node has been in touch with the database for a whole lease. */
  mayReap: boolean;
  /** The raids that this node knows it has. Any other under its name was claimed, and then lost on the way. */
  holding: string[];
  wanted: number;
}

export interface ClaimedRaid extends RaidLabel {
  id: string;
  epoch: number;
  /** This one included. */
  resumes: number;
  formerRoomId: string;
  party: string;
  checkpoint: Uint8Array | null;
  tape: Uint8Array | null;
}

export interface ClaimResult {
  claimed: ClaimedRaid[];
  damagedRecords: number;
}

/** PostgreSQL's own clock, so that the nodes' clocks need not agree. */
function now(kind: Database["kind"]): RawBuilder<number> {
  return kind === "postgres" ? sql`(extract(epoch from clock_timestamp()) * 1000)::bigint` : sql`${Date.now()}`;
}

export async function renewLease(kind: Database["kind"], within: Queries, { node, lengthMs }: Lease): Promise<void> {
  const renewed = { lease_until_ms: sql<number>`${now(kind)} + ${Math.round(lengthMs)}` };
  await within
    .insertInto("nodes")
    .values({ id: node, ...renewed })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(renewed))
    .execute();
}

async function storeSetAside(within: Queries, id: string, reason: string, record: Uint8Array): Promise<void> {
  await within
    .insertInto("set_aside")
    .values({ id, at_ms: Date.now(), reason: reason.replaceAll("\0", ""), record })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Its stretches stay where they are, for whoever looks into it. */
export async function setRaidAside(within: Queries, id: string, reason: string): Promise<void> {
  const row = await within.deleteFrom("live_raids").where("id", "=", id).returningAll().executeTakeFirst();
  await storeSetAside(within, id, reason, Buffer.from(JSON.stringify(row)));
}

function lastSegment(
  within: Queries,
  id: string,
): Promise<{ from_tick: number; checkpoint: Uint8Array | null; tape: Uint8Array | null } | undefined> {
  return within
    .selectFrom("stretches")
    .select(["from_tick", "checkpoint", "tape"])
    .where("id", "=", id)
    .orderBy("from_tick", "desc")
    .limit(1)
    .executeTakeFirst();
}

/** Fences a node's raids, gives each its share of the node's journal, and frees them. Counts the damaged records. */
async function freeRaidsOf({ report }: Session, within: Queries, node: string): Promise<number> {
  await within.deleteFrom("nodes").where("id", "=", node).execute();
  const rows = await within.deleteFrom("journal").where("node", "=", node).returning(["serial", "pieces"]).execute();
  const pieces: JournalPiece[] = [];
  let damagedRecords = 0;
  for (const row of rows.sort((one, other) => one.serial - other.serial)) {
    try {
      pieces.push(...unpackPieces(row.pieces));
    } catch (error) {
      const id = `journal ${node} ${row.serial}`;
      damagedRecords++;
      await storeSetAside(within, id, causeOf(error), row.pieces);
      report("A damaged journal record was set aside. The raids in it resume from just before it.", { id });
    }
  }

  const piecesById = Map.groupBy(pieces, (piece) => piece.id);
  const freed = await within
    .updateTable("live_raids")
    .set((row) => ({ owner: null, epoch: row("epoch", "+", 1) }))
    .where("owner", "=", node)
    .returning(["id", "epoch"])
    .execute();
  for (const { id, epoch } of freed) {
    const fromTick = (await lastSegment(within, id))?.from_tick;
    const own = piecesById.get(id)?.filter((piece) => piece.epoch === epoch - 1 && piece.fromTick === fromTick);
    if (fromTick === undefined || !own?.length) continue;
    await within
      .updateTable("stretches")
      .set({ tape: encodeRecord(joinPieces(own)) })
      .where("id", "=", id)
      .where("from_tick", "=", fromTick)
      .execute();
  }
  return damagedRecords;
}

/** On SQLite the data folder's lock proves that every other node is gone, whatever its lease says. */
async function goneNodes({ kind }: Session, within: Queries, { node, lengthMs }: Lease): Promise<string[]> {
  const others = within.selectFrom("nodes").select("id").where("id", "!=", node);
  const gone =
    kind === "sqlite"
      ? others
      : others
          .where("lease_until_ms", "<", now(kind))
          .where(sql<number>`extract(epoch from clock_timestamp() - pg_postmaster_start_time())`, ">", lengthMs / 1000)
          .limit(1)
          .forUpdate()
          .skipLocked();
  return (await gone.execute()).map((row) => row.id);
}

async function claim(
  { kind }: Session,
  within: Queries,
  { lease, holding, wanted }: ClaimRequest,
): Promise<ClaimedRaid[]> {
  const known = new Set(holding);
  const own = await within.selectFrom("live_raids").select("id").where("owner", "=", lease.node).execute();
  const free = await within
    .selectFrom("live_raids")
    .select("id")
    .where("owner", "is", null)
    .orderBy("load_test")
    .limit(wanted)
    .$if(kind === "postgres", (query) => query.forUpdate().skipLocked())
    .execute();
  const ids = [...own.filter(({ id }) => !known.has(id)), ...free].slice(0, wanted).map(({ id }) => id);
  if (ids.length === 0) return [];

  const rows = await within
    .updateTable("live_raids")
    .set((row) => ({ owner: lease.node, epoch: row("epoch", "+", 1), resumes: row("resumes", "+", 1) }))
    .where("id", "in", ids)
    .returningAll()
    .execute();
  const claimed: ClaimedRaid[] = [];
  for (const row of rows) {
    const segment = await lastSegment(within, row.id);
    claimed.push({
      id: row.id,
      raidId: row.raid_id,
      loadTest: row.load_test === 1,
      epoch: row.epoch,
      resumes: row.resumes,
      formerRoomId: row.room_id,
      party: row.party,
      checkpoint: segment?.checkpoint ?? null,
      tape: segment?.tape ?? null,
    });
  }
  return claimed;
}

/** Renews this node's lease, frees the raids of nodes that have gone, and claims free raids. */
export function claimRaids(session: Session, orders: ClaimRequest): Promise<ClaimResult> {
  return session.queries.transaction().execute(async (within) => {
    await renewLease(session.kind, within, orders.lease);
    let damagedRecords = 0;
    for (const node of orders.mayReap ? await goneNodes(session, within, orders.lease) : []) {
      damagedRecords += await freeRaidsOf(session, within, node);
    }
    const claimed = orders.wanted > 0 ? await claim(session, within, orders) : [];
    // Freeing many raids takes time, which must not count against the lease.
    if (claimed.length > 0) await renewLease(session.kind, within, orders.lease);
    return { claimed, damagedRecords };
  });
}

/** A node's last act. */
export async function releaseLease(session: Session, node: string): Promise<void> {
  await session.queries.transaction().execute((within) => freeRaidsOf(session, within, node));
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
