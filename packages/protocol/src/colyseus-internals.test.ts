import { schema, t } from "@colyseus/schema";
import { Client, Protocol, Reconciler, Room } from "@colyseus/sdk";
import { expect, test, vi } from "vitest";
import {
  beforeConnect,
  expectEarlyClose,
  fieldNames,
  fieldValues,
  replaceTransport,
  skipPatches,
  smoothingOffsets,
} from "./colyseus-internals.ts";
import { openSocket } from "./link/socket.ts";

const Point = schema({ x: t.uint8(), y: t.uint8() });
const SEAT = { name: "raid", processId: "p", roomId: "r", sessionId: "s", raidId: "ABCD1234", token: "" };

/** Gives a room a transport that opens nothing, and lists the addresses that it is asked to open. */
function offline(room: Room, urls: string[] = []): string[] {
  const nothing = () => {};
  const connect = (url: string) => void urls.push(url);
  replaceTransport(room, () => ({ isOpen: true, connect, send: nothing, sendUnreliable: nothing, close: nothing }));
  return urls;
}

function connectedRoom() {
  const room = new Room<any, InstanceType<typeof Point>>("raid", Point);
  const urls = offline(room);
  room.connect("ws://127.0.0.1:1/?a", {});
  return { room, urls };
}

test("fieldNames and fieldValues follow an instance, in wire order", () => {
  const point = new Point({ y: 2, x: 1 });
  const values = fieldValues(point);
  point.y = 3;
  expect([fieldNames(point), values]).toEqual([
    ["x", "y"],
    [1, 3],
  ]);
});

test("replaceTransport takes the place of the WebSocket before it opens", () => {
  const { room, urls } = connectedRoom();
  expect(urls).toHaveLength(1);
  expect(room.connection.transport).not.toHaveProperty("ws");
});

test("skipPatches stops the decoding, and still reports each patch", () => {
  const { room } = connectedRoom();
  const seen: number[] = [];
  room.onStateChange(({ x }) => seen.push(x));
  const setX = (x: number) => room.connection.events.onmessage!({ data: [Protocol.ROOM_STATE_PATCH, 0x80, x] });
  setX(1);
  skipPatches(room);
  setX(2);
  expect(seen).toEqual([1, 1]);
});

test("expectEarlyClose silences the warning about a close before the join", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const [plain, expecting] = [connectedRoom().room, connectedRoom().room];
  expectEarlyClose(expecting);
  expecting.connection.events.onclose!({ code: 1000 });
  expect(warn).not.toHaveBeenCalled();
  plain.connection.events.onclose!({ code: 1000 });
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});

test.for([
  ["http://127.0.0.1:1/games/raid", undefined],
  ["https://127.0.0.1/", undefined],
  ["https://127.0.0.1:1/", "127.0.0.1:2/node/a"],
])(
  "beforeConnect sees a client's room first, and our socket to %s opens where the SDK's does",
  ([url, publicAddress]) => {
    const seat = { ...SEAT, publicAddress };
    const urls: string[] = [];
    const client = new Client(url);
    beforeConnect(client, (room) => offline(room, urls));
    void client.consumeSeatReservation(seat);
    openSocket(url!, seat, (room) => offline(room, urls));
    expect(urls).toHaveLength(2);
    expect(urls[1]).toBe(`${urls[0]}&skipHandshake=1`);
  },
);

test("smoothingOffsets holds a correction and lets it fade", () => {
  const input: any = { lastProcessed: 0, sentCount: 0, epoch: 0, onSend: () => () => {} };
  const truth = { x: 1 };
  const reconciler = new Reconciler<typeof truth>(truth, { input, fields: ["x"], stepMs: 50, smoothMs: 80, step() {} });
  truth.x = 4;
  input.lastProcessed = 1;
  reconciler.tick(0);
  expect([reconciler.state.x, smoothingOffsets(reconciler).x]).toEqual([4, -3]);
  reconciler.tick(80);
  expect(smoothingOffsets(reconciler).x).toBeCloseTo(-3 / Math.E);
});
