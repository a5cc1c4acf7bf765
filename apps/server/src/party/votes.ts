/** A public party's vote to remove its leader. It follows the guest, so dropping the connection does not dodge it. */
import { type PartyStatus, type Sentence, sentence, VOTES_TO_REMOVE } from "@matchblade/protocol";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { kick } from "./admission.ts";
import { broadcast, type Member, notice, type Party, type PartyEnv } from "./party.ts";

const VOTE_TICKS = 30 * TICKS_PER_SECOND;
/** The leader cannot kick during a vote, so one player must not be able to keep a vote open for ever. */
const BETWEEN_CALLS_TICKS = 120 * TICKS_PER_SECOND;

/** Calls a vote or joins the open one. Returns why not. */
export function castVote(party: Party, env: PartyEnv, voter: Member, guestId: string): Sentence | undefined {
  const { tick } = party;
  const against = party.vote?.against ?? party.leader;
  if (party.kind !== "public" || against?.guestId !== guestId || against === voter) return sentence("voteOnlyOnLeader");
  if (!party.vote) {
    const others = party.players.filter((player) => player?.session && player !== against);
    if (others.length < VOTES_TO_REMOVE) return sentence("voteNeedsTwo");
    if (tick - (voter.visitor.calledVoteTick ?? -Infinity) < BETWEEN_CALLS_TICKS) return sentence("voteTooSoon");
    voter.visitor.calledVoteTick = tick;
    party.vote = { against, voters: [], endTick: tick + VOTE_TICKS };
    broadcast(party, notice("party", sentence("voteBegan", { name: voter.name, leader: against.name })));
  }
  party.vote.voters = [...party.vote.voters.filter((each) => each !== voter && party.members.includes(each)), voter];
  party.isChanged = true;
  if (party.vote.voters.length < VOTES_TO_REMOVE) return undefined;
  party.vote = undefined;
  kick(party, env, guestId, "kicked", sentence("kickedByVote"));
  broadcast(party, notice("party", sentence("votePassed", { leader: against.name })));
  return undefined;
}

/** Ends a vote whose time is up, or whose subject has gone. */
export function sweepVote(party: Party): void {
  if (!party.vote) return;
  const { against, endTick } = party.vote;
  const isHere = party.members.includes(against);
  if (isHere && party.tick < endTick) return;
  party.vote = undefined;
  party.isChanged = true;
  if (isHere) broadcast(party, notice("party", sentence("voteFailed", { leader: against.name })));
}

export function voteStatus({ vote }: Party): PartyStatus["vote"] {
  if (!vote) return undefined;
  const { guestId, name } = vote.against;
  return { against: { guestId, name }, voters: vote.voters.map((voter) => voter.guestId) };
}
