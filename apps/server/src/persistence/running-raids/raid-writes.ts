/** Writes the journal, in one transaction for all that a node's raids did since the last write. */

import { explain } from "../database/advice.ts";
import type { Session } from "../database/connect.ts";
import { encodeRecord } from "../database/record-codec.ts";
import type { Queries } from "../database/tables.ts";
import { type FinishedRaid, storeResult } from "../results/results.ts";
import { type Lease, renewLease } from "./leases.ts";
import { type RaidLabel, setRaidAside } from "./live-raids.ts";
import { type JournalPiece, type LogPiece, packPieces } from "./rows.ts";

/** A segment is a checkpoint and the inputs that follow it, up to the next checkpoint. */
export type SegmentChange =
  | { kind: "open"; fromTick: number; simVersion: string; checkpoint: string }
  | { kind: "close"; fromTick: number; ticks: number; inputLog: Uint8Array };

/** Why a node is done with a raid. */
export type RaidExit =
  { kind: "finish"; finish: FinishedRaid } | { kind: "handOver" } | { kind: "setAside"; reason: string };

/** Every write is safe to repeat, because a commit can succeed and its answer be lost. */
export interface RaidWrite {
  id: string;
  epoch: number;
  /** Present only in a raid's first write. */
  label?: RaidLabel;
  seating?: { roomId: string; party: string };
  segments?: SegmentChange[];
  piece?: LogPiece;
  /** True once a resumed raid has run without crashing, which resets its count of resumes. */
  steady?: boolean;
  exit?: RaidExit;
}

export interface Batch {
  lease: Lease;
  serial: number;
  /** Journal rows before this one are covered by checkpoints, and can go. */
  trimBefore?: number;
  writes: RaidWrite[];
}

export interface BatchOutcome {
  /** This node no longer owns these raids, and nothing of theirs was written. */
  fenced: string[];
  /** The raids whose writes were refused while the rest were stored. With `inputsStored`, only the exit was refused. */
  refused: { id: string; cause: string; inputsStored: boolean }[];
}

