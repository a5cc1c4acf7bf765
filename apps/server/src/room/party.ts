import type { IdleWatch } from "@matchblade/bots";
import { addSeat, type Failure, NO_SEAT, type RoomState } from "@matchblade/protocol";
import {
  fillRoles,
  MAX_FIGHTERS,
  type Role,
  type Rules,
  TICKS_PER_SECOND,
  WEAPONS,
  type Weapon,
} from "@matchblade/sim";
import { TokenBucket } from "../guards/token-bucket.ts";
import type { Connection } from "./connection.ts";
import { NoShows } from "./no-shows.ts";
import type { Services, Ticket } from "./services.ts";

const BOT_NAMES = ["Bramble", "Cinder", "Flint", "Moss"];
/** Long enough for a refresh: until then an absent player still leads, and is waited for in the lobby. */
const GRACE_TICKS = 8 * TICKS_PER_SECOND;
const MAX_KICKED = 100;

/** Chat, pings and calls together. */
const CHAT_RATE = { burst: 6, perSecond: 1 };
/** Every other message. Each may cost a write to the raid list, which all nodes share. */
const COMMAND_RATE = { burst: 30, perSecond: 4 };

/** What one fighter takes into a raid. */
export interface Loadout {
  weapon: Weapon;
  /** Absent under rules with no roles. */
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
  ready = false;
  connection: Connection | undefined;
  /** False while the seat is only reserved. */
  hasArrived = false;
  /** When the last socket closed or the seat was reserved, on the room's clock. */
  awayTick: number;
  /** Since the last press. Rules that judge idleness by deeds use `idleWatch` in its place. */
  idleTicks = 0;
  idleWatch: IdleWatch | undefined;
  resting = false;
  readonly chatRate = new TokenBucket(CHAT_RATE);
  readonly commandRate = new TokenBucket(COMMAND_RATE);

