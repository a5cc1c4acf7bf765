import { type Client, CloseCode, matchMaker, type Room } from "@colyseus/core";
import { FAILURES, type Failure, ROOM_NAME, type Sentence, sentence } from "@matchblade/protocol";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { Connection, type ConnectionListener, JOIN_TIMEOUT_SECONDS } from "./connection.ts";
import { logMember } from "./member-events.ts";
import { handleMessage, type MessagedRoom } from "./messages.ts";
import type { Member } from "./party.ts";
import type { RoomClock } from "./room-clock.ts";
import type { Ticket } from "./services.ts";

/** The host's seat in a private lobby is held this many times longer: a phone drops its socket while it sends the invite. */
const INVITING_HOLD_FACTOR = 10;
/** For this long, quick play does not send a guest back to a room that they left. */
const SHUNNED_TICKS = 300 * TICKS_PER_SECOND;

export type AdmissionResult = { sessionId: string } | { refusal: Failure };

interface AdmittingRoom extends MessagedRoom, Pick<Room, "roomId" | "maxClients" | "hasReservedSeat" | "kickClient"> {
  readonly ticks: RoomClock;
  unseat(guestId: string, reason: Failure, said?: Sentence): void;
  publishChanges(): void;
}

/** Handles a room's reservations, joins and drops. When a guest has two sockets, the newer one gets the seat. */
export class Admissions implements ConnectionListener {
  private readonly room: AdmittingRoom;

  constructor(room: AdmittingRoom) {
    this.room = room;
  }

  /** The seat is taken before anything is awaited, so two joins cannot both get the last one. */
  async admit(ticket: Ticket): Promise<AdmissionResult> {
    const { room } = this;
    const known = room.party.memberOf(ticket.guestId, ticket.spectate);
    if (ticket.quick && !this.suitsQuickPlay(ticket, known)) return { refusal: "raidFull" };
    if (ticket.resume && !known && this.hasMovedOn(ticket)) return { refusal: "replaced" };
    const pending = known && this.isRejoining(known) ? known : undefined;
    if (known && !known.hasArrived && !pending) this.expire(known);
    // One reservation for each guest, or a single one could take every socket that the room allows.
    const sessionId = pending?.ticket.sessionId ?? ticket.sessionId;
    const member = this.seat({ ...ticket, sessionId });
    if (typeof member === "string") return { refusal: member };
    if (!ticket.spectate) room.services.seats.take(room, ticket.guestId);
    room.changed();
    room.publishChanges();
    const { roomId, maxClients } = room;
    const listing = { name: ROOM_NAME, roomId, processId: matchMaker.processId, clients: 0, maxClients };
    if (!pending) await matchMaker.reserveSeatFor(listing, {}, { sessionId });
    return { sessionId };
  }

  /** A guest's own seat does, unless it is in a private room with nobody and nothing to come back to. */
  private suitsQuickPlay({ guestId, avoid }: Ticket, known: Member | undefined): boolean {
    const { state, party, stages, ageTicks } = this.room;
    if (avoid === state.raidId) return false;
    if (known) return state.kind === "public" || party.playerCount > 1 || stages.running !== undefined;
    if (stages.isLate) return false;
    const left = party.visitors.find(guestId)?.left;
    return left?.how !== "quit" || ageTicks - left.tick > SHUNNED_TICKS;
  }

  /** An old tab's own retry must not cost the guest the seat that they have taken since. */
  private hasMovedOn(ticket: Ticket): boolean {
    const { room } = this;
    if (ticket.spectate || ticket.barred) return false;
    const wasReplaced = room.party.visitors.find(ticket.guestId)?.left?.how === "replaced";
    return wasReplaced || room.services.seats.rivalsOf(room, ticket.guestId).length > 0;
  }

  private seat(ticket: Ticket): Member | Failure {
    const { party, ageTicks } = this.room;
    const outcome = party.admit(ticket, ageTicks);
    if (outcome !== "raidFull" && outcome !== "spectatorsFull") return outcome;
    const [yielding] = party.yielding(ticket.spectate, party.noShows.strikesOf(ticket));
    if (!yielding) return outcome;
    this.expire(yielding);
    return party.admit(ticket, ageTicks);
  }

  reservedFor(sessionId: string): Member | undefined {
    const member = this.room.party.members.find(({ ticket }) => ticket.sessionId === sessionId);
    return member && this.room.hasReservedSeat(sessionId) ? member : undefined;
  }

  /** Returns false if the client's seat went while it was connecting. */
  arrive(client: Client): boolean {
    const { room } = this;
    const member = room.party.members.find(({ ticket }) => ticket.sessionId === client.sessionId);
    if (!member) return false;
    this.closeSocket(member, "replaced");
    member.connection = new Connection(client, this, room, member.ticket, member.visitor.frameRate);
    member.hasArrived = true;
    member.resetIdleTime();
    client.userData = member;
    room.services.totals.joins++;
    const how = member.ticket.resume ? "rejoin" : member.ticket.spectate ? "spectator" : undefined;
    logMember("joined", room, member, how);
    if (room.party.waiting.includes(member) && !member.visitor.wasAnnounced) {
      member.visitor.wasAnnounced = true;
      const news = { kind: "party", ...sentence("waitsForSeat", { name: member.name }) };
      for (const player of room.party.players) player?.connection?.client.send("notice", news);
    }
    this.settleLead();
    room.changed();
    return true;
  }

  read(client: Client, frame: Buffer): boolean {
    const connection = (client.userData as Member | undefined)?.connection;
    return connection?.client !== client || connection.read(frame);
  }

