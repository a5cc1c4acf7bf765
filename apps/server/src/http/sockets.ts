import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import type { Cluster } from "../cluster/index.ts";
import { type Callers, isLoopback, limitKeyOf, plainAddress } from "../guards/callers.ts";
import type { Services } from "../room/services.ts";

/** A browser opens up to six connections to load a page. */
const HTTP_SOCKETS_PER_PLAYER = 6;

/** Limits the HTTP connections that one address holds open. Rooms limit WebSockets separately. */
export function limitHttpSockets(
  server: Server,
  callers: Callers,
  { settings, metrics }: Services,
  cluster: Cluster,
): void {
  const open = new Map<string, Set<Socket>>();
  const keys = new WeakMap<Socket, string>();
  const release = (socket: Socket): void => {
    const key = keys.get(socket) ?? "";
    const sockets = open.get(key);
    if (sockets?.delete(socket) && sockets.size === 0) open.delete(key);
  };
  // Another node may pass on many players' sockets at once.
  const isNode = (peer: string): boolean =>
    [...cluster.peers().values()].some(({ address }) => plainAddress(address) === peer);
  const peerOf = (socket: Socket): string => plainAddress(socket.remoteAddress ?? "");
  const count = (socket: Socket): void => {
    const peer = peerOf(socket);
    // A trusted proxy is exempt, because it carries many players' requests.
    if (keys.has(socket) || callers.isProxy(peer)) return;
    const key = limitKeyOf(peer);
    const sockets = open.get(key) ?? new Set();
    if (sockets.size >= settings.server.limits.connectionsPerAddress * HTTP_SOCKETS_PER_PLAYER && !isNode(peer)) {
      metrics.refused("tooManyConnections");
      socket.destroy();
      return;
    }
    open.set(key, sockets.add(socket));
    keys.set(socket, key);
    socket.once("close", () => release(socket));
  };
  // On loopback, only a request tells a program on this machine from a tunnel's visitor.
  server.on("connection", (socket: Socket) => isLoopback(peerOf(socket)) || count(socket));
  server.on("upgrade", (request: IncomingMessage) => release(request.socket));
  server.on("request", (request: IncomingMessage) => {
    if (callers.of(request).limitKey) count(request.socket);
    else release(request.socket);
  });
}
