/** How guests come and go. A join is `admit` over HTTP, and then `arrive` when its socket opens. */
import { type Failure, type Sentence, sentence } from "@matchblade/protocol";
import { InputQueue } from "@matchblade/protocol/input-queue";
import { MAX_FIGHTERS, TICKS_PER_SECOND } from "@matchblade/sim";
import { restartsForFriend } from "./journey.ts";
import { log, type Member, noteActivity, notice, type Party, type PartyEnv, type Session, send } from "./party.ts";
import { resultMessage } from "./results.ts";
import {
  addMember,
  freeSeats,
  isPresent,
  memberOf,
  playerCount,
  removeMember,
  settleLead,
  spectatorCount,
  waitingMembers,
  yieldingMembers,
} from "./seats.ts";
import type { Ticket } from "./ticket.ts";
import { strikesOf, withNoShow } from "./visitors.ts";

/** How long a reservation waits for its socket. */
export const JOIN_TIMEOUT_SECONDS = 10;
/** The host's seat in a private lobby is held this many times longer: a phone drops its socket while it sends the invite. */
const INVITING_HOLD_FACTOR = 10;
/** For this long, quick play does not send a guest back to a room that they left. */
const SHUNNED_TICKS = 300 * TICKS_PER_SECOND;
const MAX_KICKED = 100;

/** Reserves a place, or says why not. The socket must name the `sessionId` of the member's ticket. */
export function admit(party: Party, env: PartyEnv, ticket: Ticket, hasSeatElsewhere = false): Member | Failure {
  const known = memberOf(party, ticket.guestId, ticket.spectate);
  if (ticket.quick && !suitsQuickPlay(party, ticket, known)) return "raidFull";
  if (ticket.resume && !known && !ticket.spectate && !ticket.barred) {
    // An old tab's own retry must not cost the guest the seat that they have taken since.
    if (hasSeatElsewhere || party.visitors.get(ticket.guestId)?.left?.how === "replaced") return "replaced";
  }
  const hasLapsed = known && !known.hasArrived && !hasReservation(party, known);
  if (hasLapsed) expire(party, env, known);
  const member = known && !hasLapsed ? readmit(party, env, known, ticket) : admitNewcomer(party, env, ticket);
  if (typeof member === "string") return member;
  if (!hasReservation(party, member)) member.reservedTick = party.tick;
  party.isChanged = true;
  return member;
}

/** Quick play returns a guest to their own seat, unless it is in a private lobby with nobody else in it. */
function suitsQuickPlay(party: Party, { guestId, avoid }: Ticket, known: Member | undefined): boolean {
  if (avoid === party.raidId) return false;
  if (known) return party.kind === "public" || playerCount(party) > 1 || party.running !== undefined;
  if (party.isLate) return false;
  const left = party.visitors.get(guestId)?.left;
  return left?.how !== "quit" || party.tick - left.tick > SHUNNED_TICKS;
}

function readmit(party: Party, env: PartyEnv, member: Member, ticket: Ticket): Member | Failure {
  if (ticket.resume && member.session && member.session.ticket.tab !== ticket.tab) return "replaced";
  env.capacity.count(member.ticket, -1);
  env.capacity.count(ticket, 1);
  // A guest who asks again gets the same reservation, or one guest could hold any number of sockets.
  member.ticket = hasReservation(party, member) ? { ...ticket, sessionId: member.ticket.sessionId } : ticket;
  if (!ticket.resume) member.name = nameFor(env, ticket, member.name);
  return member;
}

function admitNewcomer(party: Party, env: PartyEnv, ticket: Ticket): Member | Failure {
  const { guestId, formerIds = [], spectate } = ticket;
  if (ticket.barred) return ticket.barred;
  if ([guestId, ...formerIds].some((id) => party.kicked.includes(id))) return "kicked";
  if (!hasPlaceFor(party, env, ticket)) {
    const [yielding] = yieldingMembers(party, spectate, strikesOf(party.noShows, ticket));
    if (yielding) expire(party, env, yielding);
    if (!hasPlaceFor(party, env, ticket)) return spectate ? "spectatorsFull" : "raidFull";
  }
  const { capacity } = env;
  const refusal = capacity.draining && !ticket.resume && !spectate ? "draining" : capacity.entryRefusal(ticket);
  if (refusal) return refusal;
  const member = addMember(party, env, ticket);
  member.name = nameFor(env, ticket, member.visitor.name);
  if (!spectate) member.visitor.left = undefined;
  return member;
}

function hasPlaceFor(party: Party, { settings }: PartyEnv, { spectate, queue }: Ticket): boolean {
  if (spectate) return spectatorCount(party) < settings.server.maxSpectatorsPerRaid;
  const mayWait =
    (queue || party.choices.journey !== "") && playerCount(party) + waitingMembers(party).length < MAX_FIGHTERS;
  return mayWait || freeSeats(party).length > 0;
}

/** A muted guest cannot rename themselves by joining again. */
function nameFor({ moderation }: PartyEnv, { guestId, name }: Ticket, earlier: string | undefined): string {
  return moderation.sanctionOf(guestId, "mute") ? (earlier ?? name) : name;
}

function hasReservation({ tick }: Party, { reservedTick }: Member): boolean {
  return reservedTick !== undefined && tick - reservedTick <= JOIN_TIMEOUT_SECONDS * TICKS_PER_SECOND;
}

