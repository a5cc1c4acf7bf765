import { matchMaker } from "@colyseus/core";
import { type RaidReport, readListing } from "../room/listing.ts";
import type { ServerServices } from "../room/raid-room.ts";
import type { Store } from "../storage/index.ts";
import { findRaids, type Listed } from "./listings.ts";

/** What an operator can do to the raids of every node. */
export class Raids {
  private readonly services: ServerServices;
  private readonly bans: Store["bans"];

  constructor(services: ServerServices, bans: Store["bans"]) {
    this.services = services;
    this.bans = bans;
  }

  async list(): Promise<RaidReport[]> {
    const reports = await callEach<RaidReport>(await findRaids(), "report", []);
    // A node of release 1 reports no ruleset.
    return reports.map((report) => ({ ...report, ...readListing(report) }));
  }

  /** Returns how many raids the guest was removed from. */
  async kick(guestId: string): Promise<number> {
    return (await callEach<boolean>(await findRaids(), "kick", [guestId, "kicked"])).filter(Boolean).length;
  }

  async announce(text: string): Promise<void> {
    await callEach(await findRaids(), "tell", ["notice", { kind: "announcement", text }]);
  }

  async close(raidId: string): Promise<boolean> {
    return (await callEach(await findRaids({ raidId }), "close", ["closed"])).length > 0;
  }

  /** Removes this node's banned players. Each node also does so by itself, every few seconds. */
  async enforceBans(): Promise<void> {
    const barred = new Set(this.bans.list().flatMap(({ guestId, address }) => [guestId, address].filter(Boolean)));
    if (barred.size === 0) return;
    for (const room of this.services.rooms.values()) {
      const banned = room.party.members.filter(
        ({ guestId, ticket }) => barred.has(guestId) || barred.has(ticket.address),
      );
      for (const { guestId } of banned) room.kick(guestId, "banned");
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
