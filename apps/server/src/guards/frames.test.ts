/** Each test misbehaves on a socket of its own, in the same raid as a player who must not notice. */
import { FAILURES, type Failure } from "@matchblade/protocol";
import { blankInput } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { afterAll, describe, expect, test } from "vitest";
import { fastForward } from "../../testing/fast-forward.ts";
import { INPUT, MESSAGE, messageFrame, PING, RawClient } from "../../testing/raw-client.ts";
import { type Player, ticksPass, useServer } from "../../testing/test-server.ts";
import { MAX_UNSENT_BYTES } from "../room/connection.ts";

const site = useServer({}, { shared: true });
const code = (reason: Failure) => FAILURES[reason].closeCode;

async function besideAPlayer(options = {}) {
  const [player] = await site.fight(1, { bots: true, bossId: "gardener", difficulty: "easy" });
  const raw = new RawClient(site.url, await site.reserve(`joinById/${player.link.raidId}`), options);
  const connection = () => site.roomOf(player).party.players[1]?.session;
  await waitFor("the socket", connection);
  return { player, raw, connection };
}

async function expectUnharmed(player: Player) {
  await ticksPass(player, 2);
  expect([player.drops, player.ended]).toEqual([[], undefined]);
  expect(player.verdicts).not.toContain(false);
}

afterAll(() => expect(site.logs.filter(({ msg }) => !/raid failed|set aside/.test(msg))).toEqual([]));

describe("a socket that", { concurrent: true }, () => {
  test("never acknowledges its join is closed", async () => {
    const { player, raw, connection } = await besideAPlayer();
    await fastForward(site.roomOf(player), "the close", () => !connection());
    expect(await raw.closed).toBe(code("tooSlow"));
    await expectUnharmed(player);
  });

  test("falls silent without closing is dropped, and its seat held", async () => {
    const { player, raw, connection } = await besideAPlayer({ autoPong: false });
    await (await raw.join()).hasState();
    // Pings go by the wall clock, so a fast-forward would only use up the raid.
    await waitFor("the drop", () => !connection());
    await raw.closed;
    expect(site.roomOf(player).party.players[1]).toBeDefined();
    await expectUnharmed(player);
  });

  test("stops reading is closed once too much waits for it", async () => {
    const { player, raw, connection } = await besideAPlayer();
    await (await raw.join()).hasState();
    raw.socket.pause();
    // Patches alone would take half an hour to fill the kernel's buffers.
    const client = site.roomOf(player).clients[1];
    await waitFor("the buffers to fill", () => {
      for (let sent = 0; sent < 16; sent++) client.raw(new Uint8Array(64 * 1024));
      return (client.ref as any).bufferedAmount > 2 * MAX_UNSENT_BYTES;
    });
    const pongs = setInterval(() => raw.socket.pong(), 500);
    await waitFor("the close", () => !connection());
    clearInterval(pongs);
    expect((client.ref as any).readyState).not.toBe(raw.socket.OPEN);
    raw.socket.terminate();
    await expectUnharmed(player);
  });

  test.for<[string, ArrayLike<number>]>([
    ["an unreliable input with a huge count", [20 | 0x80, 0xce, 0xff, 0xff, 0xff, 0x01, 0, 0, 0, 0]],
    ["a cut-off input", [INPUT, 0x80 | 9, 1]],
    ["an input field that does not exist", [INPUT, 0x80 | 40, 1]],
    ["a cut-off message", messageFrame("chat", '{"text":"hel')],
    ["a message with no type", [MESSAGE]],
    ["MessagePack that asks for a huge array", [13, 0xa1, 0x61, 0xdd, 0x01, 0xff, 0xff, 0xff]],
    ["an empty frame", []],
  ])("sends %s is closed", async ([, frame]) => {
    const { player, raw } = await besideAPlayer();
    (await raw.join()).send(frame);
    expect(await raw.closed).toBe(code("badFrames"));
    await expectUnharmed(player);
  });

  test("sends too large a frame is closed", async () => {
    const { player, raw } = await besideAPlayer();
    (await raw.join()).send(new Uint8Array(100_000));
    expect(await raw.closed).toBe(1009);
    await expectUnharmed(player);
  });

  test.for<[string, (raw: RawClient) => void]>([
    ["inputs", (raw) => raw.send([INPUT])],
    ["the SDK's pings", (raw) => raw.send([PING])],
    ["WebSocket pongs", (raw) => raw.socket.pong()],
  ])("floods %s is closed", async ([, send]) => {
    const { player, raw } = await besideAPlayer();
    await raw.join();
    for (let sent = 0; sent < 1500; sent++) send(raw);
    expect(await raw.closed).toBe(code("flooding"));
    await expectUnharmed(player);
  });

  test("sends wrong values is refused each time, and plays on", async () => {
    const [player] = await site.fight(1);
    const { link } = player;
    link.sendInput({ ...blankInput(), aim: 9, moveX: -128 });
    for (const type of ["kick", "__proto__", "constructor"]) link.send(type as "kick", { seat: "all" as any });
    await waitFor(
      "the refusals",
      () => link.input.lastProcessed === 1 && player.messages.filter(({ type }) => type === "notice").length === 3,
    );
    expect(site.raidOf(player).fighters[0].facing).not.toBe(9);
    link.sendInput({ ...blankInput(), aim: 9 });
    await waitFor("the ack", () => link.input.lastProcessed === 2);
    expect(site.raidOf(player).fighters[0].facing).toBe(9);
  });

  test("closes in the middle of joining leaves the server running", async () => {
    const { player, raw, connection } = await besideAPlayer();
    raw.socket.terminate();
    await waitFor("the drop", () => !connection());
    await expectUnharmed(player);
  });

  test("has no reservation, or one that is spent, is never upgraded", async () => {
    const seat = await site.reserve("create/raid");
    await (await new RawClient(site.url, seat).join()).hasState();
    for (const wrong of [{}, { sessionId: "__proto__" }, { sessionId: "" }, { roomId: "constructor" }]) {
      const raw = new RawClient(site.url, { ...seat, ...wrong });
      await raw.closed;
      expect(raw.refusedWith).toBe(404);
    }
  });
});

describe("a throw", { concurrent: true }, () => {
  const fault = () => {
    throw new Error("secret detail");
  };
  test.for<[string, (room: any, player: Player, other: Player) => unknown]>([
    ["a step", (room) => Object.defineProperty(room.party.running.inputs, "commands", { get: fault })],
    ["a patch", (room) => Object.assign(room, { onBeforePatch: fault })],
    [
      "a message",
      (room, { link }) => [Object.assign(room.sockets, { send: fault }), link.send("chat", { text: "hi" })],
    ],
    ["a drop", (room, _, other) => [Object.assign(room.party.effects, { push: fault }), other.link.abandon()]],
    [
      "a join",
      (room, { link }) => {
        room.sockets.add = fault;
        return expect(site.join({ raidId: link.raidId }, { spectate: true })).rejects.not.toThrow("secret");
      },
    ],
  ])("in %s closes that room alone, and tells its players", async ([, sabotage]) => {
    const [bystander] = await site.fight(1);
    const [player, other] = await site.fight(2);
    const room = site.roomOf(player);
    await sabotage(room, player, other);
    await waitFor("the end", () => player.ended);
    expect(player.ended).toBe("crashed");
    expect(site.logs).toContainEqual(
      expect.objectContaining({ roomId: room.roomId, err: expect.objectContaining({ message: "secret detail" }) }),
    );
    await expectUnharmed(bystander);
  });
});
