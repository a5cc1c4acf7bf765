/** What clients are shown of a party: the room's schema, and the `party` message. */
import { type PartyStatus, ResultState, type RoomState, SeatState } from "@matchblade/protocol";
import type { Party } from "../party/party.ts";
import { nameAt, nextLineup, seatOf, spectatorCount, waitingMembers } from "../party/seats.ts";
import { voteStatus } from "../party/votes.ts";

/** Copies all but the raid and `secondsLeft`, which change at each tick. A field that is unchanged costs no bytes. */
export function showParty(state: RoomState, party: Party): void {
  const { raidId, kind, stage, revision, choices } = party;
  state.assign({ raidId, kind, stage, revision, ...choices, pacts: choices.pacts.join() });
  state.leaderSeat = seatOf(party, party.leader);
  state.spectators = spectatorCount(party);

  const lineup = party.lineup ?? nextLineup(party);
  party.players.forEach((player, index) => {
    if (index === state.seats.length) state.seats.push(new SeatState());
    const seat = state.seats[index];
    seat.occupant = player ? "player" : lineup[index] ? "bot" : "empty";
    seat.name = seat.occupant === "empty" ? "" : nameAt(party, index);
    seat.guestId = player?.guestId ?? "";
    seat.sessionId = player?.session?.ticket.sessionId ?? "";
    seat.role = lineup[index] ?? "";
    seat.anyRole = player !== undefined && player.role === undefined;
    seat.colour = player?.colour ?? "";
    seat.ready = player?.ready ?? false;
    seat.resting = player?.resting ?? false;
  });

  const rows = party.results?.rows ?? [];
  if (state.results.length > rows.length) state.results.clear();
  rows.forEach((row, index) => {
    if (index === state.results.length) state.results.push(new ResultState());
    state.results[index].assign(row);
  });
}

/** The leader is also shown the spectators, in order to remove them. A player's own second tab is left out. */
export function leadersStatus(party: Party, common: PartyStatus): PartyStatus {
  const watching = party.members
    .filter(({ guestId, ticket }) => ticket.spectate && !party.players.some((player) => player?.guestId === guestId))
    .map(({ guestId, name }) => ({ guestId, name }));
  return { ...common, watching: watching.length > 0 ? watching : undefined };
}

export function partyStatus(party: Party): PartyStatus {
  const { removed, left } = party;
  const waiting = waitingMembers(party).map(({ guestId, name }) => ({ guestId, name }));
  return { waiting, removed, left: left.length > 0 ? left : undefined, vote: voteStatus(party) };
}
