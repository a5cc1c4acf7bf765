import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { RawClient } from "../../testing/raw-client.ts";
import { useServer } from "../../testing/test-server.ts";

const AT_ONCE = 25;
const LEAVE = 12;

const site = useServer();
setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

/** Opens a raid, plays a few ticks of it beside three bots, and ends it in one of three ways. */
async function playOne(index: number): Promise<WeakRef<object>> {
  const seat = await site.reserve("create/raid", { loadTest: "apart" });
  const raw = await new RawClient(site.url, seat).join();
  const room = site.server.services.rooms.get(seat.roomId)!;
  raw.say("ready", '{"ready":true}');
  await waitFor("the fight", () => room.state.tick > 0);
  if (index % 3 === 0) raw.send([LEAVE]);
  if (index % 3 === 1) raw.socket.terminate();
  room.close("closed");
  await raw.closed;
  return new WeakRef(room);
}

async function heapAfter(raids: number): Promise<number> {
  const rooms: WeakRef<object>[] = [];
  while (rooms.length < raids)
    rooms.push(...(await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => playOne(index)))));
  await waitFor("every room to be collected", async () => {
    await new Promise(setImmediate);
    collect();
    return rooms.every((room) => room.deref() === undefined);
  });
  rooms.length = 0;
  site.lateness.length = 0;
  collect();
  // Compiled code is left out: it grows for as long as the optimiser finds work.
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  return spaces.reduce((sum, space) => sum + space.space_used_size, 0);
}

test("400 raids, opened, played and closed, leave nothing on the heap", async () => {
  const warm = await heapAfter(200);
  const grownBytes = (await heapAfter(400)) - warm;
  // An open raid takes about a hundred times this.
  expect(grownBytes / 400).toBeLessThan(1000);
  expect(site.server.load().raids).toBe(0);
  expect(site.server.services.capacity).toMatchObject({ raids: 0, players: 0 });
  expect(site.logs).toEqual([]);
});
