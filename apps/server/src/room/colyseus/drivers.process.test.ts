import { Redis } from "ioredis";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { listedRoom, listRooms } from "../../../testing/cluster/listed-rooms.ts";
import { type Service, startRedis } from "../../../testing/cluster/services.ts";
import { INDEXES } from "../room-index.ts";
import { LocalRoomDriver } from "./local-driver.ts";
import { RedisRoomDriver } from "./redis-driver.ts";

let server: Service;
let redis: Redis;
beforeAll(async () => {
  server = await startRedis();
  redis = new Redis(server.url);
});
beforeEach(() => redis.flushall());
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const node = () => new RedisRoomDriver(redis, () => {});
const EASY = INDEXES.play({ loadTest: false, difficulty: "easy", queue: "" });
const first = async (driver, prefix, count = 9) => (await driver.firstIn([prefix], count)).map(({ roomId }) => roomId);
const keyCount = () => redis.zcard("matchblade:rooms:2");

test.each([
  ["alone", () => new LocalRoomDriver()],
  ["in Redis", node],
])("%s, a prefix has the best rooms first, and follows their changes", async (_, make: any) => {
  const driver = make();
  const easy = (number, changes = {}) => listedRoom(number, { difficulty: "easy", ...changes });
  for (const room of [
    easy(1),
    easy(10, { stage: "lobby", openersRooms: 3 }),
    easy(3, { players: 3 }),
    easy(4, { freeSeats: 0 }),
    easy(5, { offered: false }),
    easy(6, { queue: "daily", loadTest: true }),
    easy(7),
  ])
    await driver.persist(room, true);
  expect(await first(driver, EASY)).toEqual(["room10", "room3", "room1", "room7"]);
  expect(await first(driver, EASY, 2)).toEqual(["room10", "room3"]);
  expect(await first(driver, INDEXES.code("CODE1"))).toEqual(["room1"]);
  expect(await first(driver, INDEXES.code("CODE5"))).toEqual(["room5"]);
  // The fourth room of one address waits for its turn.
  expect(await first(driver, INDEXES.list)).toEqual(["room3", "room1", "room7", "room4", "room10"]);

  await driver.persist(easy(10, { freeSeats: 0 }));
  await driver.persist(easy(4, { stage: "lobby" }));
  await driver.remove("room3");
  expect(await first(driver, EASY)).toEqual(["room4", "room1", "room7"]);
});

test("no key outlasts its room, whoever removes the room", async () => {
  await listRooms(redis, 30);
  const other = node();
  // The rooms go and their keys stay.
  await redis.hdel("roomcaches", "room0", "room3");
  expect(await first(other, EASY, 2)).toEqual(["room6", "room9"]);
  await other.remove("room6");
  await other.cleanup("elsewhere");
  for (const prefix of [INDEXES.code("CODE0"), INDEXES.code("CODE3")]) expect(await first(other, prefix)).toEqual([]);
  await first(other, INDEXES.list);
  await first(other, INDEXES.watch({ loadTest: false }));
  expect(await keyCount()).toBe(0);
});

test("a room that is not in the index is found once its node has indexed it again", async () => {
  const owner = node();
  await owner.persist(listedRoom(0));
  await redis.del("matchblade:rooms:2");
  expect(await first(owner, EASY)).toEqual([]);
  await owner.reindexOwnRooms();
  expect(await first(owner, EASY)).toEqual(["room0"]);
});
