/** Replays in the database. Each segment of a raid is encoded as chapters, and a file is a header and those chapters. */
import { pictureIdsOf, type ReplayHeader, writeReplay } from "@matchblade/protocol/replay";
import { sql } from "kysely";
import type { Session } from "../database/connect.ts";
import { decodeRecord } from "../database/record-codec.ts";
import { causeOf } from "../database/storage-error.ts";
import type { Tables } from "../database/tables.ts";
import { readCheckpoint, SIM_VERSION_TEXT } from "../running-raids/checkpoint.ts";
import { encodeChapters, encodeStill } from "./replay-encoder.ts";
import { storedPictures } from "./stored-pictures.ts";

/** A raid that ended this long ago, and whose replay is still not encoded, was left by a node that stopped. */
const LEFTOVER_MS = 120_000;
const LEFTOVERS_AT_ONCE = 50;

type Segment = Tables["segments"];

const encoding = new Map<string, Promise<void>>();

async function chaptersOf({ report }: Session, segment: Segment): Promise<Uint8Array> {
  try {
    const { raid } = readCheckpoint(segment.checkpoint);
    if (segment.sim_version !== SIM_VERSION_TEXT) return encodeStill(raid, segment.ticks ?? 0);
    return await encodeChapters(raid, decodeRecord(segment.input_log, "input log"));
  } catch (error) {
    report("A part of a replay is lost.", { id: segment.id, fromTick: segment.from_tick, cause: causeOf(error) });
    return new Uint8Array();
  }
}

async function encode(session: Session, id: string): Promise<void> {
  const { queries } = session;
  const ended = await queries.selectFrom("replays").select("id").where("id", "=", id).executeTakeFirst();
  const segments = await queries
    .selectFrom("segments")
    .selectAll()
    .where("id", "=", id)
    .where("ticks", "is not", null)
    .where("chapters", "is", null)
    .execute();
  for (const segment of segments.filter(({ sim_version }) => sim_version === SIM_VERSION_TEXT)) {
    const chapters = await chaptersOf(session, segment);
    await queries
      .updateTable("segments")
      .set(chapters.length > 0 ? { chapters, checkpoint: null, input_log: null } : { chapters })
      .where("id", "=", id)
      .where("from_tick", "=", segment.from_tick)
      .execute();
  }
  if (!ended) return;
  const segmentBytes = sql`coalesce(length(chapters), 0) + coalesce(length(checkpoint), 0) + coalesce(length(input_log), 0)`;
  await queries
    .updateTable("replays")
    .set({
      encoded: 1,
      bytes: sql`length(header) + (select coalesce(sum(${segmentBytes}), 0) from segments where segments.id = ${id})`,
    })
    .where("id", "=", id)
    .execute();
}

/** Encodes every closed segment of a raid that this release can run again. */
export function encodeReplay(session: Session, id: string): Promise<void> {
  // Calls for one id run in turn, so that many requests for a new replay encode it once.
  const work = (encoding.get(id) ?? Promise.resolve())
    .catch(() => {})
    .then(() => encode(session, id))
    .finally(() => {
      if (encoding.get(id) === work) encoding.delete(id);
    });
  encoding.set(id, work);
  return work;
}

export async function encodeLeftovers(session: Session): Promise<void> {
  const leftovers = await session.queries
    .selectFrom("replays")
    .select("id")
    .where("encoded", "=", 0)
    .where("ended_at_ms", "<", Date.now() - LEFTOVER_MS)
    .limit(LEFTOVERS_AT_ONCE)
    .execute();
  for (const { id } of leftovers) await encodeReplay(session, id);
}

export async function replayFile(
  session: Session,
  id: string,
): Promise<Uint8Array<ArrayBuffer> | "unfinished" | "expired" | "unknown"> {
  const { queries } = session;
  // Running raids are checked before results, so that a raid which ends between the two queries is still found.
  if (await queries.selectFrom("live_raids").select("id").where("id", "=", id).executeTakeFirst()) return "unfinished";
  const result = await queries
    .selectFrom("results")
    .leftJoin("replays", "replays.id", "results.id")
    .select(["summary", "header", "encoded"])
    .where("results.id", "=", id)
    .executeTakeFirst();
  if (!result) return "unknown";
  if (result.header === null) return "expired";
  // If the encoded replay cannot be stored, as on a full disk, it is encoded below for this request alone.
  if (result.encoded !== 1) await encodeReplay(session, id).catch(() => {});

  const segments = await queries.selectFrom("segments").selectAll().where("id", "=", id).orderBy("from_tick").execute();
  if (segments.length === 0) return "expired";
  const encoded: Uint8Array[] = [];
  for (const segment of segments) encoded.push(segment.chapters ?? (await chaptersOf(session, segment)));
  const origin = JSON.parse(decodeRecord(result.header, "replay header").toString());
  const simVersions = [...new Set(segments.map((segment) => segment.sim_version))];
  const summary: ReplayHeader["summary"] = JSON.parse(result.summary);
  // A gauntlet's setup does not say which bosses were chosen.
  const laterBossIds = summary.fights?.map(({ bossId }) => bossId);
  const pictures = await storedPictures(session, pictureIdsOf(origin.rules, { ...origin.setup, laterBossIds }));
  const file = writeReplay({ summary, simVersions, ...origin }, encoded, pictures);
  // This thread seldom collects garbage, so the chapters are freed now. A small one may share its buffer with others.
  for (const { buffer, length } of encoded)
    if (length > 0 && length === buffer.byteLength) (buffer as ArrayBuffer).transfer(0);
  return file;
}
