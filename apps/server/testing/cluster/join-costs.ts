/** Measures what it costs to find a room when many rooms are listed. */
import { DIFFICULTIES } from "@matchblade/sim";
import { Redis } from "ioredis";
import { LocalRoomDriver } from "../../src/room/colyseus/local-driver.ts";
import { RedisRoomDriver } from "../../src/room/colyseus/redis-driver.ts";
import { INDEXES } from "../../src/room/room-index.ts";
import { listedRoom, listRooms } from "./listed-rooms.ts";
import { startRedis } from "./services.ts";

const LONE_READS = 1000;
/** The index reads that matchmaking makes for each kind of request. */
const READS: Record<string, [prefixes: string[], count: number]> = {
  "Quick play": [DIFFICULTIES.map((difficulty) => INDEXES.play({ loadTest: false, difficulty, queue: "" })), 5],
  "By code": [[INDEXES.code("CODE500")], 20],
  "The public list": [[INDEXES.list], 100],
};

/**
 * For each kind of request, returns Redis's commands, the kB that Redis sends, and the µs of CPU on a server with no
 * Redis.
 */
export async function measureJoins(rooms: number): Promise<Map<string, number[]>> {
  const server = await startRedis();
  const redis = new Redis(server.url);
  try {
    await listRooms(redis, rooms);
    const [shared, lone] = [new RedisRoomDriver(redis, () => {}), new LocalRoomDriver()];
    for (let number = 0; number < rooms; number++) lone.persist(listedRoom(number), true);
    const costs = new Map<string, number[]>();
    for (const [name, read] of Object.entries(READS)) {
      await redis.config("RESETSTAT");
      await shared.firstIn(...read);
      const stats = await redis.info("stats");
      const stat = (key: string): number => Number(new RegExp(`${key}:(\\d+)`).exec(stats)?.[1]);
      const before = process.cpuUsage();
      for (let time = 0; time < LONE_READS; time++) await lone.firstIn(...read);
      const { user, system } = process.cpuUsage(before);
      // Leave out the command that reset the statistics.
      const commands = stat("total_commands_processed") - 1;
      costs.set(name, [commands, stat("total_net_output_bytes") / 1000, (user + system) / LONE_READS]);
    }
    return costs;
  } finally {
    redis.disconnect();
    await server.stop();
  }
}
