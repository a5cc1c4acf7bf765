import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { FAILURES, type Failure } from "@matchblade/protocol";
import type { Services } from "../room/services.ts";
import { type Callers, isLoopback, limitKeyOf, plainAddress } from "./callers.ts";
import { hasAllowedOrigin, hasSoundHost } from "./origins.ts";

/** A browser opens up to six connections to load a page. */
const HTTP_SOCKETS_PER_PLAYER = 6;

/** Bounds the plain HTTP connections that one address holds open. The rooms count WebSockets themselves. */
export function limitHttpSockets(server: Server, callers: Callers, { settings, metrics }: Services): void {
  const open = new Map<string, Set<Socket>>();
  const keys = new WeakMap<Socket, string>();
  const release = (socket: Socket): void => {
    const key = keys.get(socket) ?? "";
    const sockets = open.get(key);
    if (sockets?.delete(socket) && sockets.size === 0) open.delete(key);
  };
  server.on("connection", (socket: Socket) => {
    const peer = plainAddress(socket.remoteAddress ?? "");
    // Whoever is behind a proxy is not known until a request has been read, so this limit is the proxy's to keep.
    if (isLoopback(peer) || callers.isProxy(peer)) return;
    const key = limitKeyOf(peer);
    const sockets = open.get(key) ?? new Set();
    if (sockets.size >= settings.server.limits.connectionsPerAddress * HTTP_SOCKETS_PER_PLAYER) {
      metrics.refused("tooManyConnections");
      socket.destroy();
      return;
    }
    open.set(key, sockets.add(socket));
    keys.set(socket, key);
    socket.once("close", () => release(socket));
  });
  server.on("upgrade", (request: IncomingMessage) => release(request.socket));
  server.on("request", (request: IncomingMessage) => {
    if (callers.of(request).loadToken === "right") release(request.socket);
  });
}

/** Lets a WebSocket open only for a seat that is reserved on this process. It answers and closes all others. */
export function admitUpgrade(request: IncomingMessage, services: Services): boolean {
  const refusal = upgradeRefusal(request, services);
  if (!refusal) return true;
  services.metrics.refused(refusal);
  const { status } = FAILURES[refusal];
  const { socket } = request;
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    socket.destroy(),
  );
  return false;
}

function upgradeRefusal(request: IncomingMessage, { rooms, settings }: Services): Failure | undefined {
  const url = request.url?.startsWith("/") ? URL.parse(`ws://server${request.url}`) : null;
  if (!url || !hasSoundHost(request) || url.searchParams.has("reconnectionToken")) return "badRequest";
  const roomId = /\/[\w-]+\/([\w-]+)$/.exec(url.pathname)?.[1] ?? "";
  const ticket = rooms.get(roomId)?.ticketFor(url.searchParams.get("sessionId") ?? "");
  if (!ticket) return "gone";
  if (request.headers.origin !== ticket.origin && !hasAllowedOrigin(request, settings.server)) return "badOrigin";
  return undefined;
}
