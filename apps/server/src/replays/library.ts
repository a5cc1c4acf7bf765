/** Replays in the database. A raid's stretches are developed into reels, and a file is a header and those reels. */
import { writeReplay } from "@matchblade/protocol/replay";
import { sql } from "kysely";
import { readCheckpoint, SIM_VERSION_TEXT } from "../recovery/checkpoint.ts";
import { unseal } from "../recovery/record-codec.ts";
import { causeOf } from "../storage/storage-error.ts";
import type { Tables } from "../storage/tables.ts";
import type { Session } from "../storage/worker.ts";
import { makeReel } from "./reel.ts";

/** A raid that ended this long ago, and is still undeveloped, was left by a node that stopped. */
const LEFTOVER_MS = 120_000;
const LEFTOVERS_AT_ONCE = 50;

type Stretch = Tables["stretches"];

const developing = new Map<string, Promise<void>>();

async function reelOf({ report }: Session, stretch: Stretch): Promise<Uint8Array> {
  try {
    const tape = unseal(stretch.tape, "tape");
    const raid = stretch.sim_version === SIM_VERSION_TEXT ? readCheckpoint(stretch.checkpoint).raid : undefined;
    return await makeReel(stretch.from_tick, tape, raid);
  } catch (error) {
    report("A part of a replay is lost.", { id: stretch.id, fromTick: stretch.from_tick, cause: causeOf(error) });
    return new Uint8Array();
  }
}

async function develop(session: Session, id: string): Promise<void> {
  const { queries } = session;
  const ended = await queries.selectFrom("replays").select("id").where("id", "=", id).executeTakeFirst();
  const stretches = await queries
    .selectFrom("stretches")
    .selectAll()
    .where("id", "=", id)
    .where("ticks", "is not", null)
    .where("reel", "is", null)
    .where("sim_version", "=", SIM_VERSION_TEXT)
    .execute();
  for (const stretch of stretches) {
    const reel = await reelOf(session, stretch);
    await queries
      .updateTable("stretches")
      .set(reel.length > 0 ? { reel, checkpoint: null, tape: null } : { reel })
      .where("id", "=", id)
      .where("from_tick", "=", stretch.from_tick)
      .execute();
  }
  if (!ended) return;
  const stretchBytes = sql`coalesce(length(reel), 0) + coalesce(length(checkpoint), 0) + coalesce(length(tape), 0)`;
  await queries
    .updateTable("replays")
    .set({
      developed: 1,
      bytes: sql`length(header) + (select coalesce(sum(${stretchBytes}), 0) from stretches where stretches.id = ${id})`,
    })
    .where("id", "=", id)
    .execute();
}

/** Develops every closed stretch of a raid that this version of the simulation played. */
export function developRaid(session: Session, id: string): Promise<void> {
  // One after another, so that many requests for one new replay develop it once.
  const work = (developing.get(id) ?? Promise.resolve())
    .catch(() => {})
    .then(() => develop(session, id))
    .finally(() => {
      if (developing.get(id) === work) developing.delete(id);
    });
  developing.set(id, work);
  return work;
}

export async function developLeftovers(session: Session): Promise<void> {
  const leftovers = await session.queries
    .selectFrom("replays")
    .select("id")
    .where("developed", "=", 0)
    .where("ended_at_ms", "<", Date.now() - LEFTOVER_MS)
    .limit(LEFTOVERS_AT_ONCE)
    .execute();
  for (const { id } of leftovers) await developRaid(session, id);
}

export async function replayFile(
  session: Session,
  id: string,
): Promise<Uint8Array | "unfinished" | "expired" | "unknown"> {
  const { queries } = session;
  // In this order, because a raid that ends between the two questions moves from the first table to the second.
  if (await queries.selectFrom("live_raids").select("id").where("id", "=", id).executeTakeFirst()) return "unfinished";
  const result = await queries
    .selectFrom("results")
    .leftJoin("replays", "replays.id", "results.id")
    .select(["summary", "header", "developed"])
    .where("results.id", "=", id)
    .executeTakeFirst();
  if (!result) return "unknown";
  if (result.header === null) return "expired";
  // If it cannot be stored, as on a full disk, it is developed below for this request alone.
  if (result.developed === 0) await developRaid(session, id).catch(() => {});

  const stretches = await queries
    .selectFrom("stretches")
    .selectAll()
    .where("id", "=", id)
    .orderBy("from_tick")
    .execute();
  if (stretches.length === 0) return "expired";
  const reels: Uint8Array[] = [];
  for (const stretch of stretches) reels.push(stretch.reel ?? (await reelOf(session, stretch)));
  const origin = JSON.parse(unseal(result.header, "replay header").toString());
  const simVersions = [...new Set(stretches.map((stretch) => stretch.sim_version))];
  return writeReplay({ summary: JSON.parse(result.summary), simVersions, ...origin }, reels);
}