  /** Leaving gives up the seat. After any other end of a socket it is held for a while. */
  depart(client: Client, code: number | undefined): void {
    const member = client.userData as Member | undefined;
    if (member?.connection?.client !== client) return;
    if (code === CloseCode.CONSENTED) logMember("left", this.room, member, "quit");
    else this.recordDrop(member, member.connection.reasonLost(code));
    this.detach(member);
    if ((code !== CloseCode.CONSENTED && !member.ticket.spectate) || this.isRejoining(member)) return;
    if (!member.ticket.spectate) member.visitor.left = { how: "quit", tick: this.room.ageTicks };
    this.release(member);
  }

  onMessage(connection: Connection, type: string, payload: unknown): void {
    const member = connection.client.userData as Member;
    const serial = (payload as { serial?: unknown } | null)?.serial;
    if (typeof serial === "number") {
      const { receipt } = member.visitor;
      const { tab } = connection.ticket;
      connection.client.send("receipt", { serial });
      if (receipt?.tab === tab && serial <= receipt.serial) return;
      member.visitor.receipt = { tab, serial };
    }
    const refusal = handleMessage(this.room, member, type, payload);
    if (refusal) connection.client.send("notice", { kind: "refused", ...refusal });
    else this.room.ticks.noteActivity();
  }

  closeForFault(connection: Connection, reason: Failure): void {
    const member = connection.client.userData as Member;
    if (member.connection !== connection) return;
    this.room.services.metrics.refused(reason);
    this.closeSocket(member, reason);
  }

  remove(member: Member, reason: Failure, said?: Sentence): void {
    if (said) member.connection?.client.send("notice", { kind: "removed", ...said });
    if (reason === "replaced") member.visitor.left = { how: reason, tick: this.room.ageTicks };
    if (member.connection) this.closeSocket(member, reason);
    else logMember("left", this.room, member, reason);
    this.release(member);
  }

  /** Closes stuck sockets, and frees the seats of those who have been away too long or never came. */
  sweep(): void {
    const { party, ageTicks } = this.room;
    for (let index = party.members.length - 1; index >= 0; index--) {
      const member = party.members[index];
      member.connection?.checkPulse();
      if (member.connection?.isStuck) this.closeForFault(member.connection, "tooSlow");
      if (member.connection) continue;
      if (ageTicks - member.awayTick > this.patienceSeconds(member) * TICKS_PER_SECOND) this.expire(member);
      // The raid list stops offering a raid whose players have all been away for more than a moment.
      else if (member.countsAsPresent(ageTicks - TICKS_PER_SECOND) && !member.countsAsPresent(ageTicks))
        this.room.changed();
    }
    this.settleLead();
  }

  private settleLead(): void {
    const { party, services, ageTicks } = this.room;
    const seconds = party.leader && this.isInviting(party.leader) ? services.settings.server.seatHoldSeconds : 0;
    if (party.settleLead(ageTicks, seconds * TICKS_PER_SECOND)) this.room.changed();
  }

  private isInviting({ guestId }: Member): boolean {
    const { state, party, loadTest } = this.room;
    const isHost = guestId === party.hostId || party.playerCount === 1;
    return state.kind === "private" && state.stage === "lobby" && isHost && !loadTest;
  }

  /** One who is on their way back gets the time to connect, but only once: asking again does not extend it. */
  private patienceSeconds(member: Member): number {
    if (!member.hasArrived) return JOIN_TIMEOUT_SECONDS;
    return this.holdSeconds(member) + (this.isRejoining(member) ? JOIN_TIMEOUT_SECONDS : 0);
  }

  private holdSeconds(member: Member): number {
    const { state, services } = this.room;
    const { seatHoldSeconds, recovery } = services.settings.server;
    if (member.ticket.spectate) return JOIN_TIMEOUT_SECONDS;
    if (state.stage === "waiting") return recovery.waitSeconds;
    return this.isInviting(member) ? seatHoldSeconds * INVITING_HOLD_FACTOR : seatHoldSeconds;
  }

  private isRejoining(member: Member): boolean {
    return this.room.hasReservedSeat(member.ticket.sessionId);
  }

  private expire(member: Member): void {
    logMember("left", this.room, member, member.hasArrived ? "seatExpired" : "noWebSocket");
    this.release(member, this.room.state.kind === "private");
  }

  private release(member: Member, mayReturn = false): void {
    if (!member.hasArrived || this.isRejoining(member)) this.room.party.noShows.add(member.ticket);
    this.room.party.remove(member, mayReturn);
    if (!member.ticket.spectate) this.room.services.seats.release(this.room, member.guestId);
    this.room.changed();
  }

  private recordDrop(member: Member, reason: string): void {
    const { totals } = this.room.services;
    totals.drops.set(reason, (totals.drops.get(reason) ?? 0) + 1);
    logMember("dropped", this.room, member, reason);
  }

  /** The member keeps their seat, as after a drop. */
  closeSocket(member: Member, reason: Failure): void {
    const client = member.connection?.client;
    if (!client) return;
    this.recordDrop(member, reason);
    this.detach(member);
    // `kickClient` alone would close the socket only after a write to the driver, which may be down.
    client.leave(FAILURES[reason].closeCode, reason);
    this.room.kickClient(client.sessionId, FAILURES[reason].closeCode);
  }

  private detach(member: Member): void {
    member.connection = undefined;
    member.awayTick = this.room.ageTicks;
    member.resting = false;
    this.room.changed();
  }
}
