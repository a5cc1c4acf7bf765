import { type IRoomCache, matchMaker } from "@colyseus/core";
import { type OpenRaid, RaidError, ROOM_NAME } from "@matchblade/protocol";
import { DIFFICULTIES } from "@matchblade/sim";
import pTimeout from "p-timeout";
import type { NewRaid } from "../party/opening.ts";
import type { IndexedDriver } from "../room/colyseus/local-driver.ts";
import type { RaidListing } from "../room/listing.ts";
import { createdMs, INDEXES, joinRank, RAIDS_PER_TURN, takesNewcomers, watchRank } from "../room/room-index.ts";

export type Listed = IRoomCache<RaidListing> & { metadata: RaidListing };

const MAX_OPEN_RAIDS = 50;
export const QUICK_PLAY_CANDIDATES = 5;
const MAX_ROOMS_OF_ONE_CODE = 20;
/** How long the raid list is cached. Every home screen polls it. */
const LIST_FRESH_MS = 500;
const LIST_DEADLINE_MS = 5000;

/** Reads every node's every room, so it is for operators and never for a join. */
export async function allRaids(): Promise<Listed[]> {
  return (await matchMaker.query({ name: ROOM_NAME })).filter((room): room is Listed => room.metadata !== undefined);
}

/** Oldest first. */
async function firstIn(prefixes: string[], count: number): Promise<Listed[]> {
  const rooms = await (matchMaker.driver as IndexedDriver).firstIn(prefixes, count);
  return (rooms as Listed[]).sort((a, b) => createdMs(a) - createdMs(b));
}

/** Newest first: a raid that has just moved may still be listed on the node that it left. */
export async function raidsWithCode(raidId: string): Promise<Listed[]> {
  return (await firstIn([INDEXES.code(raidId)], MAX_ROOMS_OF_ONE_CODE)).reverse();
}

/** Quick play's candidates: the best few raids of each difficulty that match the request and have a seat. */
export async function raidsToPlay({ loadTest, queue = "" }: NewRaid): Promise<Listed[]> {
  const prefixes = DIFFICULTIES.map((difficulty) => INDEXES.play({ loadTest, difficulty, queue }));
  return (await firstIn(prefixes, QUICK_PLAY_CANDIDATES))
    .filter(({ metadata }) => metadata.offered && takesNewcomers(metadata) && metadata.queue === queue)
    .sort(byJoinPreference);
}

export async function raidsToWatch({ loadTest }: NewRaid): Promise<Listed[]> {
  return (await firstIn([INDEXES.watch({ loadTest })], QUICK_PLAY_CANDIDATES))
    .filter(({ metadata }) => metadata.offered)
    .sort((a, b) => watchRank(a.metadata) - watchRank(b.metadata));
}

async function raidsToList(): Promise<Listed[]> {
  return (await firstIn([INDEXES.list], 2 * MAX_OPEN_RAIDS)).filter(({ metadata }) => metadata.offered);
}

/** Returns a function that gives `raidsToList`, and reads it again only once it is stale. */
export function cachedRaidsToList(): () => Promise<Listed[]> {
  let list: { raids: Promise<Listed[]>; madeMs: number } | undefined;
  return () => {
    if (!list || performance.now() - list.madeMs > LIST_FRESH_MS) {
      const raids = pTimeout(raidsToList(), { milliseconds: LIST_DEADLINE_MS, message: new RaidError("serverError") });
      list = { raids, madeMs: performance.now() };
    }
    return list.raids;
  };
}

function byJoinPreference(a: Listed, b: Listed): number {
  return joinRank(a.metadata) - joinRank(b.metadata);
}

/** What `api/raids` shows of these offered raids. Addresses take turns, so that none can fill the list. */
export function openRaidsOf(offered: Listed[]): OpenRaid[] {
  const listedBy = new Map<string | undefined, number>();
  return offered
    .toSorted(byJoinPreference)
    .map(
      ({
        metadata: {
          opener,
          openersRooms: _rooms,
          kind: _kind,
          loadTest: _load,
          offered: _offered,
          queue: _queue,
          ...open
        },
      }) => {
        const earlier = listedBy.get(opener) ?? 0;
        if (opener) listedBy.set(opener, earlier + 1);
        return { open, turn: Math.floor(earlier / RAIDS_PER_TURN) };
      },
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MAX_OPEN_RAIDS)
    .map(({ open }) => open);
}
