import { type Client, Room, ServerError } from "@colyseus/core";
import {
  FAILURES,
  type Failure,
  InputWire,
  type PartyStatus,
  RoomState,
  type Sentence,
  type ServerMessages,
  sentence,
} from "@matchblade/protocol";
import { MAX_FIGHTERS, type Raid, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import type { Callers } from "../guards/callers.ts";
import { newRaidId } from "../identity/raid-ids.ts";
import type { RoomEnding } from "../journal/stored-rooms.ts";
import type { RaidHolder, RaidRecorder, ResumedRaid, RoomRecorder, StoredRoom } from "../recovery/holder.ts";
import { type AdmissionResult, Admissions } from "./admission.ts";
import { ChatHistory } from "./chat-history.ts";
import { loadColour } from "./colours.ts";
import { interceptFrames, shareBuffers, stopOwnTimers } from "./colyseus/room.ts";
import { JOIN_TIMEOUT_SECONDS } from "./connection.ts";
import { hostRules } from "./host-rules.ts";
import { LeaderVote } from "./leader-vote.ts";
import { listRoom, type RaidListing, type RaidReport, reportRoom } from "./listing.ts";
import { type Member, Party } from "./party.ts";
import { withOwnPassword } from "./password.ts";
import { sendResult } from "./results.ts";
import { RoomClock } from "./room-clock.ts";
import { RoomLoop } from "./room-loop.ts";
import { RoomSerializer } from "./room-serializer.ts";
import { greetWithRules, sendRules } from "./rules-message.ts";
import { loadRoom, restoreResults, restoreRoom, type SavedRoom, saveRoom } from "./saved-room.ts";
import type { NewRaid, Services, Ticket } from "./services.ts";
import { type StagedRoom, Stages } from "./stages.ts";
import { FRAME_RATE } from "./visitors.ts";

export interface ServerServices extends Services {
  /** The open rooms of this process, by room id. */
  rooms: Map<string, RaidRoom>;
  callers: Callers;
}

export type RoomOpening = { services: ServerServices } & (
  | { fresh: NewRaid }
  | { resumed: ResumedRaid }
  | { stored: StoredRoom }
);

/** One party's room. A throw anywhere in it closes this room alone. */
export class RaidRoom extends Room<{ state: RoomState; metadata: RaidListing }> implements StagedRoom {
  override autoDispose = false;
  override seatReservationTimeout = JOIN_TIMEOUT_SECONDS;
  /** A backstop: `Connection` closes a flooding socket first. */
  override maxMessagesPerSecond = 2 * FRAME_RATE.burst;

  services!: ServerServices;
  party!: Party;
  stages!: Stages;
  loadTest = false;
  /** The `limitKey` of whoever opened it. Empty for a room that was resumed. */
  openedBy = "";
  openersRooms = 0;
  loop!: RoomLoop;

  readonly ticks = new RoomClock();
  readonly chatHistory: ChatHistory = new ChatHistory(this);
  readonly vote: LeaderVote = new LeaderVote(this);
  private readonly admissions = new Admissions(this);
  /** Until the matchmaker has listed a room, it cannot be disconnected cleanly. */
  private readonly listed = Promise.withResolvers<void>();
  /** What the clients were last sent. */
  private rules!: Rules;
  /** From its first arrival. A tutorial has none. */
  private recorder: RoomRecorder | undefined;
  private status: "opening" | "open" | "closed" = "opening";

  get ageTicks(): number {
    return this.ticks.age;
  }

  get nextRules(): Rules {
    const { settings, daily } = this.services;
    return this.state.mode === "daily" ? daily.today().rules : hostRules(settings, this.state.kind === "tutorial");
  }

  /** Colyseus calls this as the state is assigned. */
  override setSerializer(): void {
    super.setSerializer(new RoomSerializer());
  }

  override onCreate(opening: RoomOpening): void {
    const { services } = opening;
    this.services = services;
    const refusal = "fresh" in opening && services.capacity.raidRefusal(opening.fresh.founder);
    if (refusal) throw new ServerError(FAILURES[refusal].closeCode, refusal);

    this.state = new RoomState();
    this.rules = this.nextRules;

    // The schema describes inputs to clients, and its buffer carries the acknowledgements. `Connection` queues them.
    this.defineInput(InputWire, { bufferMaxSize: 1 });
    stopOwnTimers(this);
    shareBuffers(this);
    const { admissions, ticks } = this;
    interceptFrames(this, (client, frame) => {
      ticks.stride = 1;
      try {
        return admissions.read(client, frame);
      } catch (error) {
        this.crash(error);
        return true;
      }
    });
    this.stages = new Stages(this);
    if ("fresh" in opening) this.openFresh(opening.fresh);
    else if ("resumed" in opening) this.openResumed(opening.resumed);
    else this.openStored(opening.stored);

    this.loop = new RoomLoop(this);
    this.status = "open";
    if (!("fresh" in opening)) this.keep();
    services.capacity.countRoom(this.openedBy, 1);
    services.rooms.set(this.roomId, this);
    for (const { guestId } of this.party.members) services.seats.restore(this, guestId);
    services.ticker.add(this.loop);
    this.changed();
    this.publishChanges();
  }

  private openFresh({ kind, loadTest, founder, ...choices }: NewRaid): void {
    this.openedBy = founder.limitKey;
    this.openersRooms = this.services.capacity.roomsOpenedBy(founder.limitKey);
    this.state.raidId = newRaidId();
    this.state.kind = kind;
    this.loadTest = loadTest;
    this.party = new Party(kind === "tutorial" ? 1 : MAX_FIGHTERS, this.services);
    this.stages.choose(choices);
  }

  private openResumed(resumed: ResumedRaid): void {
    const awaited = this.restore(resumed.raidId, loadRoom(resumed.party, resumed.loadTest));
    this.stages.resume(resumed.raid, () => resumed.attach(this.holder()), awaited);
  }

  private openStored({ raidId, party, lastRaid }: StoredRoom): void {
    const saved = loadRoom(party, false);
    this.restore(raidId, saved);
    if (lastRaid) restoreResults(this, saved, lastRaid);
  }

  private restore(raidId: string, saved: SavedRoom): Member[] {
    this.state.raidId = raidId;
    this.loadTest = saved.loadTest;
    this.party = new Party(MAX_FIGHTERS, this.services);
    return restoreRoom(this, saved);
  }

  private keep(): void {
    if (this.state.kind !== "tutorial")
      this.recorder ??= this.services.recovery.keepRoom(this.state.raidId, this.holder());
  }

  keepLastRaid(raid: Raid): void {
    this.recorder?.raidEnded(raid);
  }

  onListed(): void {
    this.listed.resolve();
  }

  /** Other nodes call `admit`, `tell`, `report`, `kick`, `unseat` and `close` by name. */
  async admit(ticket: Ticket): Promise<AdmissionResult> {
    if (this.status !== "open") return { refusal: "gone" };
    return this.admissions.admit(withOwnPassword(ticket, this.services.settings));
  }

  unseat(guestId: string, reason: Failure, said?: Sentence): void {
    const member = this.party.memberOf(guestId);
    if (!member) return;
    this.admissions.remove(member, reason, said);
    if (this.party.playerCount + this.party.waiting.length === 0) this.close("expired");
  }

  /** The ticket that a socket may open with. */
  ticketFor(sessionId: string): Ticket | undefined {
    return this.admissions.reservedFor(sessionId)?.ticket;
  }

  override onJoin(client: Client): void {
    if (!this.guarded(() => this.admissions.arrive(client))) throw new ServerError(FAILURES.gone.closeCode, "gone");
    this.keep();
    this.ticks.noteActivity();
    const { connection } = client.userData as Member;
    // During the results a client needs two sets of rules: first those of the raid on show, then those of the next.
    const { shownRules = this.rules } = this.stages;
    if (connection) greetWithRules(connection, shownRules);
    if (connection && shownRules !== this.rules) sendRules(connection, this.rules);
    this.publishChanges();
    loadColour(this, client.userData);
    sendResult(client.userData, this.stages.result);
    const { motd } = this.services.settings.server;
    if (motd && !client.userData.ticket.resume) client.send("notice", { kind: "motd", text: motd });
    const { resume, spectate } = client.userData.ticket;
    const missedLobby = this.stages.running !== undefined && !resume && !spectate;
    if (missedLobby && this.state.kind === "private" && this.state.publish) {
      client.send("notice", { kind: "party", ...sentence("winIsPublished") });
    }
  }

  override onLeave(client: Client, code?: number): void {
    this.guarded(() => this.admissions.depart(client, code));
  }

  override onBeforeShutdown(): void {
    this.close("shutDown");
  }

  override onDispose(): void {
    this.close("shutDown");
  }

  sweep(): boolean {
    this.admissions.sweep();
    this.vote.sweep();
    this.publishChanges();
    const { server } = this.services.settings;
    if (this.stages.isStale) {
      this.stages.choose({});
      this.changed();
    }
    const { age, lastActivity } = this.ticks;
    const isIdle = age - lastActivity > server.emptyRaidSeconds * TICKS_PER_SECOND;
    // A new room waits for the player who opened it, whose ticket may be on its way from another node.
    const isEmpty = this.party.playerCount === 0 && (lastActivity > 0 || age > JOIN_TIMEOUT_SECONDS * TICKS_PER_SECOND);
    if (isIdle || isEmpty) this.close("expired");
    return this.status === "open";
  }

  changed(): void {
    if (this.status === "open") this.loop.hasChanges = true;
    this.ticks.stride = 1;
  }

  /** Brings the state's seats, the raid list and what is stored up to date with the party. */
  publishChanges(): void {
    if (this.status !== "open" || !this.loop.hasChanges) return;
    this.loop.hasChanges = false;
    this.loop.isPatchDue = true;
    this.party.seatWaiting();
    this.party.show(this.state);
    this.sendPartyStatus();
    this.stages.running?.recorder?.partyChanged();
    this.recorder?.changed();
    const listing = listRoom(this);
    if (JSON.stringify(listing) === JSON.stringify(this.metadata)) return;
    this.setMetadata(listing).catch((err: unknown) =>
      this.services.log.warn({ err }, "Could not update the raid list"),
    );
  }

  private sendPartyStatus(): void {
    const waiting = this.party.waiting.map(({ guestId, name }) => ({ guestId, name }));
    const { removed, left } = this.party;
    const status: PartyStatus = { waiting, removed, left: left.length > 0 ? left : undefined, vote: this.vote.status };
    const json = JSON.stringify(status);
    for (const { connection } of this.party.members) {
      if (!connection || connection.partyStatus === json) continue;
      connection.partyStatus = json;
      connection.client.send("party", status);
    }
  }

  useRules(rules: Rules): void {
    if (rules === this.rules) return;
    this.rules = rules;
    for (const { connection } of this.party.members) if (connection) sendRules(connection, rules);
  }

  beginRecording(raid: Raid): RaidRecorder {
    const loadTest = this.loadTest || this.party.players.every((player) => !player || player.ticket.loadTest);
    const fixedSeed = this.services.settings.server.seed !== 0;
    const label = { raidId: this.state.raidId, loadTest, fixedSeed, hostRules: this.nextRules };
    return this.services.recovery.begin(raid, label, this.holder());
  }

  private holder(): RaidHolder {
    return {
      roomId: this.roomId,
      party: () => saveRoom(this),
      evict: () => this.shut("moving"),
    };
  }

  tell<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    this.broadcast(type as string, payload);
  }

  report(): RaidReport {
    return reportRoom(this);
  }

  /** Removes a guest, as player and as spectator, for good. Returns whether they were here. */
  kick(guestId: string, reason: Failure, said?: Sentence): boolean {
    const found = this.party.members.filter((member) => member.guestId === guestId);
    for (const member of found) this.admissions.remove(member, reason, said);
    if (found.length > 0 && reason === "kicked") this.party.bar(guestId);
    return found.length > 0;
  }

  /** Closes a socket whose token was revoked. The seat is held for the guest's new token. */
  signOut(member: Member): void {
    this.admissions.closeSocket(member, "signedOut");
  }

  /** Adds the chat to what is stored, just before the room leaves this process. */
  prepareToMove(): void {
    this.chatHistory.handOver();
    this.changed();
    this.guarded(() => this.publishChanges());
  }

  /** Closes the room. A raid under way is recorded as abandoned. */
  close(reason: Failure): void {
    if (this.status !== "open") return;
    this.guarded(() => this.stages.running?.recorder?.finish());
    this.shut(reason);
  }

  private guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.crash(error);
      return undefined;
    }
  }

  crash(error: unknown): void {
    this.services.log.error({ err: error, roomId: this.roomId, tick: this.state.tick }, "A raid failed and was closed");
    if (this.status !== "open") return;
    this.services.totals.crashedRooms++;
    const recorder = this.stages.running?.recorder;
    this.shut("crashed", () => recorder?.fail(error));
  }

  /** What those who come later are told. A room that only leaves this process has no ending. */
  private endingFor(reason: Failure): RoomEnding | undefined {
    if (reason === "moving" || reason === "shutDown") return undefined;
    if (reason !== "expired") return reason === "crashed" ? reason : "closed";
    if (this.party.playerCount > 0) return "expired";
    return this.state.stage === "results" ? "ended" : this.state.stage === "waiting" ? "lapsed" : "deserted";
  }

  private shut(reason: Failure, beforeRemovals?: () => void): void {
    if (this.status !== "open") return;
    this.status = "closed";
    const { ticker, rooms, capacity } = this.services;
    ticker.remove(this.loop);
    rooms.delete(this.roomId);
    capacity.countRoom(this.openedBy, -1);
    this.guarded(() => this.stages.fights.stop(reason));
    this.guarded(() => this.recorder?.close(this.endingFor(reason)));
    if (beforeRemovals) this.guarded(beforeRemovals);
    for (const member of [...this.party.members]) this.guarded(() => this.admissions.remove(member, reason));
    void this.listed.promise.then(() => this.disconnect(FAILURES[reason].closeCode));
  }
}
