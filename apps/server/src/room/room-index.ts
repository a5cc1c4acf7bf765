/**
 * A sorted index of rooms for each matchmaking query, so that a join reads a few rooms and not all of them. An index is
 * a range of sorted keys that share a prefix, with the best room first.
 */
import type { IRoomCache } from "@colyseus/core";
import type { Stage } from "@matchblade/protocol";
import { MAX_FIGHTERS } from "@matchblade/sim";
import type { RaidListing } from "./listing.ts";

/** The public list shows this many raids of each address before it shows more of any. */
export const RAIDS_PER_TURN = 3;
/** A newcomer is better off in a raid that has not begun. */
const STAGE_ORDER: Record<Stage, number> = { lobby: 0, countdown: 1, results: 2, fighting: 3, waiting: 4 };

type Wanted<Key extends keyof RaidListing> = Pick<RaidListing, Key>;

/** No index's prefix is the beginning of another's. */
const named = (...parts: unknown[]): string => JSON.stringify(parts);

export const INDEXES = {
  code: (raidId: string): string => named("code", raidId),
  play: ({ loadTest, difficulty, queue }: Wanted<"loadTest" | "difficulty" | "queue">): string =>
    named("play", loadTest, difficulty, queue),
  watch: ({ loadTest }: Wanted<"loadTest">): string => named("watch", loadTest),
  list: named("list"),
};

/** Whether quick play may seat someone. A load bot has nothing to earn, so no raid is too far along for it. */
export function takesNewcomers({ freeSeats, late, loadTest }: RaidListing): boolean {
  return freeSeats > 0 && (loadTest || !late);
}

/** Lowest for raids with a free seat, then for the earlier stages, then for the fuller parties. */
export function joinRank({ freeSeats, stage, players }: RaidListing): number {
  return (freeSeats > 0 ? 0 : 100) + STAGE_ORDER[stage] * 10 + MAX_FIGHTERS - players;
}

export function watchRank({ spectators, stage }: RaidListing): number {
  return spectators + (stage === "fighting" ? 0 : 1000);
}

/** A listing that was read from Redis has its date as text, whatever its type says. */
export function createdMs({ createdAt = new Date(0) }: IRoomCache): number {
  return new Date(createdAt).getTime();
}

/** One key for each index that holds the room. Keys sort by index, rank and age, and end with the room's id. */
export function indexKeys(room: IRoomCache): string[] {
  const { roomId, metadata } = room;
  if (!metadata) return [];
  const listing = metadata as RaidListing;
  const key = (prefix: string, rank: number): string =>
    `${prefix}${String(rank).padStart(9, "0")} ${createdMs(room)} ${roomId}`;
  const keys = [key(INDEXES.code(listing.raidId), 0)];
  if (!listing.offered) return keys;
  const turn = Math.floor((listing.openersRooms ?? 0) / RAIDS_PER_TURN);
  keys.push(key(INDEXES.watch(listing), watchRank(listing)));
  if (takesNewcomers(listing)) keys.push(key(INDEXES.play(listing), joinRank(listing)));
  if (!listing.loadTest) keys.push(key(INDEXES.list, turn * 1000 + joinRank(listing)));
  return keys;
}

export function roomIdOf(key: string): string {
  return key.slice(key.lastIndexOf(" ") + 1);
}
