import { matchMaker } from "@colyseus/core";
import {
  type Failure,
  isFailure,
  type JoinReply,
  RaidError,
  ROOM_NAME,
  sentence,
  type TextCode,
} from "@matchblade/protocol";
import type { Cluster } from "../cluster/index.ts";
import type { NewRaid } from "../party/opening.ts";
import { isAttended, playerCount } from "../party/seats.ts";
import type { Ticket } from "../party/ticket.ts";
import type { RoomEnding } from "../persistence/running-raids/stored-rooms.ts";
import { unlistNodeIfDead } from "../room/colyseus/matchmaker.ts";
import type { RaidRoom, ServerServices } from "../room/raid-room.ts";
import { byLevel, type Level } from "./levels.ts";
import { type Listed, QUICK_PLAY_CANDIDATES, raidsToPlay, raidsToWatch, raidsWithCode } from "./listings.ts";

export type Reservation = Omit<JoinReply, "token">;

const QUICK_PLAY_ROUNDS = 3;

const ENDING_SENTENCES = {
  ended: "roomEnded",
  deserted: "roomDeserted",
  lapsed: "roomLapsed",
  closed: "closed",
  expired: "expired",
  crashed: "crashed",
} as const satisfies Record<RoomEnding, TextCode>;

/** Finds or opens a raid, on any node, and reserves a place in it. Each method throws a `RaidError` to refuse. */
export class Seating {
  private readonly services: ServerServices;
  private readonly cluster: Cluster;
  /** The public raid of each kind that is being opened, so that those who ask together play together. */
  private readonly opening = new Map<string, Promise<unknown>>();

  constructor(services: ServerServices, cluster: Cluster) {
    this.cluster = cluster;
    this.services = services;
  }

  async byId(raidId: string, ticket: Ticket, mayReopen = true): Promise<Reservation> {
    const rooms = await raidsWithCode(raidId);
    const outcome = rooms.length > 0 ? await this.tryRoom(rooms[0], ticket) : "gone";
    if (typeof outcome !== "string") return outcome;
    if (outcome !== "gone") throw new RaidError(outcome);
    if (ticket.barred && !ticket.resume) throw new RaidError(ticket.barred);
    if (!mayReopen) throw new RaidError("moving");
    const found = await this.services.recovery.reopen(raidId);
    if (found.state === "reopened") return this.byId(raidId, ticket, false);
    // A new room is not stored at once, so only the cluster knows whether its node may come back.
    const mayBeUnlisted = found.state === "unknown" && rooms.length === 0 && (await this.cluster.mayBeUnlisted(raidId));
    if (found.state === "moving" || mayBeUnlisted) throw new RaidError("moving");
    if (ticket.barred) throw new RaidError(ticket.barred);
    if (found.state === "unknown") throw new RaidError("gone", ticket.resume ? sentence("roomLost") : undefined);
    throw new RaidError("gone", sentence(ENDING_SENTENCES[found.ending as RoomEnding] ?? "roomEnded"));
  }

  /**
   * A player whose level is easy is put in a harder raid only if no easy one has room and none can be opened.
   */
  async quick(raid: NewRaid, mayOpen: () => Promise<void>, level?: Level): Promise<Reservation> {
    const { founder: ticket, loadTest, queue = "" } = raid;
    const kind = `${loadTest} ${level === "easy"} ${queue}`;
    let tooHard: Listed[] = [];
    for (let round = 1; ; round++) {
      const candidates = ticket.spectate ? await raidsToWatch(raid) : (await raidsToPlay(raid)).sort(byLevel(level));
      const suits = ({ metadata }: Listed): boolean => level !== "easy" || metadata.difficulty === "easy";
      tooHard = candidates.filter((room) => !suits(room));
      const reservation = await this.tryRooms(candidates.filter(suits), ticket);
      if (reservation) return reservation;
      if (ticket.spectate) throw new RaidError(candidates.length > 0 ? "spectatorsFull" : "nothingToWatch");
      const opening = this.opening.get(kind);
      if (!opening || round === QUICK_PLAY_ROUNDS) break;
      await opening;
    }
    const opened = mayOpen().then(() => this.open(raid));
    const settled: Promise<unknown> = opened
      .catch(() => {})
      .then(() => this.opening.get(kind) === settled && this.opening.delete(kind));
    this.opening.set(kind, settled);
    return opened.catch(async (refusal: unknown) => (await this.tryRooms(tooHard, ticket)) ?? Promise.reject(refusal));
  }

