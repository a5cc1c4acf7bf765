import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { MAX_FIGHTERS, TICK_MS } from "@matchblade/sim";
import { type WebSocket, WebSocketServer } from "ws";
import { FLOOR_PATCH_BYTES } from "./floor-frames.ts";
import { hostServer } from "./hosting.ts";

// The cost of the sockets alone: a frame in and a frame out for each client and tick, and no game.

interface Peer {
  socket: WebSocket;
  sequence: number;
}

function openGroup(): Peer[] {
  const peers: Peer[] = [];
  setInterval(() => {
    for (const { socket, sequence } of peers) {
      const frame = Buffer.allocUnsafe(FLOOR_PATCH_BYTES).fill(0);
      frame.writeUInt32LE(sequence);
      socket.send(frame);
    }
  }, TICK_MS);
  return peers;
}

hostServer(async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false });
  // Four clients share a timer, as they do in a room.
  let group = openGroup();
  server.on("connection", (socket) => {
    if (group.length === MAX_FIGHTERS) group = openGroup();
    const peer = { socket, sequence: 0 };
    group.push(peer);
    socket.on("error", () => socket.terminate());
    socket.on("message", (frame: Buffer) => {
      peer.sequence = frame.readUInt32LE();
    });
  });
  await once(server, "listening");
  return server.address() as AddressInfo;
});
