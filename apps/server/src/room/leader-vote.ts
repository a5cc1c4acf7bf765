import { type PartyStatus, type Sentence, sentence, VOTES_TO_REMOVE } from "@matchblade/protocol";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { RoomContext } from "./context.ts";
import type { Member } from "./party.ts";

const VOTE_TICKS = 30 * TICKS_PER_SECOND;
/** The leader cannot kick during a vote, so a pest must not be able to keep one open. */
const BETWEEN_CALLS_TICKS = 120 * TICKS_PER_SECOND;

/** A public room's vote to remove its leader. It follows the guest, so dropping the connection does not dodge it. */
export class LeaderVote {
  private readonly room: RoomContext;
  private open: { against: Member; voters: Member[]; endTick: number } | undefined;

  constructor(room: RoomContext) {
    this.room = room;
  }

  get status(): PartyStatus["vote"] {
    if (!this.open) return undefined;
    const { guestId, name } = this.open.against;
    return { against: { guestId, name }, voters: this.open.voters.map((voter) => voter.guestId) };
  }

  isAgainst(member: Member): boolean {
    return this.open?.against === member;
  }

  /** Calls a vote or joins the open one. Returns why not. */
  cast(voter: Member, guestId: string): Sentence | undefined {
    const { party, state, ageTicks } = this.room;
    const against = this.open?.against ?? party.leader;
    if (state.kind !== "public" || against?.guestId !== guestId || against === voter)
      return sentence("voteOnlyOnLeader");
    if (!this.open) {
      const others = party.players.filter((player) => player?.connection && player !== against);
      if (others.length < VOTES_TO_REMOVE) return sentence("voteNeedsTwo");
      if (ageTicks - (voter.visitor.calledVoteTick ?? -Infinity) < BETWEEN_CALLS_TICKS) return sentence("voteTooSoon");
      voter.visitor.calledVoteTick = ageTicks;
      this.open = { against, voters: [], endTick: ageTicks + VOTE_TICKS };
      this.announce(sentence("voteBegan", { name: voter.name, leader: against.name }));
    }
    this.open.voters = [...this.open.voters.filter((each) => each !== voter && party.members.includes(each)), voter];
    this.room.changed();
    if (this.open.voters.length < VOTES_TO_REMOVE) return undefined;
    this.open = undefined;
    this.room.kick(guestId, "kicked", sentence("kickedByVote"));
    this.announce(sentence("votePassed", { leader: against.name }));
    return undefined;
  }

  /** Ends a vote whose time is up, or whose subject has gone. */
  sweep(): void {
    if (!this.open) return;
    const { against, endTick } = this.open;
    const isHere = this.room.party.members.includes(against);
    if (isHere && this.room.ageTicks < endTick) return;
    this.open = undefined;
    this.room.changed();
    if (isHere) this.announce(sentence("voteFailed", { leader: against.name }));
  }

  private announce(said: Sentence): void {
    this.room.tell("notice", { kind: "party", ...said });
  }
}
