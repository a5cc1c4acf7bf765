import type { IdleWatch } from "@matchblade/bots";
import { type Failure, type NamedGuest, NO_SEAT, type RoomState, SeatState } from "@matchblade/protocol";
import { fillRoles, MAX_FIGHTERS, type Role, TICKS_PER_SECOND, WEAPONS, type Weapon } from "@matchblade/sim";
import type { Connection } from "./connection.ts";
import { NoShows } from "./no-shows.ts";
import type { Services, Ticket } from "./services.ts";
import { Visitor, Visitors } from "./visitors.ts";

const BOT_NAMES = ["Bramble", "Cinder", "Flint", "Moss"];
/** Long enough for a refresh: until then an absent player still leads, and is waited for in the lobby. */
const GRACE_TICKS = 8 * TICKS_PER_SECOND;
const MAX_KICKED = 100;
const MAX_LEFT = 50;
const MAX_UNDOABLE_KICKS = 5;

/** What one fighter takes into a raid. */
export interface Loadout {
  weapon: Weapon;
  role: Role | undefined;
}

/** A guest in a room. The member stays while their socket drops and reconnects. */
export class Member {
  /** The newest join. */
  ticket: Ticket;
  name: string;
  weapon: Weapon;
  /** Absent until the player chooses one. */
  role: Role | undefined;
  /** The earned colour that they wear, or empty. */
  colour = "";
  ready = false;
  connection: Connection | undefined;
  /** False while the seat is only reserved. */
  hasArrived = false;
  /** When the last socket closed or the seat was reserved, on the room's clock. */
  awayTick: number;
  idleWatch: IdleWatch | undefined;
  resting = false;
  readonly visitor: Visitor;

  constructor(ticket: Ticket, tick: number, visitor = new Visitor()) {
    this.visitor = visitor;
    this.ticket = ticket;
    this.name = ticket.name;
    this.weapon = ticket.weapon;
    this.role = ticket.role;
    this.awayTick = tick;
  }

  get guestId(): string {
    return this.ticket.guestId;
  }

  resetIdleTime(): void {
    this.idleWatch = undefined;
  }

  /** Connected, or dropped only moments ago. */
  countsAsPresent(tick: number): boolean {
    return this.connection !== undefined || tick - this.awayTick < GRACE_TICKS;
  }
}

/** Who sits where, who watches, and who leads. */
export class Party {
  /** By seat. */
  players: (Member | undefined)[] = new Array(MAX_FIGHTERS).fill(undefined);
  /** Players, spectators, and those who wait for a seat. */
  readonly members: Member[] = [];
  leader: Member | undefined;
  /** The guest whom the lead belongs to. Another has it only while they are away. */
  hostId: string | undefined;
  kicked: string[] = [];
  /** The latest of `kicked` whom a leader kicked, and not a vote or a moderator. */
  removed: NamedGuest[] = [];
  /** The latest players to have given up a seat, oldest first. They can still be reported. */
  left: NamedGuest[] = [];
  readonly visitors = new Visitors();
  readonly noShows = new NoShows();
  /** By seat, in the raid under way. */
  lineup: Loadout[] | undefined;
  /** Seats that a newcomer may take: all of them, or in a tutorial one. */
  private readonly seats: number;
  private readonly services: Services;
  /** Who last held each seat in this raid, so that someone back after a long absence gets their own fighter. */
  private formerGuests: string[] = [];
  /** Since when someone has been there to lead in place of the absent leader. */
  private leaderMissedTick: number | undefined;

  constructor(seats: number, services: Services) {
    this.seats = seats;
    this.services = services;
  }

  get playerCount(): number {
    return this.players.reduce((count, player) => (player ? count + 1 : count), 0);
  }

  get spectatorCount(): number {
    return this.members.length - this.playerCount;
  }

  /** Those who came to play, and watch until a seat is free. */
  get waiting(): Member[] {
    return this.members.filter((member) => !member.ticket.spectate && !this.players.includes(member));
  }

  get freeSeats(): number[] {
    return [...this.players.keys()].filter((seat) => seat < (this.lineup?.length ?? this.seats) && !this.players[seat]);
  }

