import { hash, randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { OLDEST_PROTOCOL_VERSION, type OpenRaid, pactsOf, type RaidKind } from "@matchblade/protocol";
import { type Control, type Ruleset, TICKS_PER_SECOND } from "@matchblade/sim";
import type { RoomContext } from "./context.ts";
import { queueOf } from "./modes.ts";
import { protocolOfRuleset } from "./rulesets.ts";
import type { Stages } from "./stages.ts";

/** What every node of a cluster knows of a room. */
export interface RaidListing extends OpenRaid {
  ruleset: Ruleset;
  protocolVersion: number;
  kind: RaidKind;
  loadTest: boolean;
  /** Whether quick play and the list of open raids offer it, to the clients that speak its protocol. */
  offered: boolean;
  /** See `queueOf`. A node of an earlier release gives none. */
  queue?: string;
  /** Equal for the rooms that one address opened on one node. It is a salted hash, since release 1 shows a listing to all. */
  opener?: string;
  /** How many rooms that address had on the node when it opened this one. */
  openersRooms?: number;
}

/**
 * A listing as the matchmaker's driver holds it. A node of release 1 writes no ruleset or protocol, and sends its
 * protocol 1 clients to any room that is `offered`. So a newer room sets `offeredToNewer` in its place.
 */
export type StoredListing = Omit<RaidListing, "ruleset" | "protocolVersion"> &
  Partial<RaidListing> & { offeredToNewer?: boolean };

export function storeListing(listing: RaidListing): StoredListing {
  if (listing.protocolVersion === OLDEST_PROTOCOL_VERSION) return listing;
  return { ...listing, offered: false, offeredToNewer: listing.offered };
}

export function readListing({ offeredToNewer, offered, ...stored }: StoredListing): RaidListing {
  return {
    ruleset: "classic",
    protocolVersion: OLDEST_PROTOCOL_VERSION,
    ...stored,
    offered: offeredToNewer ?? offered,
  };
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
  /** From 0 to 1, in a fight. */
  heartShare?: number;
  people: PlayerReport[];
}

type ListedRoom = RoomContext & { roomId: string; stages: Stages; openedBy: string; openersRooms: number };

const OPENER_SALT = randomUUID();

export function listRoom({
  state,
  party,
  services,
  stages,
  ruleset,
  loadTest,
  ageTicks,
  openedBy,
  openersRooms,
}: ListedRoom): RaidListing {
  const isAttended = party.players.some((player) => player?.countsAsPresent(ageTicks));
  return {
    raidId: state.raidId,
    ruleset,
    protocolVersion: protocolOfRuleset(ruleset),
    kind: state.kind,
    loadTest,
    offered: state.kind === "public" && state.stage !== "waiting" && isAttended && !services.capacity.draining,
    opener: openedBy ? hash("sha256", OPENER_SALT + openedBy, "base64url").slice(0, 12) : undefined,
    openersRooms,
    leaderName: party.leader?.name ?? "",
    bossId: stages.running?.raid.bossId ?? state.bossId,
    difficulty: state.difficulty,
    mode: state.mode,
    pacts: pactsOf(state),
    heat: state.heat,
    queue: queueOf(state.mode, pactsOf(state)),
    stage: state.stage,
    players: party.playerCount,
    freeSeats: party.freeSeats.length + party.yielding(false).length,
    spectators: party.spectatorCount,
  };
}

export function reportRoom(room: ListedRoom): RaidReport {
  const raid = room.stages.running?.raid;
  return {
    ...listRoom(room),
    roomId: room.roomId,
    processId: matchMaker.processId,
    ageSeconds: Math.floor(room.ageTicks / TICKS_PER_SECOND),
    tick: room.state.tick,
    heartShare: raid && raid.boss.heart / raid.boss.maxHeart,
    people: room.party.members.map((member) => {
      const seat = room.party.seatOf(member);
      const { guestId, name, ticket, connection } = member;
      const connected = connection !== undefined;
      const address = connected ? ticket.address : "";
      return {
        seat,
        guestId,
        name,
        address,
        connected,
        loadTest: ticket.loadTest,
        control: raid?.fighters[seat]?.control,
      };
    }),
  };
}
