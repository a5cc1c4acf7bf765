import { randomUUID } from "node:crypto";
import { type Client, CloseCode, matchMaker, Room, ServerError } from "@colyseus/core";
import {
  CHECKSUM_EVERY_TICKS,
  FAILURES,
  type Failure,
  InputWire,
  publishChecksum,
  publishEvents,
  RaidWriter,
  ROOM_NAME,
  RoomState,
  type Sentence,
  type ServerMessage,
  type ServerMessages,
  sentence,
} from "@matchblade/protocol";
import { bossIdsOf, Outcome, type Raid, type Rules, TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";
import type { Callers } from "../guards/callers.ts";
import { admit, arrive, depart, disconnect, dismiss, JOIN_TIMEOUT_SECONDS, kick } from "../party/admission.ts";
import { answerReport } from "../party/chat.ts";
import { receive } from "../party/messages.ts";
import { type Opening, openParty } from "../party/opening.ts";
import type { Effect, Member, Party } from "../party/party.ts";
import { saveParty } from "../party/saved-party.ts";
import { memberOf } from "../party/seats.ts";
import { advance, endRaid, isIdle, secondsLeft, stopFight, sweep } from "../party/stages.ts";
import type { Ticket } from "../party/ticket.ts";
import { FRAME_RATE } from "../party/visitors.ts";
import { broadcastPatchAt, interceptFrames, shareBuffers, stopOwnTimers } from "./colyseus/room.ts";
import { Connection, type SocketEvents } from "./connection.ts";
import type { Place } from "./guest-seats.ts";
import { listRoom, type Opener, type RaidListing, type RaidReport, reportRoom } from "./listing.ts";
import { withOwnPassword } from "./password.ts";
import { Recording } from "./recording.ts";
import { RoomClock } from "./room-clock.ts";
import { RoomSerializer } from "./room-serializer.ts";
import { type Services, tellServices } from "./services.ts";
import { showParty } from "./show-party.ts";
import { Sockets, sendRules } from "./sockets.ts";

/** Between raids a patch goes out when something changed, and otherwise this often to show that the server is there. */
const HEARTBEAT_TICKS = 10;
const IDLE_HEARTBEAT_TICKS = 4 * TICKS_PER_SECOND;

export interface ServerServices extends Services {
  /** The open rooms of this process, by room id. */
  rooms: Map<string, RaidRoom>;
  callers: Callers;
}

export type RoomOpening = { services: ServerServices } & Opening;

/**
 * Connects one party to Colyseus. Each event becomes a call to `party/`, and the room then carries out the party's
 * effects and copies its changes to the schema. A throw anywhere in it closes this room alone.
 *
 * Other nodes call `admit`, `tell`, `report`, `kick`, `unseat` and `close` by name.
 */
export class RaidRoom extends Room<{ state: RoomState; metadata: RaidListing }> {
  override autoDispose = false;
  override seatReservationTimeout = JOIN_TIMEOUT_SECONDS;
  /** A backstop: `Connection` closes a flooding socket first. */
  override maxMessagesPerSecond = 2 * FRAME_RATE.burst;

  party!: Party;
  loop!: RoomClock;
  recording!: Recording;
  opener: Opener = { limitKey: "", earlierRooms: 0 };
  private services!: ServerServices;
  private place!: Place;
  private writer!: RaidWriter;
  private readonly sockets = new Sockets();
  private readonly socketEvents: SocketEvents = {
    onJoined: (connection) => this.act(() => this.sendFirstRules(connection)),
    onMessage: ({ member }, type, payload) => this.act(() => receive(this.party, this.services, member, type, payload)),
    onFault: (connection, reason) => this.closeForFault(connection, reason),
  };
  /** Until the matchmaker has listed a room, it cannot be disconnected cleanly. */
  readonly listed = Promise.withResolvers<void>();
  /** The rules of the raid in the schema, which may have ended. */
  private shownRules: Rules | undefined;
  private shownBossIds: string[] = [];
  private isOpen = false;
  private isPatchDue = false;

  /** Colyseus calls this as the state is assigned. */
  override setSerializer(): void {
    super.setSerializer(new RoomSerializer());
  }

  override onCreate(opening: RoomOpening): void {
    const { services } = opening;
    const { capacity } = services;
    this.services = services;
    if ("fresh" in opening) {
      const { founder } = opening.fresh;
      const refusal = capacity.raidRefusal(founder);
      if (refusal) throw new ServerError(FAILURES[refusal].closeCode, refusal);
      this.opener = { limitKey: founder.limitKey, earlierRooms: capacity.roomsOpenedBy(founder.limitKey) };
    }

    this.state = new RoomState();
    this.writer = new RaidWriter(this.state);
    // The schema describes inputs to clients, and its buffer carries the acknowledgements. `Connection` queues them.
    this.defineInput(InputWire, { bufferMaxSize: 1 });
    stopOwnTimers(this);
    shareBuffers(this);

    const party = openParty(opening, services);
    const { roomId, sockets } = this;
    this.party = party;
    this.place = { roomId, raidId: party.raidId, loadTest: party.loadTest };
    this.loop = new RoomClock(party, (latenessMs, droppedTicks) => this.tick(latenessMs, droppedTicks));
    const holder = { roomId, party: () => saveParty(party), evict: () => this.shut("moving") };
    this.recording = new Recording(party, services, holder);
    interceptFrames(this, (client, frame) => sockets.of(client)?.read(frame) ?? true);
    if ("resumed" in opening) {
      this.recording.resumeRaid(opening.resumed);
      this.showRaid(opening.resumed.raid);
    } else if ("stored" in opening && opening.stored.lastRaid && party.results) {
      this.showRaid(opening.stored.lastRaid, party.results.fightId);
    }
    if (!("fresh" in opening)) this.recording.keepParty();

    this.isOpen = true;
    capacity.countRoom(this.opener.limitKey, 1);
    services.rooms.set(roomId, this);
    for (const { guestId } of party.members) services.seats.restore(this.place, guestId);
    services.ticker.add(this.loop);
    this.publish();
  }

  /** The seat is taken before anything is awaited, so two joins cannot both get the last one. */
  async admit(ticket: Ticket): Promise<{ sessionId: string } | { refusal: Failure; said?: Sentence }> {
    if (!this.isOpen) return { refusal: "gone" };
    const { party, services, place, roomId, maxClients } = this;
    const hasSeatElsewhere = services.seats.rivalsOf(place, ticket.guestId).length > 0;
    const member = this.act(() => admit(party, services, withOwnPassword(ticket, services.settings), hasSeatElsewhere));
    if (member === "kicked" && !ticket.quick && party.removed.some(({ guestId }) => guestId === ticket.guestId)) {
      return { refusal: member, said: sentence("kickedByLeader") };
    }
    if (typeof member !== "object") return { refusal: member ?? "crashed" };
    if (!ticket.spectate) services.seats.take(place, ticket.guestId);
    this.act(() => this.publish());
    const { sessionId } = member.ticket;
    const listing = { name: ROOM_NAME, roomId, processId: matchMaker.processId, clients: 0, maxClients };
    if (!this.hasReservedSeat(sessionId)) await matchMaker.reserveSeatFor(listing, {}, { sessionId });
    return { sessionId };
  }

  /** The ticket that a socket may open with. */
  ticketFor(sessionId: string): Ticket | undefined {
    return this.hasReservedSeat(sessionId) ? this.memberWith(sessionId)?.ticket : undefined;
  }

  private memberWith(sessionId: string): Member | undefined {
    return this.party.members.find(({ ticket }) => ticket.sessionId === sessionId);
  }

  override onJoin(client: Client): void {
    const member = this.memberWith(client.sessionId);
    if (member) this.act(() => this.connect(client, member));
    if (!member || !this.isOpen) throw new ServerError(FAILURES.gone.closeCode, "gone");
  }

  private connect(client: Client, member: Member): void {
    const { party, services } = this;
    const session = arrive(party, services, member);
    const connection = new Connection(client, member, session, this.loop, services, this.socketEvents);
    this.sockets.add(connection);
    this.recording.keepParty();
    this.publish();
    const { motd } = services.settings.server;
    if (motd && !member.ticket.resume) connection.send("notice", { kind: "motd", text: motd });
    const { announcement } = services.moderation;
    if (announcement) connection.send("notice", { kind: "announcement", text: announcement.text });
    if (services.capacity.draining) connection.send("notice", { kind: "draining", ...sentence("shuttingDownSoon") });
    this.tellStandings();
    void this.loadColour(member);
  }

  /** A client's first message is the rules of the raid in its first state, which may have begun since its socket opened. */
  private sendFirstRules(connection: Connection): void {
    sendRules(connection, this.shownRules ?? this.party.rules, this.bossIds);
    sendRules(connection, this.party.rules, this.bossIds);
  }

  /** No join waits for this. If the database does not answer, the fighter keeps the colour that it has. */
  private async loadColour(member: Member): Promise<void> {
    if (member.ticket.loadTest) return;
    const colour = (await this.services.colourOf(member.guestId).catch(() => member.colour)) ?? "";
    if (colour !== member.colour) this.party.isChanged = true;
    member.colour = colour;
  }

  override onLeave(client: Client, code?: number): void {
    const connection = this.sockets.of(client);
    if (!connection) return;
    this.sockets.remove(connection.session);
    const reason = code === CloseCode.CONSENTED ? "quit" : connection.reasonLost(code);
    this.act(() => depart(this.party, this.services, connection.member, reason));
  }

  private closeForFault({ member, session }: Connection, reason: Failure): void {
    if (member.session !== session) return;
    this.services.metrics.refused(reason);
    this.disconnectMember(member, reason);
  }

  private tick(latenessMs: number, droppedTicks: number): void {
    const { party, services, loop } = this;
    const startMs = performance.now();
    const wasFighting = party.stage === "fighting";
    try {
      this.play(party, services, wasFighting);
      if (party.tick % TICKS_PER_SECOND === 0) this.sweep();
      if (party.effects.length > 0) this.applyEffects();
      if (this.isOpen) this.patch(party, wasFighting);
      loop.stride = isIdle(party) ? IDLE_HEARTBEAT_TICKS : 1;
    } catch (error) {
      this.crash(error);
    }
    if (!wasFighting) return;
    services.totals.ticks++;
    services.totals.droppedTicks += droppedTicks;
    services.metrics.tick(performance.now() - startMs, latenessMs);
  }

  private play(party: Party, services: Services, isFighting: boolean): void {
    const events = advance(party, services);
    if (!isFighting || !party.running) return;
    const { raid, inputs, trimmedInputs } = party.running;
    const { recording, state } = this;
    if (events) {
      recording.raid?.record(inputs);
      services.totals.trimmedInputs += trimmedInputs;
      publishEvents(state, events);
    }
    this.writer.write(raid);
    if (raid.outcome !== Outcome.Running) endRaid(party, services, raid, state.fightId, recording.endRaid(raid));
  }

  private sweep(): void {
    for (const connection of this.sockets) connection.checkHealth();
    if (!sweep(this.party, this.services)) this.close("expired");
  }

  private patch(party: Party, hasStepped: boolean): void {
    if (party.isChanged) this.publish();
    const hasAcks = this.sockets.acknowledge(party);
    if (!hasStepped && !hasAcks && !this.isPatchDue && party.tick % HEARTBEAT_TICKS !== 0) return;
    this.isPatchDue = false;
    if (!hasStepped) this.state.secondsLeft = secondsLeft(party);
    if (party.tick % CHECKSUM_EVERY_TICKS === 0) publishChecksum(this.state);
    broadcastPatchAt(this, this.loop.elapsed * TICK_MS);
  }

  /** Brings the schema, the clients' messages, the stored room and the raid list up to date with the party. */
  publish(): void {
    const { party, services } = this;
    if (!this.isOpen || !party.isChanged) return;
    party.isChanged = false;
    this.isPatchDue = true;
    this.loop.stride = 1;
    showParty(this.state, party);
    this.state.secondsLeft = secondsLeft(party);
    this.sockets.update(party, this.bossIds);
    this.recording.partyChanged();
    const listing = listRoom(party, services, this.opener);
    if (JSON.stringify(listing) === JSON.stringify(this.metadata)) return;
    this.setMetadata(listing).catch((err: unknown) => services.log.warn({ err }, "Could not update the raid list"));
  }

  /** Changes the party, and carries out the effects. Gives undefined if that threw, and so closed the room. */
  private act<Result>(change: () => Result): Result | undefined {
    try {
      const result = change();
      this.applyEffects();
      return result;
    } catch (error) {
      this.crash(error);
      return undefined;
    }
  }

  private applyEffects(): void {
    const { effects } = this.party;
    for (let effect = effects.shift(); effect; effect = effects.shift()) this.apply(effect);
  }

  private apply(effect: Effect): void {
    const { party, services } = this;
    if (effect.kind === "send") {
      this.sockets.send(effect.message, effect.to);
    } else if (effect.kind === "disconnect") {
      const client = this.sockets.remove(effect.session)?.client;
      const { closeCode } = FAILURES[effect.reason];
      // `kickClient` alone would close the socket only after a write to the driver, which may be down.
      client?.leave(closeCode, effect.reason);
      if (client) this.kickClient(client.sessionId, closeCode);
    } else if (effect.kind === "raidBegan") {
      this.recording.beginRaid(effect.raid);
      this.showRaid(effect.raid);
      // Between the journey's fights, a player can put on a colour without leaving the room.
      if (effect.raid.journeyId) for (const player of party.players) if (player) void this.loadColour(player);
    } else if (effect.kind === "raidAbandoned") {
      this.recording.abandonRaid();
    } else if (effect.kind === "fileReport") {
      const { report, from } = effect;
      const filed = services.moderation.fileReport(report, from.ticket.limitKey);
      void filed.then((refusal) => this.act(() => answerReport(party, from, report, refusal)));
    } else {
      tellServices(effect, this.place, services);
    }
  }

  /** The bosses whose rules a client needs in full: those that the shown raid can meet, and the next raid's. */
  private get bossIds(): string[] {
    return [...new Set([...this.shownBossIds, this.party.choices.bossId])];
  }

  private showRaid(raid: Raid, fightId = this.recording.raid?.resultId ?? randomUUID()): void {
    this.shownRules = raid.rules;
    this.shownBossIds = raid.setup.gauntlet ? Object.keys(raid.rules.bosses) : bossIdsOf(raid.setup);
    this.writer.begin(fightId, raid);
  }

  tell<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    this.sockets.send({ type, payload } as ServerMessage);
  }

  tellStandings(): void {
    this.sockets.updateStandings(this.services.moderation);
  }

  report(): RaidReport {
    return reportRoom(this.roomId, this.party, listRoom(this.party, this.services, this.opener), this.state.tick);
  }

  /** Returns whether the guest was here. */
  kick(guestId: string, reason: Failure, said?: Sentence): boolean {
    return this.act(() => kick(this.party, this.services, guestId, reason, said)) ?? false;
  }

  /** Frees the seat of a guest who has taken one in another room. */
  unseat(guestId: string, reason: Failure, said?: Sentence): void {
    const { party, services } = this;
    const member = memberOf(party, guestId);
    if (!member) return;
    this.act(() => dismiss(party, services, member, reason, said));
    if (party.members.every(({ ticket }) => ticket.spectate)) this.close("expired");
  }

  /** Closes a member's socket. Their seat is held, as after a drop. */
  disconnectMember(member: Member, reason: Failure): void {
    this.act(() => disconnect(this.party, member, reason));
  }

  /** Adds the chat to what is stored, just before the room leaves this process. */
  prepareToMove(): void {
    this.party.chat.isMoving = true;
    this.party.isChanged = true;
    this.act(() => this.publish());
  }

  override onBeforeShutdown(): void {
    this.close("shutDown");
  }

  override onDispose(): void {
    this.close("shutDown");
  }

  /** Closes the room. A raid under way is recorded as abandoned. */
  close(reason: Failure): void {
    if (!this.isOpen) return;
    this.act(() => this.recording.abandonRaid());
    this.shut(reason);
  }

  private crash(error: unknown): void {
    this.services.log.error({ err: error, roomId: this.roomId, tick: this.state.tick }, "A raid failed and was closed");
    if (!this.isOpen) return;
    this.services.totals.crashedRooms++;
    this.shut("crashed", error);
  }

  /** Each step is guarded alone, so that a broken room still frees all that it holds. */
  private shut(reason: Failure, error?: unknown): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    const { party, services, recording } = this;
    services.ticker.remove(this.loop);
    services.rooms.delete(this.roomId);
    services.capacity.countRoom(this.opener.limitKey, -1);
    this.act(() => stopFight(party, reason));
    this.act(() => recording.close(reason));
    if (reason === "crashed") this.act(() => recording.raid?.fail(error));
    for (const member of [...party.members]) this.act(() => dismiss(party, services, member, reason));
    void this.listed.promise.then(() => this.disconnect(FAILURES[reason].closeCode));
  }
}