  /** The places that are only reserved, by someone with a worse record than this many strikes. See `NoShows`. */
  yielding(spectate: boolean, strikes = 0): Member[] {
    return (spectate ? this.members : this.players.filter((player) => player !== undefined)).filter(
      ({ hasArrived, ticket }) =>
        !hasArrived && ticket.spectate === spectate && this.noShows.strikesOf(ticket) > strikes,
    );
  }

  /** A guest may both play and watch, in two tabs. */
  memberOf(guestId: string, spectate = false): Member | undefined {
    return this.members.find(({ ticket }) => ticket.guestId === guestId && ticket.spectate === spectate);
  }

  seatOf(member: Member | undefined): number {
    return member ? this.players.indexOf(member) : NO_SEAT;
  }

  nameAt(seat: number): string {
    return this.players[seat]?.name ?? BOT_NAMES[seat];
  }

  /** The member that a ticket belongs to, seated now if they are new; or why not. */
  admit(ticket: Ticket, tick: number): Member | Failure {
    const { capacity } = this.services;
    this.seatWaiting();
    const known = this.memberOf(ticket.guestId, ticket.spectate);
    if (known) {
      if (ticket.resume && known.connection && known.connection.ticket.tab !== ticket.tab) return "replaced";
      capacity.count(known.ticket, -1);
      capacity.count(ticket, 1);
      known.ticket = ticket;
      if (!ticket.resume) known.name = this.nameFor(ticket, known.name);
      return known;
    }
    if (ticket.barred) return ticket.barred;
    if ([ticket.guestId, ...(ticket.formerIds ?? [])].some((id) => this.kicked.includes(id))) return "kicked";
    const free = this.freeSeats;
    if (ticket.spectate && this.spectatorCount >= this.services.settings.server.maxSpectatorsPerRaid)
      return "spectatorsFull";
    const mayWait = ticket.queue && this.playerCount + this.waiting.length < this.seats;
    if (!ticket.spectate && free.length === 0 && !mayWait) return "raidFull";
    const refusal =
      capacity.draining && !ticket.resume && !ticket.spectate ? "draining" : capacity.entryRefusal(ticket);
    if (refusal) return refusal;
    const visitor = this.visitors.find(ticket.guestId);
    const member = new Member(ticket, tick, visitor);
    member.name = this.nameFor(ticket, visitor?.name);
    if (!ticket.spectate) member.visitor.left = undefined;
    return this.add(member, ticket.spectate ? NO_SEAT : this.bestSeatFor(member));
  }

  /** A muted guest may not rename themselves in a room, nor so by joining it again. */
  private nameFor({ guestId, name }: Ticket, earlier: string | undefined): string {
    return this.services.moderation.sanctionOf(guestId, "mute") ? (earlier ?? name) : name;
  }

  private bestSeatFor({ guestId, role }: Member): number {
    const free = this.freeSeats;
    const ownSeat = free.find((seat) => this.formerGuests[seat] === guestId);
    const seatOfRole = role && free.find((seat) => this.lineup?.[seat].role === role);
    return ownSeat ?? seatOfRole ?? free[0] ?? NO_SEAT;
  }

  seatWaiting(): void {
    for (const member of this.waiting) this.sit(member, this.bestSeatFor(member));
  }

  private sit(member: Member, seat: number): void {
    if (seat === NO_SEAT) return;
    this.players[seat] = member;
    this.leader ??= member;
    this.hostId ??= member.guestId;
  }

  add(member: Member, seat: number): Member {
    this.members.push(member);
    this.services.capacity.count(member.ticket, 1);
    this.visitors.keep(member.guestId, member.visitor);
    this.sit(member, seat);
    return member;
  }

