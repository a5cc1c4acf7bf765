/** One test for each function of this folder. It fails if an upgrade of Colyseus moves what the function relies on. */
import { matchMaker } from "@colyseus/core";
import { FAILURES } from "@matchblade/protocol";
import { blankInput, TICKS_PER_SECOND } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import { expect, test, vi } from "vitest";
import { PING, RawClient } from "../../../testing/raw-client.ts";
import { useServer } from "../../../testing/test-server.ts";
import { onSocketError, rewriteFrames, socketOf } from "./client.ts";
import { relistOwnRooms, unlistDeadNodes, unlistNodeIfDead, unlistRoom } from "./matchmaker.ts";
import { redisBackends } from "./redis.ts";
import { broadcastPatchAt } from "./room.ts";

const site = useServer();

/** A room with one socket in it. Its ticks are stopped, so only the test makes it send. */
async function stillRoom() {
  const seat = await site.reserve("create/raid");
  const raw = await (await new RawClient(site.url, seat).join()).hasState();
  const room: any = site.server.services.rooms.get(seat.roomId);
  site.server.services.ticker.remove(room.loop);
  return { raw, room, client: room.clients[0] };
}

const listedRooms = async () => (await matchMaker.query({})).map(({ roomId }) => roomId);

test("interceptFrames sees a frame before Colyseus does, and passes on those that are Colyseus's", async () => {
  const { raw } = await stillRoom();
  raw.send([PING]);
  await waitFor("the pong", () => raw.frames.some((frame) => frame[0] === PING));
  raw.send([20, 255, 255, 255, 255]);
  expect(await raw.closed).toBe(FAILURES.badFrames.closeCode);
});

test("stopOwnTimers tells clients the tick rate, and leaves the room no interval", async () => {
  const started = vi.spyOn(globalThis, "setInterval");
  const cleared = vi.spyOn(globalThis, "clearInterval");
  const { raidId } = await site.reserve("create/raid");
  const intervals = started.mock.results.filter((_, call) => started.mock.calls[call][1]! <= 100);
  const live = intervals.filter(({ value }) => !cleared.mock.calls.some(([timer]) => timer === value));
  vi.restoreAllMocks();
  expect([intervals.length > 0, live.length]).toEqual([true, 0]);
  const { link } = await site.join({ raidId });
  expect(link.input.tickRate).toBe(TICKS_PER_SECOND);
});

test("shareBuffers has two rooms encode into the same buffers, and each still sends its own state", async () => {
  const [one, two] = [await stillRoom(), await stillRoom()].map(({ room }) => room);
  const holds = (bytes: Uint8Array, text: string) => Buffer.from(bytes).includes(text);
  for (const room of [one, two, one]) {
    expect(holds(room._serializer.getFullState(), room.state.raidId)).toBe(true);
    expect(holds(two._serializer.fullEncodeBuffer, room.state.raidId)).toBe(true);
  }
  one.state.bossId = "marker";
  broadcastPatchAt(one, 0);
  expect(holds(two._serializer.encoder.sharedBuffer, "marker")).toBe(true);
});

test("broadcastPatchAt stamps the patch with the time given", async () => {
  const { raw, room } = await stillRoom();
  broadcastPatchAt(room, 123_456_789);
  await waitFor("the stamp", () =>
    raw.frames.some((frame) => frame.length > 5 && frame.readUInt32LE(1) === 123_456_789),
  );
});

test("inputReceiptOf holds the number that the SDK reads as processed", async () => {
  const [{ link }] = await site.lobby(1);
  for (let count = 0; count < 3; count++) link.sendInput(blankInput());
  await waitFor("the acknowledgement", () => link.input.lastProcessed === 3);
});

test("rewriteFrames sees both patches and messages", async () => {
  const { raw, room, client } = await stillRoom();
  rewriteFrames(client, () => Uint8Array.of(99));
  broadcastPatchAt(room, 0);
  client.send("notice", {});
  await waitFor("both frames", () => raw.frames.filter((frame) => frame[0] === 99).length === 2);
});

test("frames of any length arrive whole and in order, whether or not they pass through ws", async () => {
  const { raw, client } = await stillRoom();
  const sent = [1, 125, 126, 2, 70_000, 124].map((length) => Buffer.alloc(length, 99));
  const throughWs = vi.spyOn(socketOf(client), "send");
  for (const frame of sent) client.raw(frame);
  expect(throughWs).toHaveBeenCalledTimes(2);
  const received = () => raw.frames.filter((frame) => frame[0] === 99);
  await waitFor("the frames", () => received().length === sent.length);
  expect(received().map((frame, index) => frame.equals(sent[index]))).not.toContain(false);
});

test("socketOf gives the WebSocket, and onSocketError leaves it one listener", async () => {
  const { raw, client } = await stillRoom();
  const listener = vi.fn();
  onSocketError(client, listener);
  expect(socketOf(client).bufferedAmount).toBeTypeOf("number");
  expect(socketOf(client).listeners("error")).toEqual([listener]);
  raw.send(new Uint8Array(100_000));
  await waitFor("the error", () => listener.mock.calls.length === 1);
});

test("startMatchmaker leaves it ready, unlistRoom takes a room off the list, and relistOwnRooms puts it back", async () => {
  expect(matchMaker.state).toBe(matchMaker.MatchMakerState.READY);
  const { room } = await stillRoom();
  await unlistRoom(room.roomId);
  expect(await listedRooms()).not.toContain(room.roomId);
  await relistOwnRooms();
  expect(await listedRooms()).toContain(room.roomId);
});

test("unlistNodeIfDead and unlistDeadNodes remove the rooms of a node that does not answer", async () => {
  for (const processId of ["asked", "counted"]) {
    await matchMaker.driver.persist({ name: "raid", roomId: processId, processId, clients: 0, maxClients: 1 }, true);
  }
  await matchMaker.presence.hset("roomcount", "counted", "1,0");
  expect(await listedRooms()).toEqual(expect.arrayContaining(["asked", "counted"]));
  await Promise.all([unlistNodeIfDead("asked"), unlistDeadNodes()]);
  expect((await listedRooms()).filter((id) => id === "asked" || id === "counted")).toEqual([]);
});

test("redisBackends quiets both connections, and reports a failed write instead of rejecting", async () => {
  // It is closed before its first command, so it never connects and every command fails.
  const client = new Redis({ lazyConnect: true, enableOfflineQueue: false, path: `${site.dataDir}/none.sock` });
  const failures: unknown[] = [];
  const { presence, driver } = redisBackends(client, (error) => failures.push(error)) as any;
  presence.disconnect();
  for (const connection of [presence.pub, presence.sub]) {
    expect([connection.listenerCount("error"), connection.status]).toEqual([1, "end"]);
  }
  await Promise.all([
    presence.publish("a", 1),
    presence.hset("a", "b", "c"),
    presence.hdel("a", "b"),
    driver.remove("a"),
  ]);
  expect(failures).toHaveLength(4);
});

test("stopMatchmaker closes every room", async () => {
  // A room is stored, and so handed over, only once somebody has connected.
  const { roomId } = await site.reserve("create/raid");
  await site.server.close();
  expect(site.server.services.rooms.has(roomId)).toBe(false);
  expect(matchMaker.state).toBe(matchMaker.MatchMakerState.SHUTTING_DOWN);
});