/** The member's socket has opened. It takes the place of any older one. */
export function arrive(party: Party, env: PartyEnv, member: Member): Session {
  const { ticket, visitor } = member;
  const missedLobby = !member.hasArrived && !ticket.spectate && party.running !== undefined;
  disconnect(party, member, "replaced");
  const session = { ticket, inputs: new InputQueue() };
  Object.assign(member, { session, hasArrived: true, reservedTick: undefined, idleWatch: undefined });
  log(party, "joined", member, ticket.resume ? "rejoin" : ticket.spectate ? "spectator" : undefined);
  if (party.results?.last) send(party, member, resultMessage(party.results.last, member.guestId));
  if (missedLobby && party.kind === "private" && party.choices.publish) {
    send(party, member, notice("party", sentence("winIsPublished")));
  }
  if (waitingMembers(party).includes(member) && !visitor.wasAnnounced && !restartsForFriend(party, env)) {
    visitor.wasAnnounced = true;
    const news = notice("party", sentence("waitsForSeat", { name: member.name }));
    for (const player of party.players) if (player) send(party, player, news);
  }
  updateLead(party, env);
  noteActivity(party);
  party.isChanged = true;
  return session;
}

/** The member's socket has closed. One who quit gives up their seat; after any other `reason` it is held for a while. */
export function depart(party: Party, env: PartyEnv, member: Member, reason: string): void {
  const { spectate } = member.ticket;
  log(party, reason === "quit" ? "left" : "dropped", member, reason);
  endSession(party, member);
  if ((reason !== "quit" && !spectate) || hasReservation(party, member)) return;
  if (!spectate) member.visitor.left = { how: "quit", tick: party.tick };
  release(party, env, member);
}

/** Closes the member's socket. They keep their place, as after a drop. */
export function disconnect(party: Party, member: Member, reason: Failure, cause?: string): void {
  if (!member.session) return;
  log(party, "dropped", member, reason, { cause });
  party.effects.push({ kind: "disconnect", session: member.session, reason });
  endSession(party, member);
}

/** Closes the member's socket and frees their place. `said` tells them why. */
export function dismiss(party: Party, env: PartyEnv, member: Member, reason: Failure, said?: Sentence): void {
  if (said) send(party, member, notice("removed", said));
  if (reason === "replaced") member.visitor.left = { how: reason, tick: party.tick };
  if (member.session) disconnect(party, member, reason, said?.textCode);
  else log(party, "left", member, reason, { cause: said?.textCode });
  release(party, env, member);
}

/** Dismisses a guest as player and as spectator, and returns whether they were here. One who is `kicked` stays out. */
export function kick(party: Party, env: PartyEnv, guestId: string, reason: Failure, said?: Sentence): boolean {
  const found = party.members.filter((member) => member.guestId === guestId);
  for (const member of found) dismiss(party, env, member, reason, said);
  if (found.length > 0 && reason === "kicked") party.kicked = [...party.kicked, guestId].slice(-MAX_KICKED);
  return found.length > 0;
}

/** Call once a second. It frees the places of those who have been away too long or never came. */
export function sweepMembers(party: Party, env: PartyEnv): void {
  const { members, tick } = party;
  for (let index = members.length - 1; index >= 0; index--) {
    const member = members[index];
    if (member.session) continue;
    if (tick - member.awayTick > patienceSeconds(party, env, member) * TICKS_PER_SECOND) expire(party, env, member);
    // The raid list stops offering a raid once none of its players is present.
    else if (isPresent(member, tick - TICKS_PER_SECOND) && !isPresent(member, tick)) party.isChanged = true;
  }
  updateLead(party, env);
}

function updateLead(party: Party, { settings }: PartyEnv): void {
  const seconds = party.leader && isInviting(party, party.leader) ? settings.server.seatHoldSeconds : 0;
  settleLead(party, seconds * TICKS_PER_SECOND);
}

function isInviting(party: Party, { guestId }: Member): boolean {
  const isHost = guestId === party.hostId || playerCount(party) === 1;
  return party.kind === "private" && party.stage === "lobby" && isHost && !party.loadTest;
}

/** A member who is on their way back gets the time to connect, but asking again does not extend it. */
function patienceSeconds(party: Party, env: PartyEnv, member: Member): number {
  if (!member.hasArrived) return JOIN_TIMEOUT_SECONDS;
  return holdSeconds(party, env, member) + (hasReservation(party, member) ? JOIN_TIMEOUT_SECONDS : 0);
}

function holdSeconds(party: Party, { settings }: PartyEnv, member: Member): number {
  const { seatHoldSeconds, recovery } = settings.server;
  if (member.ticket.spectate) return JOIN_TIMEOUT_SECONDS;
  if (party.stage === "waiting") return recovery.waitSeconds;
  return isInviting(party, member) ? seatHoldSeconds * INVITING_HOLD_FACTOR : seatHoldSeconds;
}

function expire(party: Party, env: PartyEnv, member: Member): void {
  log(party, "left", member, member.hasArrived ? "seatExpired" : "noWebSocket");
  release(party, env, member, party.kind === "private");
}

function release(party: Party, env: PartyEnv, member: Member, mayReturn = false): void {
  if (!member.hasArrived || hasReservation(party, member)) party.noShows = withNoShow(party.noShows, member.ticket);
  removeMember(party, env, member, mayReturn);
}

function endSession(party: Party, member: Member): void {
  member.session = undefined;
  member.awayTick = party.tick;
  member.resting = false;
  party.isChanged = true;
}
