import type { Server as HttpServer, IncomingMessage } from "node:http";
import { format } from "node:util";
import { LocalPresence, matchMaker, Server, type ServerOptions } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { ROOM_NAME } from "@matchblade/protocol";
import pTimeout from "p-timeout";
import type { NewRaid } from "../party/opening.ts";
import { LocalRoomDriver } from "./colyseus/local-driver.ts";
import { startMatchmaker, stopMatchmaker } from "./colyseus/matchmaker.ts";
import { MAX_FRAME_BYTES } from "./connection.ts";
import { RaidRoom, type RoomOpening, type ServerServices } from "./raid-room.ts";
import { admitUpgrade } from "./upgrade.ts";

const CLOSE_TIMEOUT_MS = 2000;
const SHUTDOWN_TIMEOUT_MS = 3000;

/**
 * Starts Colyseus's rooms, matchmaker and WebSockets on our own HTTP server, and returns how to stop them. It never
 * calls Colyseus's `listen`, which would mount its routes ahead of ours. The matchmaker is one per process.
 */
export async function startColyseus(
  http: HttpServer,
  services: ServerServices,
  cluster: Pick<ServerOptions, "presence" | "driver" | "publicAddress">,
  passOn: (request: IncomingMessage) => boolean,
): Promise<() => Promise<void>> {
  const socketOptions = { noServer: true, maxPayload: MAX_FRAME_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  // Each `Connection` does its own pinging.
  const transport = new WebSocketTransport({ ...socketOptions, pingInterval: 0 });
  transport.attachToServer(http, { filter: (request) => !passOn(request) && admitUpgrade(request, services) });

  const log = services.log.child({ from: "colyseus" });
  const logAt =
    (level: "debug" | "warn" | "error") =>
    (...parts: unknown[]): void =>
      log[level](format(...parts));
  const server = new Server({
    presence: cluster.presence ?? new LocalPresence(),
    driver: cluster.driver ?? new LocalRoomDriver(),
    publicAddress: cluster.publicAddress,
    transport,
    selectProcessIdToCreateRoom: async (_name, { fresh }: { fresh?: NewRaid }) =>
      fresh?.processId ?? matchMaker.processId,
    // Colyseus's own handling of signals refuses the players who refresh during a drain, and has no deadline.
    gracefullyShutdown: false,
    greet: false,
    logger: {
      trace: logAt("debug"),
      debug: logAt("debug"),
      info: logAt("debug"),
      warn: logAt("warn"),
      error: logAt("error"),
    },
  });
  server
    .define(ROOM_NAME, RaidRoom, { services } as RoomOpening)
    .on("create", (room) => (room as RaidRoom).listed.resolve());
  await startMatchmaker();

  return async () => {
    const stopped = stopMatchmaker().catch((err: unknown) => log.warn({ err }, "Rooms did not stop cleanly"));
    await pTimeout(stopped, { milliseconds: SHUTDOWN_TIMEOUT_MS, fallback: () => undefined });
    transport.shutdown();
  };
}
