import { hash, randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import type { OpenRaid, RaidKind } from "@matchblade/protocol";
import { type Control, TICKS_PER_SECOND } from "@matchblade/sim";
import { queueOf } from "../party/choices.ts";
import type { Party } from "../party/party.ts";
import { freeSeats, isAttended, playerCount, seatOf, spectatorCount, yieldingMembers } from "../party/seats.ts";
import type { Services } from "./services.ts";

/** What every node of a cluster knows of a room. */
export interface RaidListing extends OpenRaid {
  kind: RaidKind;
  loadTest: boolean;
  /** Whether quick play and the list of open raids offer it. */
  offered: boolean;
  /** See `queueOf`. */
  queue: string;
  /** A salted hash of the address that opened the room. Each node has its own salt. */
  opener?: string;
  /** How many rooms that address had on the node when it opened this one. */
  openersRooms?: number;
}

export interface PlayerReport {
  /** -1 for a spectator. */
  seat: number;
  guestId: string;
  name: string;
  /** Empty while the player is away. */
  address: string;
  connected: boolean;
  loadTest: boolean;
  control?: Control;
}

/** What an operator sees of one raid. */
export interface RaidReport extends RaidListing {
  roomId: string;
  processId: string;
  ageSeconds: number;
  tick: number;
  /** How much of the boss's heart is left, from 0 to 1. */
  heartShare?: number;
  people: PlayerReport[];
}

/** The address that opened a room. A room that was restored has an empty `limitKey`. */
export interface Opener {
  limitKey: string;
  /** How many rooms that address already had on this node. */
  earlierRooms: number;
}

const OPENER_SALT = randomUUID();

export function listRoom(party: Party, { capacity }: Services, { limitKey, earlierRooms }: Opener): RaidListing {
  const { raidId, kind, loadTest, stage } = party;
  const { bossId, difficulty, mode, pacts, heat, event, eventName } = party.choices;
  return {
    ...{ raidId, kind, loadTest, stage, difficulty, mode, pacts, heat },
    offered: kind === "public" && stage !== "waiting" && isAttended(party) && !capacity.draining,
    opener: limitKey ? hash("sha256", OPENER_SALT + limitKey, "base64url").slice(0, 12) : undefined,
    openersRooms: earlierRooms,
    leaderName: party.leader?.name ?? "",
    bossId: party.running?.raid.bossId ?? bossId,
    ...(event && { eventName }),
    queue: queueOf({ mode, pacts, event }),
    players: playerCount(party),
    freeSeats: freeSeats(party).length + yieldingMembers(party, false).length,
    spectators: spectatorCount(party),
    late: party.isLate,
  };
}

export function reportRoom(roomId: string, party: Party, listing: RaidListing, tick: number): RaidReport {
  const raid = party.running?.raid;
  return {
    ...listing,
    roomId,
    processId: matchMaker.processId,
    ageSeconds: Math.floor(party.tick / TICKS_PER_SECOND),
    tick,
    heartShare: raid && raid.boss.heart / raid.boss.maxHeart,
    people: party.members.map((member) => {
      const seat = seatOf(party, member);
      const { guestId, name, ticket, session } = member;
      const connected = session !== undefined;
      const address = connected ? ticket.address : "";
      const control = raid?.fighters[seat]?.control;
      return { seat, guestId, name, address, connected, loadTest: ticket.loadTest, control };
    }),
  };
}