  constructor(ticket: Ticket, tick: number) {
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
    this.idleTicks = 0;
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
  /** Players and spectators. */
  readonly members: Member[] = [];
  leader: Member | undefined;
  kicked: string[] = [];
  readonly noShows = new NoShows();
  /** By seat, in the raid under way. */
  lineup: Loadout[] | undefined;
  /** Seats that a newcomer may take: all of them, or in a tutorial one. */
  private readonly seats: number;
  private readonly maxSpectators: number;
  private readonly services: Services;
  /** Who last held each seat in this raid, so that someone back after a long absence gets their own fighter. */
  private formerGuests: string[] = [];

  constructor(seats: number, services: Services) {
    this.seats = seats;
    this.services = services;
    this.maxSpectators = services.settings.server.maxSpectatorsPerRaid;
  }

  get playerCount(): number {
    return this.players.reduce((count, player) => (player ? count + 1 : count), 0);
  }

  get spectatorCount(): number {
    return this.members.length - this.playerCount;
  }

  get freeSeats(): number[] {
    return [...this.players.keys()].filter((seat) => seat < (this.lineup?.length ?? this.seats) && !this.players[seat]);
  }

  /** The places that are only reserved, by someone with a worse record than this many strikes. See `NoShows`. */
  yielding(spectate: boolean, strikes = 0): Member[] {
    return this.members.filter(
      ({ hasArrived, ticket }) =>
        !hasArrived && ticket.spectate === spectate && this.noShows.strikesOf(ticket) > strikes,
    );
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
    const known = this.members.find(
      ({ ticket: own }) => own.guestId === ticket.guestId && own.spectate === ticket.spectate,
    );
    if (known) {
      if (ticket.resume && known.connection && known.connection.ticket.tab !== ticket.tab) return "replaced";
      capacity.count(known.ticket, -1);
      capacity.count(ticket, 1);
      known.ticket = ticket;
      if (!ticket.resume) known.name = ticket.name;
      return known;
    }
    if (ticket.barred) return ticket.barred;
    if (this.kicked.includes(ticket.guestId)) return "kicked";
    const free = this.freeSeats;
    if (ticket.spectate && this.spectatorCount >= this.maxSpectators) return "spectatorsFull";
    if (!ticket.spectate && free.length === 0) return "raidFull";
    const refusal =
      capacity.draining && !ticket.resume && !ticket.spectate ? "draining" : capacity.entryRefusal(ticket);
    if (refusal) return refusal;
    const ownSeat = free.find((seat) => this.formerGuests[seat] === ticket.guestId);
    const seatOfRole = ticket.role && free.find((seat) => this.lineup?.[seat].role === ticket.role);
    return this.add(new Member(ticket, tick), ticket.spectate ? NO_SEAT : (ownSeat ?? seatOfRole ?? free[0]));
  }

  add(member: Member, seat: number): Member {
    this.members.push(member);
    this.services.capacity.count(member.ticket, 1);
    if (seat === NO_SEAT) return member;
    this.players[seat] = member;
    this.leader ??= member;
    return member;
  }

  remove(member: Member): void {
    if (!this.members.includes(member)) return;
    this.members.splice(this.members.indexOf(member), 1);
    this.services.capacity.count(member.ticket, -1);
    const seat = this.seatOf(member);
    if (seat === NO_SEAT) return;
    this.players[seat] = undefined;
    this.formerGuests[seat] = member.guestId;
    if (this.leader === member)
      this.leader = this.players.find((player) => player?.connection) ?? this.players.find(Boolean);
  }

  bar(guestId: string): void {
    this.kicked = [...this.kicked, guestId].slice(-MAX_KICKED);
  }

  /** Returns whether the leader had been away too long, and another now leads. */
  replaceAbsentLeader(tick: number): boolean {
    if (this.leader?.countsAsPresent(tick)) return false;
    const successor = this.players.find((player) => player?.connection);
    if (successor) this.leader = successor;
    return successor !== undefined;
  }

  /** Decides who fights in the next raid. With no bots, the players move up to close any gaps. */
  lineUp(withBots: boolean, rules: Rules): Loadout[] {
    const seated = this.players.filter(Boolean);
    if (!withBots) this.players = this.players.map((_, seat) => seated[seat]);
    this.formerGuests = [];
    this.lineup = this.nextLineup(withBots, rules).filter((loadout) => loadout !== undefined);
    return this.lineup;
  }

  show(state: RoomState, nextRules: Rules): void {
    const lineup = this.lineup ?? this.nextLineup(state.bots, nextRules);
    this.players.forEach((player, index) => {
      if (index === state.seats.length) addSeat(state);
      const seat = state.seats[index];
      seat.occupant = player ? "player" : lineup[index] ? "bot" : "empty";
      seat.name = seat.occupant === "empty" ? "" : this.nameAt(index);
      seat.guestId = player?.guestId ?? "";
      seat.sessionId = player?.connection?.client.sessionId ?? "";
      seat.weapon = lineup[index]?.weapon ?? this.weaponAt(index);
      seat.role = lineup[index]?.role ?? "";
      seat.ready = player?.ready ?? false;
      seat.resting = player?.resting ?? false;
    });
    state.leaderSeat = this.seatOf(this.leader);
    state.spectators = this.spectatorCount;
  }

  /** By seat, with nothing for one that would stay empty. Bots, and players who chose no role, get what is lacking. */
  private nextLineup(withBots: boolean, rules: Rules): (Loadout | undefined)[] {
    const taken = [...this.players.keys()].filter((seat) => this.players[seat] || (withBots && seat < this.seats));
    const roles = rules.roles.enabled ? fillRoles(taken.map((seat) => this.players[seat]?.role)) : [];
    return this.players.map((_, seat) =>
      taken.includes(seat) ? { weapon: this.weaponAt(seat), role: roles[taken.indexOf(seat)] } : undefined,
    );
  }

  private weaponAt(seat: number): Weapon {
    return this.players[seat]?.weapon ?? WEAPONS[seat % WEAPONS.length];
  }
}
