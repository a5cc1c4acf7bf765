/** How a node takes over raids that have no owner. */
import type { Session } from "../database/connect.ts";
import type { Queries } from "../database/tables.ts";
import { freeGoneNodes, type Lease, renewLease } from "./leases.ts";
import { lastSegment, type RaidLabel } from "./live-raids.ts";

export interface ClaimRequest {
  lease: Lease;
  /** Whether other nodes' leases may be ended. False until this node has been connected for a whole lease. */
  mayEndLeases: boolean;
  /**
   * The raids that this node is running. If the database lists another under its name, the reply to that claim was
   * lost.
   */
  holding: string[];
  wanted: number;
}

export interface ClaimedRaid extends RaidLabel {
  id: string;
  epoch: number;
  /** How many times in a row the raid has been resumed, this time included. */
  resumes: number;
  formerRoomId: string;
  party: string;
  checkpoint: Uint8Array | null;
  inputLog: Uint8Array | null;
}

export interface ClaimResult {
  claimed: ClaimedRaid[];
  damagedRecords: number;
}

async function candidates(
  { kind }: Session,
  within: Queries,
  { lease, holding, wanted }: ClaimRequest,
): Promise<string[]> {
  if (wanted <= 0) return [];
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
  return [...own.filter(({ id }) => !known.has(id)), ...free].slice(0, wanted).map(({ id }) => id);
}

async function claim(within: Queries, node: string, id: string): Promise<ClaimedRaid> {
  const segment = await lastSegment(within, id);
  const row = await within
    .updateTable("live_raids")
    .set((row) => ({ owner: node, epoch: row("epoch", "+", 1), resumes: row("resumes", "+", 1) }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return {
    id,
    raidId: row.raid_id,
    loadTest: row.load_test === 1,
    epoch: row.epoch,
    resumes: row.resumes,
    formerRoomId: row.room_id,
    party: row.party,
    checkpoint: segment?.checkpoint ?? null,
    inputLog: segment?.input_log ?? null,
  };
}

/** Renews this node's lease, frees the raids of nodes that have gone, and claims free raids. */
export function claimRaids(session: Session, request: ClaimRequest): Promise<ClaimResult> {
  const { lease, mayEndLeases } = request;
  return session.queries.transaction().execute(async (within) => {
    await renewLease(session.kind, within, lease);
    const damagedRecords = mayEndLeases ? await freeGoneNodes(session, within, lease) : 0;
    const result: ClaimResult = { claimed: [], damagedRecords };
    for (const id of await candidates(session, within, request)) {
      result.claimed.push(await claim(within, lease.node, id));
    }
    // Claiming many raids takes time, so the lease is renewed afterwards.
    if (result.claimed.length > 0) await renewLease(session.kind, within, lease);
    return result;
  });
}
