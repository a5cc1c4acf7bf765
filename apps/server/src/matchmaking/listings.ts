import { type IRoomCache, matchMaker } from "@colyseus/core";
import { type OpenRaid, ROOM_NAME, type Stage } from "@matchblade/protocol";
import type { RaidListing } from "../room/listing.ts";

export type Listed = IRoomCache<RaidListing> & { metadata: RaidListing };

const MAX_OPEN_RAIDS = 50;
/** A fight that has yet to begin is a better place to arrive. */
const STAGE_ORDER: Record<Stage, number> = { lobby: 0, countdown: 1, results: 2, fighting: 3, waiting: 4 };

/** The raids of every node whose listing has these values. */
export async function findRaids(wanted: Partial<RaidListing> = {}): Promise<Listed[]> {
  const rooms = (await matchMaker.query({ name: ROOM_NAME })) as IRoomCache<RaidListing>[];
  const conditions = Object.entries(wanted) as [keyof RaidListing, unknown][];
  return rooms.filter(
    (room): room is Listed =>
      room.metadata !== undefined && conditions.every(([key, value]) => room.metadata?.[key] === value),
  );
}

/** Raids with a free seat come first, then the earlier stages, then the fuller parties. */
export function byJoinPreference({ metadata: a }: Listed, { metadata: b }: Listed): number {
  return (
    Math.sign(b.freeSeats) - Math.sign(a.freeSeats) ||
    STAGE_ORDER[a.stage] - STAGE_ORDER[b.stage] ||
    b.players - a.players
  );
}

export async function listOpenRaids(): Promise<OpenRaid[]> {
  const raids = await findRaids({ offered: true, loadTest: false });
  return raids
    .sort(byJoinPreference)
    .slice(0, MAX_OPEN_RAIDS)
    .map(({ metadata: { kind: _kind, loadTest: _loadTest, offered: _offered, ...open } }) => open);
}
