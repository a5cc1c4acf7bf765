/** Who sits where, who watches, and who leads. */
import { NO_SEAT } from "@matchblade/protocol";
import { fillRoles, MAX_FIGHTERS, type Role, TICKS_PER_SECOND } from "@matchblade/sim";
import type { Member, Party, PartyEnv } from "./party.ts";
import type { Ticket } from "./ticket.ts";
import { rememberVisitor, strikesOf, Visitor } from "./visitors.ts";

const BOT_NAMES = ["Bramble", "Cinder", "Flint", "Moss"];
/** For the time that a page takes to reload, an absent player still leads and is waited for in the lobby. */
const GRACE_TICKS = 8 * TICKS_PER_SECOND;
const MAX_LEFT = 50;

export function playerCount({ players }: Party): number {
  return players.reduce((count, player) => (player ? count + 1 : count), 0);
}

export function spectatorCount(party: Party): number {
  return party.members.length - playerCount(party);
}

/** Those who came to play, and watch until a seat is free. */
export function waitingMembers({ members, players }: Party): Member[] {
  return members.filter((member) => !member.ticket.spectate && !players.includes(member));
}

export function freeSeats(party: Party): number[] {
  const { players, lineup } = party;
  return [...players.keys()].filter((seat) => seat < (lineup?.length ?? MAX_FIGHTERS) && !players[seat]);
}

/** The members who have not connected yet, and must give their place to a newcomer with this many strikes. */
export function yieldingMembers(party: Party, spectate: boolean, strikes = 0): Member[] {
  return (spectate ? party.members : party.players.filter((player) => player !== undefined)).filter(
    ({ hasArrived, ticket }) =>
      !hasArrived && ticket.spectate === spectate && strikesOf(party.noShows, ticket) > strikes,
  );
}

/** A guest may both play and watch, in two tabs. */
export function memberOf({ members }: Party, guestId: string, spectate = false): Member | undefined {
  return members.find((member) => member.guestId === guestId && member.ticket.spectate === spectate);
}

export function seatOf({ players }: Party, member: Member | undefined): number {
  return member ? players.indexOf(member) : NO_SEAT;
}

export function nameAt({ players }: Party, seat: number): string {
  return players[seat]?.name ?? BOT_NAMES[seat];
}

/** Whether the member is connected, or dropped only moments ago. */
export function isPresent(member: Member | undefined, tick: number): boolean {
  return member !== undefined && (member.session !== undefined || tick - member.awayTick < GRACE_TICKS);
}

export function isAttended({ players, tick }: Party): boolean {
  return players.some((player) => isPresent(player, tick));
}

/** Adds a member who is away. A player with no `seat` gets the best free one, or else waits. */
export function addMember(party: Party, env: PartyEnv, ticket: Ticket, seat?: number): Member {
  const { guestId, name, role } = ticket;
  const member: Member = {
    guestId,
    visitor: party.visitors.get(guestId) ?? new Visitor(),
    ticket,
    name,
    role,
    colour: "",
    ready: false,
    session: undefined,
    hasArrived: false,
    reservedTick: undefined,
    awayTick: party.tick,
    idleWatch: undefined,
    resting: false,
  };
  party.members.push(member);
  env.capacity.count(ticket, 1);
  rememberVisitor(party.visitors, guestId, member.visitor);
  if (!ticket.spectate) sit(party, member, seat);
  return member;
}

/** A host who `mayReturn` leads again when they do. */
export function removeMember(party: Party, env: PartyEnv, member: Member, mayReturn = false): void {
  const { members, players } = party;
  const { guestId, name, ticket, visitor } = member;
  if (!members.includes(member)) return;
  party.isChanged = true;
  members.splice(members.indexOf(member), 1);
  env.capacity.count(ticket, -1);
  rememberVisitor(party.visitors, guestId, visitor);
  if (ticket.spectate) return;
  visitor.name = name;
  party.effects.push({ kind: "seatFreed", guestId });

  const seat = seatOf(party, member);
  if (seat === NO_SEAT) return;
  players[seat] = undefined;
  party.formerGuests[seat] = guestId;
  if (member.hasArrived) {
    party.left = [...party.left.filter((guest) => guest.guestId !== guestId), { guestId, name }].slice(-MAX_LEFT);
  }
  if (party.leader === member) party.leader = players.find((player) => player?.session) ?? players.find(Boolean);
  if (party.hostId === guestId && !mayReturn) party.hostId = party.leader?.guestId;
  seatWaitingMembers(party);
}

export function seatWaitingMembers(party: Party): void {
  for (const member of waitingMembers(party)) sit(party, member);
}

function sit(party: Party, member: Member, seat = bestSeatFor(party, member)): void {
  if (seat === NO_SEAT) return;
  party.players[seat] = member;
  party.leader ??= member;
  party.hostId ??= member.guestId;
}

function bestSeatFor(party: Party, { guestId, role }: Member): number {
  const free = freeSeats(party);
  const ownSeat = free.find((seat) => party.formerGuests[seat] === guestId);
  const seatOfRole = role && free.find((seat) => party.lineup?.[seat] === role);
  return ownSeat ?? seatOfRole ?? free[0] ?? NO_SEAT;
}

/** Gives the lead back to the host, or to another player once they have waited `patienceTicks` for an absent leader. */
export function settleLead(party: Party, patienceTicks: number): void {
  const { leader: before, tick } = party;
  const connected = party.players.filter((player) => player?.session);
  party.leader = connected.find((player) => player?.guestId === party.hostId) ?? before;
  const isMissed = connected.length > 0 && !isPresent(party.leader, tick);
  party.leaderMissedTick = isMissed ? (party.leaderMissedTick ?? tick) : undefined;
  if (tick - (party.leaderMissedTick ?? Infinity) >= patienceTicks) party.leader = connected[0];
  if (party.leader !== before) party.isChanged = true;
}

function hasBots({ choices }: Party): boolean {
  return choices.bots && !choices.journey;
}

/** The next raid's roles by seat, with a gap for an empty one. Bots and undecided players get the missing roles. */
export function nextLineup(party: Party): (Role | undefined)[] {
  const { players } = party;
  const taken = [...players.keys()].filter((seat) => players[seat] || hasBots(party));
  const roles = fillRoles(taken.map((seat) => players[seat]?.role));
  return players.map((_, seat) => (taken.includes(seat) ? roles[taken.indexOf(seat)] : undefined));
}

/** Fixes who fights in the raid that is beginning. With no bots, the players move up to close any gaps. */
export function lineUp(party: Party): Role[] {
  const seated = party.players.filter(Boolean);
  if (!hasBots(party)) party.players = party.players.map((_, seat) => seated[seat]);
  party.formerGuests = [];
  party.lineup = nextLineup(party).filter((role) => role !== undefined);
  return party.lineup;
}