  /** A host who `mayReturn` will lead again then. */
  remove(member: Member, mayReturn = false): void {
    if (!this.members.includes(member)) return;
    if (!member.ticket.spectate) member.visitor.name = member.name;
    this.visitors.keep(member.guestId, member.visitor);
    this.members.splice(this.members.indexOf(member), 1);
    this.services.capacity.count(member.ticket, -1);
    const seat = this.seatOf(member);
    if (seat === NO_SEAT) return;
    this.players[seat] = undefined;
    if (member.hasArrived) {
      const others = this.left.filter(({ guestId }) => guestId !== member.guestId);
      this.left = [...others, { guestId: member.guestId, name: member.name }].slice(-MAX_LEFT);
    }
    this.formerGuests[seat] = member.guestId;
    if (this.leader === member)
      this.leader = this.players.find((player) => player?.connection) ?? this.players.find(Boolean);
    if (this.hostId === member.guestId && !mayReturn) this.hostId = this.leader?.guestId;
  }

  bar(guestId: string): void {
    this.kicked = [...this.kicked, guestId].slice(-MAX_KICKED);
  }

  allowUndo({ guestId, name }: NamedGuest): void {
    this.removed = [...this.removed, { guestId, name }].slice(-MAX_UNDOABLE_KICKS);
  }

  undoKick(guestId: string): void {
    if (!this.removed.some((guest) => guest.guestId === guestId)) return;
    this.removed = this.removed.filter((guest) => guest.guestId !== guestId);
    this.kicked = this.kicked.filter((kickedId) => kickedId !== guestId);
  }

  /**
   * Gives the lead back to the host, or to another player once they have waited `patienceTicks` for an absent leader.
   * Returns whether it changed hands.
   */
  settleLead(tick: number, patienceTicks: number): boolean {
    const before = this.leader;
    const connected = this.players.filter((player) => player?.connection);
    this.leader = connected.find((player) => player?.guestId === this.hostId) ?? before;
    const isMissed = connected.length > 0 && !this.leader?.countsAsPresent(tick);
    this.leaderMissedTick = isMissed ? (this.leaderMissedTick ?? tick) : undefined;
    if (tick - (this.leaderMissedTick ?? Infinity) >= patienceTicks) this.leader = connected[0];
    return this.leader !== before;
  }

  /** Decides who fights in the next raid. With no bots, the players move up to close any gaps. */
  lineUp(withBots: boolean): Loadout[] {
    const seated = this.players.filter(Boolean);
    if (!withBots) this.players = this.players.map((_, seat) => seated[seat]);
    this.formerGuests = [];
    this.lineup = this.nextLineup(withBots).filter((loadout) => loadout !== undefined);
    return this.lineup;
  }

  show(state: RoomState): void {
    const lineup = this.lineup ?? this.nextLineup(state.bots);
    this.players.forEach((player, index) => {
      if (index === state.seats.length) state.seats.push(new SeatState());
      const seat = state.seats[index];
      seat.occupant = player ? "player" : lineup[index] ? "bot" : "empty";
      seat.name = seat.occupant === "empty" ? "" : this.nameAt(index);
      seat.guestId = player?.guestId ?? "";
      seat.sessionId = player?.connection?.client.sessionId ?? "";
      seat.weapon = lineup[index]?.weapon ?? this.weaponAt(index);
      seat.role = lineup[index]?.role ?? "";
      seat.anyRole = player !== undefined && player.role === undefined;
      seat.colour = player?.colour ?? "";
      seat.ready = player?.ready ?? false;
      seat.resting = player?.resting ?? false;
    });
    state.leaderSeat = this.seatOf(this.leader);
    state.spectators = this.spectatorCount;
  }

  /** By seat, with nothing for one that would stay empty. Bots, and players who chose no role, get what is lacking. */
  private nextLineup(withBots: boolean): (Loadout | undefined)[] {
    const taken = [...this.players.keys()].filter((seat) => this.players[seat] || (withBots && seat < this.seats));
    const roles = fillRoles(taken.map((seat) => this.players[seat]?.role));
    return this.players.map((_, seat) =>
      taken.includes(seat) ? { weapon: this.weaponAt(seat), role: roles[taken.indexOf(seat)] } : undefined,
    );
  }

  private weaponAt(seat: number): Weapon {
    return this.players[seat]?.weapon ?? WEAPONS[seat % WEAPONS.length];
  }
}
