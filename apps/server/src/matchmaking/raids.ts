import { matchMaker } from "@colyseus/core";
import { type Failure, type NamedGuest, sentence } from "@matchblade/protocol";
import type { Guests } from "../identity/guests.ts";
import { banSentence } from "../moderation/sanction-sentences.ts";
import { ERASED_NAME } from "../persistence/results/results.ts";
import type { Store } from "../persistence/store/index.ts";
import type { RaidReport } from "../room/listing.ts";
import type { RaidRoom, ServerServices } from "../room/raid-room.ts";
import { allRaids, type Listed, raidsWithCode } from "./listings.ts";

/** What an operator can do to the raids of every node. */
export class Raids {
  private readonly services: ServerServices;
  private readonly bans: Store["bans"];
  private readonly guests: Guests;
  private readonly isMembersOnly: () => boolean;

  constructor(services: ServerServices, bans: Store["bans"], guests: Guests, isMembersOnly: () => boolean) {
    this.isMembersOnly = isMembersOnly;
    this.services = services;
    this.bans = bans;
    this.guests = guests;
  }

  async list(): Promise<RaidReport[]> {
    return callEach<RaidReport>(await allRaids(), "report", []);
  }

  /** Returns how many raids the guest was removed from. */
  async kick(guestId: string, reason: Failure = "kicked", said = sentence("kickedByModerator")): Promise<number> {
    return (await callEach<boolean>(await allRaids(), "kick", [guestId, reason, said])).filter(Boolean).length;
  }

  async announce(text: string): Promise<void> {
    await callEach(await allRaids(), "tell", ["notice", { kind: "announcement", text }]);
  }

  async close(raidId: string): Promise<boolean> {
    return (await callEach(await raidsWithCode(raidId), "close", ["closed"])).length > 0;
  }

  /** Applies bans, deletions, sign-outs, membership, mutes and fixed names to this node's rooms. Each node does so every few seconds. */
  async enforce(): Promise<void> {
    const { rooms } = this.services;
    const guestIds = [...rooms.values()].flatMap(guestsNamedIn).map(({ guestId }) => guestId);
    const read = await this.guests.refresh(guestIds);
    const strangers = new Set(read && this.isMembersOnly() ? guestIds.filter((id) => !read.get(id)?.isMember) : []);
    for (const room of rooms.values()) this.enforceIn(room, strangers);
  }

  private enforceIn(room: RaidRoom, strangers: Set<string>): void {
    const { guests, services } = this;
    for (const member of [...room.party.members]) {
      const { guestId, ticket, session } = member;
      const ban = this.bans.find(guestId, ticket.address);
      if (ban) room.kick(guestId, "banned", banSentence(ban));
      else if (guests.statusOf(guestId).isErased) room.kick(guestId, "signedOut", sentence("profileDeleted"));
      else if (strangers.has(guestId) && !(ticket.hasLoadToken ?? ticket.loadTest)) room.kick(guestId, "membersOnly");
      else if (session && guests.isRevoked({ generation: 0, ...session.ticket }))
        room.disconnectMember(member, "signedOut");
    }
    for (const named of guestsNamedIn(room)) {
      const { guestId, name } = named;
      const fixed = guests.statusOf(guestId).isErased
        ? ERASED_NAME
        : services.moderation.sanctionOf(guestId, "name")?.text;
      if (fixed === undefined || fixed === name) continue;
      named.name = fixed;
      room.party.isChanged = true;
    }
    room.tellStandings();
  }
}

function guestsNamedIn({ party }: RaidRoom): NamedGuest[] {
  return [...party.members, ...party.left, ...party.removed, ...(party.results?.rows ?? [])].filter(
    ({ guestId }) => guestId,
  );
}

/** Leaves out the rooms that have just closed, or whose node does not answer. */
async function callEach<Result>(rooms: Listed[], method: string, args: unknown[]): Promise<Result[]> {
  const calls = await Promise.allSettled(
    rooms.map(({ roomId }) => matchMaker.remoteRoomCall(roomId, method as never, args)),
  );
  return calls.flatMap((call) => (call.status === "fulfilled" ? [call.value as Result] : []));
}
