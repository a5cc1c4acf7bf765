import { type IRoomCache, matchMaker } from "@colyseus/core";
import { type OpenRaid, ROOM_NAME, type Stage } from "@matchblade/protocol";
import { type RaidListing, readListing, type StoredListing } from "../room/listing.ts";

export type Listed = IRoomCache<RaidListing> & { metadata: RaidListing };

const MAX_OPEN_RAIDS = 50;
const RAIDS_PER_TURN = 3;
/** A newcomer is better off in a raid that has not begun. */
const STAGE_ORDER: Record<Stage, number> = { lobby: 0, countdown: 1, results: 2, fighting: 3, waiting: 4 };

export function asListed(room: IRoomCache): Listed {
  return { ...room, metadata: readListing(room.metadata as StoredListing) };
}

/** The raids of every node whose listing has these values. A key whose value is undefined matches any. */
export async function findRaids(wanted: Partial<RaidListing> = {}): Promise<Listed[]> {
  const rooms = await matchMaker.query({ name: ROOM_NAME });
  const conditions = Object.entries(wanted) as [keyof RaidListing, unknown][];
  return rooms
    .filter((room) => room.metadata !== undefined)
    .map(asListed)
    .filter(({ metadata }) => conditions.every(([key, value]) => value === undefined || metadata[key] === value));
}

/** Raids with a free seat come first, then the earlier stages, then the fuller parties. */
export function byJoinPreference({ metadata: a }: Listed, { metadata: b }: Listed): number {
  return (
    Math.sign(b.freeSeats) - Math.sign(a.freeSeats) ||
    STAGE_ORDER[a.stage] - STAGE_ORDER[b.stage] ||
    b.players - a.players
  );
}

export function isJoinableBy({ metadata }: Listed, clientProtocol: number): boolean {
  return metadata.protocolVersion <= clientProtocol;
}

/** What `api/raids` shows a client of these offered raids. Addresses take turns, so that none can fill the list. */
export function openRaidsFor(offered: Listed[], clientProtocol: number): OpenRaid[] {
  const listedBy = new Map<string | undefined, number>();
  return offered
    .filter((room) => isJoinableBy(room, clientProtocol))
    .sort(byJoinPreference)
    .map(
      ({
        metadata: {
          opener,
          kind: _kind,
          loadTest: _load,
          offered: _offered,
          protocolVersion: _version,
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
