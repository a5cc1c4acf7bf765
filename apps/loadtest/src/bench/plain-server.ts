import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hostServer } from "./hosting.ts";
import { PlainRoom } from "./plain-room.ts";

hostServer(async () => {
  const http = createServer();
  const server = defineServer({
    rooms: { plain: defineRoom(PlainRoom) },
    transport: new WebSocketTransport({ server: http }),
    gracefullyShutdown: false,
    greet: false,
  });
  await server.listen(0, "127.0.0.1");
  return http.address() as AddressInfo;
});