async function register(within: Queries, node: string, { id, epoch, label, seating }: RaidWrite): Promise<void> {
  if (!label || !seating) return;
  // A retry can come after another node has adopted the raid and finished it.
  if (await within.selectFrom("segments").select("id").where("id", "=", id).executeTakeFirst()) return;
  await within
    .insertInto("live_raids")
    .values({
      id,
      raid_id: label.raidId,
      load_test: Number(label.loadTest),
      owner: node,
      epoch,
      room_id: seating.roomId,
      party: seating.party,
      resumes: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function changeSegment(within: Queries, id: string, change: SegmentChange): Promise<void> {
  if (change.kind === "close") {
    await within
      .updateTable("segments")
      .set({ ticks: change.ticks, input_log: encodeRecord(change.inputLog) })
      .where("id", "=", id)
      .where("from_tick", "=", change.fromTick)
      .execute();
    return;
  }
  const opened = {
    sim_version: change.simVersion,
    checkpoint: encodeRecord(change.checkpoint),
    ticks: null,
    input_log: null,
  };
  await within
    .insertInto("segments")
    .values({ id, from_tick: change.fromTick, ...opened })
    .onConflict((conflict) => conflict.columns(["id", "from_tick"]).doUpdateSet(opened))
    .execute();
}

async function apply(within: Queries, { id, epoch, seating, segments, steady, exit }: RaidWrite): Promise<void> {
  const update = async (change: object): Promise<void> => {
    await within.updateTable("live_raids").set(change).where("id", "=", id).execute();
  };
  if (seating) await update({ room_id: seating.roomId, party: seating.party });
  if (steady) await update({ resumes: 0 });
  for (const change of segments ?? []) await changeSegment(within, id, change);

  if (exit?.kind === "handOver") await update({ owner: null, epoch: epoch + 1, resumes: 0 });
  if (exit?.kind === "setAside") await setRaidAside(within, id, exit.reason);
  if (exit?.kind === "finish") {
    await storeResult(within, exit.finish);
    await within.deleteFrom("live_raids").where("id", "=", id).execute();
  }
}

/** A failure that concerns one raid alone, and not the whole batch. */
class RaidWriteError extends Error {}

function blameRaid(cause: unknown): never {
  throw new RaidWriteError("a raid's write failed", { cause });
}

function changesRows({ label, seating, segments, steady, exit }: RaidWrite): boolean {
  return Boolean(label || seating || segments || steady || exit);
}

/** Writes a batch in one transaction. Returns the ids of the raids that another node now owns. */
function commit(session: Session, { lease, serial, trimBefore, writes }: Batch): Promise<string[]> {
  return session.queries.transaction().execute(async (within) => {
    // Renewing locks this node's lease, as freeing its raids does. So no epoch read below can change meanwhile.
    await renewLease(session.kind, within, lease);
    for (const write of writes) if (write.label) await register(within, lease.node, write).catch(blameRaid);
    const owned = await within
      .selectFrom("live_raids")
      .select(["id", "epoch"])
      .where("owner", "=", lease.node)
      .execute();
    const epochs = new Map(owned.map(({ id, epoch }) => [id, epoch]));

    const fenced: string[] = [];
    const pieces: JournalPiece[] = [];
    for (const write of writes) {
      const { id, epoch, piece } = write;
      if (epochs.get(id) !== epoch) {
        fenced.push(id);
        continue;
      }
      if (changesRows(write)) await apply(within, write).catch(blameRaid);
      if (piece) pieces.push({ id, epoch, fromTick: piece.fromTick, offset: piece.offset, bytes: piece.bytes });
    }

    if (pieces.length > 0) {
      await within
        .insertInto("journal")
        .values({ node: lease.node, serial, pieces: packPieces(pieces) })
        .execute();
    }
    if (trimBefore !== undefined) {
      await within.deleteFrom("journal").where("node", "=", lease.node).where("serial", "<", trimBefore).execute();
    }
    return fenced;
  });
}

/** Stores as much of one raid's write as the database will take. */
async function commitAlone(session: Session, batch: Batch, write: RaidWrite, outcome: BatchOutcome): Promise<void> {
  const attempt = async (part: RaidWrite): Promise<string | undefined> => {
    try {
      outcome.fenced.push(...(await commit(session, { ...batch, writes: [{ ...part, piece: undefined }] })));
      return undefined;
    } catch (error) {
      if (error instanceof RaidWriteError) return explain(error.cause, session.kind);
      throw error;
    }
  };
  const cause = await attempt(write);
  if (cause === undefined) return;
  // If only the result is refused, store the inputs. The raid then reaches the same end after a repair.
  const inputsStored = write.exit !== undefined && !(await attempt({ ...write, exit: undefined, steady: true }));
  outcome.refused.push({ id: write.id, cause, inputsStored });
}

/**
 * One transaction, unless a raid's write fails in it. Then each raid's changes get their own, so that it holds up no
 * other. A savepoint would not do: SQLite refuses the rest of a transaction that has met a damaged page.
 */
export async function writeRaids(session: Session, batch: Batch): Promise<BatchOutcome> {
  try {
    return { fenced: await commit(session, batch), refused: [] };
  } catch (error) {
    if (!(error instanceof RaidWriteError)) throw error;
  }
  const outcome: BatchOutcome = { fenced: [], refused: [] };
  // Keep the old journal rows, since the refused write may be the checkpoint that replaces them.
  const untrimmed = { ...batch, trimBefore: undefined };
  for (const write of batch.writes.filter(changesRows)) await commitAlone(session, untrimmed, write, outcome);

  const refused = new Set(outcome.refused.map(({ id }) => id));
  const pieces = batch.writes
    .filter(({ id, label, exit }) => !exit && !(label && refused.has(id)))
    .map(({ id, epoch, piece }) => ({ id, epoch, piece }));
  outcome.fenced.push(...(await commit(session, { ...untrimmed, writes: pieces })));
  return outcome;
}
