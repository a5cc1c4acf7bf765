import { matchMaker } from "@colyseus/core";
import type { OpenRaid, RaidKind } from "@matchblade/protocol";
import { type Control, TICKS_PER_SECOND } from "@matchblade/sim";
import type { RoomContext } from "./context.ts";
import type { Stages } from "./stages.ts";

/** A room's metadata in the matchmaker's driver, which every node of a cluster can read. */
export interface RaidListing extends OpenRaid {
  kind: RaidKind;
  loadTest: boolean;
  /** Whether quick play and the list of open raids offer it. */
  offered: boolean;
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

export function listRoom({ state, party, services, loadTest, ageTicks }: RoomContext): RaidListing {
  const isAttended = party.players.some((player) => player?.countsAsPresent(ageTicks));
  return {
    raidId: state.raidId,
    kind: state.kind,
    loadTest,
    offered: state.kind === "public" && state.stage !== "waiting" && isAttended && !services.capacity.draining,
    leaderName: party.leader?.name ?? "",
    bossId: state.bossId,
    difficulty: state.difficulty,
    stage: state.stage,
    players: party.playerCount,
    freeSeats: party.freeSeats.length,
    spectators: party.spectatorCount,
  };
}

export function reportRoom(room: RoomContext & { roomId: string; stages: Stages }): RaidReport {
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
