/** Fake room listings, for measuring matchmaking among many rooms. */
import type { IRoomCache } from "@colyseus/core";
import { ROOM_NAME } from "@matchblade/protocol";
import { DIFFICULTIES } from "@matchblade/sim";
import type { Redis } from "ioredis";
import { RedisRoomDriver } from "../../src/room/colyseus/redis-driver.ts";
import type { RaidListing } from "../../src/room/listing.ts";

/** Lists a public fight with free seats. That puts it in every index, and quick play still prefers any real lobby. */
export function listedRoom(number: number, changes: Partial<RaidListing> = {}): IRoomCache {
  const listing: RaidListing = {
    raidId: `CODE${number}`,
    mode: "raid",
    pacts: [],
    heat: 0,
    queue: "",
    kind: "public",
    loadTest: false,
    offered: true,
    leaderName: `Leader ${number}`,
    bossId: "practice",
    difficulty: DIFFICULTIES[number % DIFFICULTIES.length],
    stage: "fighting",
    players: 2,
    freeSeats: 2,
    spectators: 0,
    late: false,
    ...changes,
  };
  const room = { name: ROOM_NAME, roomId: `room${number}`, processId: "elsewhere", clients: 2, maxClients: 4 };
  return { ...room, createdAt: new Date(1e12 + number), metadata: listing };
}

export async function listRooms(redis: Redis, count: number): Promise<void> {
  const driver = new RedisRoomDriver(redis, () => {});
  await Promise.all(Array.from({ length: count }, (_, number) => driver.persist(listedRoom(number))));
}
