import type { Room } from "@colyseus/core";
import { CHECKSUM_EVERY_TICKS, publishChecksum, type RoomState } from "@matchblade/protocol";
import { TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";
import { broadcastPatchAt } from "./colyseus/room.ts";
import type { LeaderVote } from "./leader-vote.ts";
import type { Party } from "./party.ts";
import type { RoomClock } from "./room-clock.ts";
import type { Services } from "./services.ts";
import type { Stages } from "./stages.ts";
import type { Ticking } from "./ticker.ts";

/** Between raids a patch goes out only when something changed, or this often to show that the server is there. */
const HEARTBEAT_TICKS = 10;
/** The same for an idle lobby. */
const IDLE_HEARTBEAT_TICKS = 4 * TICKS_PER_SECOND;

interface LoopedRoom extends Room {
  readonly state: RoomState;
  readonly services: Services;
  readonly party: Party;
  readonly stages: Stages;
  readonly vote: LeaderVote;
  readonly ticks: RoomClock;
  /** The work of each second. Returns whether the room is still open. */
  sweep(): boolean;
  publishChanges(): void;
  crash(error: unknown): void;
}

/**
 * What a room does at each tick. It keeps its own references to the room's parts: Colyseus redefines a room's
 * properties, and V8 then finds each of them in a hash table, which is slow.
 */
export class RoomLoop implements Ticking {
  /** The room has something to publish. */
  hasChanges = false;
  isPatchDue = false;
  private readonly room: LoopedRoom;
  private readonly state: RoomState;
  private readonly services: Services;
  private readonly party: Party;
  private readonly stages: Stages;
  private readonly ticks: RoomClock;

  constructor(room: LoopedRoom) {
    this.room = room;
    this.state = room.state;
    this.services = room.services;
    this.party = room.party;
    this.stages = room.stages;
    this.ticks = room.ticks;
  }

  tick(latenessMs: number, droppedTicks: number): boolean {
    const { ticks, stages } = this;
    ticks.age++;
    ticks.elapsed += 1 + droppedTicks;
    if (ticks.age % ticks.stride !== 0) return true;
    const startMs = performance.now();
    const wasFighting = this.state.stage === "fighting";
    try {
      stages.advance();
      if (stages.running?.sawAction) ticks.noteActivity();
      if (ticks.age % TICKS_PER_SECOND !== 0 || this.room.sweep()) this.patch(wasFighting);
      ticks.stride = this.nextStride();
    } catch (error) {
      this.room.crash(error);
    }
    if (!wasFighting) return ticks.stride > 1;
    const { totals, metrics } = this.services;
    totals.ticks++;
    totals.droppedTicks += droppedTicks;
    metrics.tick(performance.now() - startMs, latenessMs);
    return false;
  }

  /** A lobby is idle when no clock is running in it: for a raid, a start, a vote or an absent member's place. */
  private nextStride(): number {
    if (this.hasChanges || !this.stages.isAtRest || this.room.vote.status) return 1;
    const { playerCount, members } = this.party;
    return playerCount > 0 && members.every(({ connection }) => connection) ? IDLE_HEARTBEAT_TICKS : 1;
  }

  private patch(hasStepped: boolean): void {
    const { state, party, ticks } = this;
    if (this.hasChanges) this.room.publishChanges();
    const isFighting = state.stage === "fighting";
    let isDue = hasStepped || this.isPatchDue || ticks.age % HEARTBEAT_TICKS === 0;
    for (const member of party.members) {
      const { connection } = member;
      if (!connection) continue;
      if ((!isFighting || !party.players.includes(member)) && connection.inputs.discard()) isDue = true;
      connection.acknowledge();
    }
    if (!isDue) return;
    this.isPatchDue = false;
    if (ticks.age % CHECKSUM_EVERY_TICKS === 0) publishChecksum(state);
    broadcastPatchAt(this.room, ticks.elapsed * TICK_MS);
  }
}
