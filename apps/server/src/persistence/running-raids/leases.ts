/** Each node's lease on its raids, and how the raids of a node that has gone are freed for adoption. */
import { type RawBuilder, sql } from "kysely";
import type { Session } from "../database/connect.ts";
import { encodeRecord } from "../database/record-codec.ts";
import { causeOf } from "../database/storage-error.ts";
import type { Database, Queries } from "../database/tables.ts";
import { lastSegment, storeSetAside } from "./live-raids.ts";
import { type JournalPiece, joinPieces, unpackPieces } from "./rows.ts";

export interface Lease {
  /** The node's id. Each process draws a new one, so a restarted server is never mistaken for the one that crashed. */
  node: string;
  lengthMs: number;
}

/** The present time. On PostgreSQL it comes from the database, so that the nodes' clocks need not agree. */
function now(kind: Database["kind"]): RawBuilder<number> {
  return kind === "postgres" ? sql`(extract(epoch from clock_timestamp()) * 1000)::bigint` : sql`${Date.now()}`;
}

export async function renewLease(kind: Database["kind"], within: Queries, { node, lengthMs }: Lease): Promise<void> {
  const renewed = { lease_until_ms: sql<number>`${now(kind)} + ${Math.round(lengthMs)}` };
  await within
    .insertInto("leases")
    .values({ id: node, ...renewed })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(renewed))
    .execute();
}

/**
 * Ends a node's lease. Each of its raids gets its inputs from the node's journal, and a new epoch, which fences off the
 * node. Returns the number of damaged records.
 */
async function freeRaidsOf({ report }: Session, within: Queries, node: string): Promise<number> {
  await within.deleteFrom("leases").where("id", "=", node).execute();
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
      .updateTable("segments")
      .set({ input_log: encodeRecord(joinPieces(own)) })
      .where("id", "=", id)
      .where("from_tick", "=", fromTick)
      // A closed segment already has all its inputs: its raid ended, and only the result was refused.
      .where("ticks", "is", null)
      .execute();
  }
  return damagedRecords;
}

/** On SQLite the data folder's lock proves that every other node is gone, whatever its lease says. */
function goneNodes({ kind }: Session, within: Queries, { node, lengthMs }: Lease): Promise<{ id: string }[]> {
  const others = within.selectFrom("leases").select("id").where("id", "!=", node);
  if (kind === "sqlite") return others.execute();
  return others
    .where("lease_until_ms", "<", now(kind))
    .where(sql<number>`extract(epoch from clock_timestamp() - pg_postmaster_start_time())`, ">", lengthMs / 1000)
    .limit(1)
    .forUpdate()
    .skipLocked()
    .execute();
}

/** Returns the number of damaged journal records. */
export async function freeGoneNodes(session: Session, within: Queries, lease: Lease): Promise<number> {
  let damagedRecords = 0;
  for (const { id } of await goneNodes(session, within, lease))
    damagedRecords += await freeRaidsOf(session, within, id);
  return damagedRecords;
}

/** Ends this node's own lease, as it stops. */
export async function releaseLease(session: Session, node: string): Promise<void> {
  await session.queries.transaction().execute((within) => freeRaidsOf(session, within, node));
}

/** Whether another node is running. */
export async function hasSuccessor({ kind, queries }: Database, node: string): Promise<boolean> {
  const others = await queries
    .selectFrom("leases")
    .select("id")
    .where("id", "!=", node)
    .where("lease_until_ms", ">", now(kind))
    .execute();
  return others.length > 0;
}