  /** Opens the raid on this node, or on the emptiest other node if this one is full or draining. */
  async open(raid: NewRaid): Promise<Reservation> {
    const { capacity } = this.services;
    if (capacity.raidRefusal(raid.founder) === "serverFull") this.closeDesertedRoom();
    const refusal = capacity.raidRefusal(raid.founder);
    let room: Listed | undefined;
    if (!refusal) room = await this.create(raid);
    else if (refusal !== "tooManyConnections") room = await this.createElsewhere(raid);
    if (!room) throw new RaidError(refusal ?? "serverFull");
    const outcome = await this.tryRoom(room, raid.founder);
    if (typeof outcome === "string") throw new RaidError(outcome === "moving" ? "serverError" : outcome);
    return outcome;
  }

  /** Makes space on a full server. It takes a room from the address that has opened the most. */
  private closeDesertedRoom(): void {
    const { capacity, rooms } = this.services;
    const isDeserted = ({ party }: RaidRoom): boolean => !party.running && playerCount(party) > 0 && !isAttended(party);
    const opened = (room: RaidRoom): number => capacity.roomsOpenedBy(room.opener.limitKey);
    const [room] = [...rooms.values()].filter(isDeserted).sort((a, b) => opened(b) - opened(a));
    room?.close("expired");
  }

  private async createElsewhere(raid: NewRaid): Promise<Listed | undefined> {
    const nodes = (await matchMaker.stats.fetchAll()).filter(
      ({ processId }) => processId !== matchMaker.processId && !this.cluster.peers().get(processId)?.isUnreachable,
    );
    for (const { processId } of nodes.sort((a, b) => a.roomCount - b.roomCount).slice(0, 2)) {
      const room = await this.create({ ...raid, processId });
      if (room) return room;
    }
    return undefined;
  }

  /** Gives `undefined` if the node refuses. */
  private async create(fresh: NewRaid): Promise<Listed | undefined> {
    try {
      return (await matchMaker.createRoom(ROOM_NAME, { fresh })) as Listed;
    } catch (error) {
      if (isFailure((error as Error).message)) return undefined;
      throw error;
    }
  }

  private async tryRooms(rooms: Listed[], ticket: Ticket): Promise<Reservation | undefined> {
    for (const room of rooms.slice(0, QUICK_PLAY_CANDIDATES)) {
      const outcome = await this.tryRoom(room, ticket);
      if (typeof outcome !== "string") return outcome;
    }
    return undefined;
  }

  private async tryRoom(room: Listed, ticket: Ticket): Promise<Reservation | Failure> {
    const { roomId, processId, publicAddress, metadata } = room;
    if (processId === matchMaker.processId && !this.services.rooms.has(roomId)) return "gone";
    try {
      const admission = await matchMaker.remoteRoomCall<RaidRoom, "admit">(roomId, "admit", [ticket]);
      if ("said" in admission && admission.said) throw new RaidError(admission.refusal, admission.said);
      if ("refusal" in admission) return admission.refusal;
      return {
        name: ROOM_NAME,
        sessionId: admission.sessionId,
        roomId,
        processId,
        publicAddress,
        raidId: metadata.raidId,
      };
    } catch (err) {
      if (err instanceof RaidError) throw err;
      this.services.log.debug({ err, roomId, processId }, "A raid's node did not answer");
      if (processId !== matchMaker.processId) void unlistNodeIfDead(processId);
      return "moving";
    }
  }
}
