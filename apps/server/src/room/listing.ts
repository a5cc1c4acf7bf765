import { hash, randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { type OpenRaid, pactsOf, type RaidKind } from "@matchblade/protocol";
import { type Control, TICKS_PER_SECOND } from "@matchblade/sim";
import type { RoomContext } from "./context.ts";
import { queueOf } from "./modes.ts";
import type { Stages } from "./stages.ts";

/** What every node of a cluster knows of a room. */
export interface RaidListing extends OpenRaid {
  kind: RaidKind;
  loadTest: boolean;
  /** Whether quick play and the list of open raids offer it. */
  offered: boolean;
  /** See `queueOf`. */
  queue: string;
  /** Equal for the rooms that one address opened on one node. It is a salted hash of the address. */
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
  loadTest,
  ageTicks,
  openedBy,
  openersRooms,
}: ListedRoom): RaidListing {
  const isAttended = party.players.some((player) => player?.countsAsPresent(ageTicks));
  return {
    raidId: state.raidId,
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
    late: stages.isLate,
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
