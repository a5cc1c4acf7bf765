import { matchMaker } from "@colyseus/core";
import { banSentence } from "../moderation/sanction-sentences.ts";
import type { RaidReport } from "../room/listing.ts";
import type { ServerServices } from "../room/raid-room.ts";
import type { Store } from "../storage/index.ts";
import { allRaids, type Listed, raidsWithCode } from "./listings.ts";

/** What an operator can do to the raids of every node. */
export class Raids {
  private readonly services: ServerServices;
  private readonly bans: Store["bans"];

  constructor(services: ServerServices, bans: Store["bans"]) {
    this.services = services;
    this.bans = bans;
  }

  async list(): Promise<RaidReport[]> {
    return callEach<RaidReport>(await allRaids(), "report", []);
  }

  /** Returns how many raids the guest was removed from. */
  async kick(guestId: string): Promise<number> {
    return (await callEach<boolean>(await allRaids(), "kick", [guestId, "kicked"])).filter(Boolean).length;
  }

  async announce(text: string): Promise<void> {
    await callEach(await allRaids(), "tell", ["notice", { kind: "announcement", text }]);
  }

  async close(raidId: string): Promise<boolean> {
    return (await callEach(await raidsWithCode(raidId), "close", ["closed"])).length > 0;
  }

  /** Applies bans, deletions and fixed names to this node's rooms. Each node also does so by itself, every few seconds. */
  async enforceBans(): Promise<void> {
    const { rooms, moderation } = this.services;
    for (const room of rooms.values()) {
      for (const { guestId, ticket } of [...room.party.members]) {
        const ban = this.bans.find(guestId, ticket.address);
        if (ban) room.kick(guestId, "banned", banSentence(ban));
        else if (moderation.sanctionOf(guestId, "erased")) room.kick(guestId, "kicked");
      }
      for (const named of [...room.party.members, ...room.state.results]) {
        const fixed = moderation.sanctionOf(named.guestId, "name")?.text;
        if (fixed === undefined || fixed === named.name) continue;
        named.name = fixed;
        room.changed();
      }
    }
  }
}

/** Leaves out the rooms that have just closed, or whose node does not answer. */
async function callEach<Result>(rooms: Listed[], method: string, args: unknown[]): Promise<Result[]> {
  const calls = await Promise.allSettled(
    rooms.map(({ roomId }) => matchMaker.remoteRoomCall(roomId, method as never, args)),
  );
  return calls.flatMap((call) => (call.status === "fulfilled" ? [call.value as Result] : []));
}
