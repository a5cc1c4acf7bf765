import { request as httpRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { Socket } from "node:net";
import { matchMaker } from "@colyseus/core";
import { FAILURES, type Failure, LOAD_TOKEN_HEADER } from "@matchblade/protocol";
import { RELAY_HEADER } from "../guards/callers.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { answerUpgrade, refuseUpgrade, socketTarget } from "../room/upgrade.ts";
import type { NodeEntry } from "./directory.ts";

const MAX_RELAYED_SOCKETS = 20_000;
/** Each node limits an address's connections separately, so the relay allows an address several nodes' worth. */
const RELAYED_PER_CONNECTION = 4;
const HANDSHAKE_TIMEOUT_MS = 5000;
/** The room's node pings every few seconds, so a socket that is silent for this long is dead. */
const SILENCE_TIMEOUT_MS = 30_000;
/** The only headers that are relayed. Forwarding headers are left out, and `RELAY_HEADER` gives the address. */
const PASSED_HEADERS = new RegExp(`^(host|origin|upgrade|sec-fetch-site|sec-websocket-.+|${LOAD_TOKEN_HEADER})$`, "i");

/** A socket whose path has this in place of a room's id only tests whether the path leads to the process. */
export const PROBE = "probe";
export const PROBE_ANSWERED = 204;

/** Passes a WebSocket on to the node whose process its path names. */
export class Relay {
  /** The number of relayed sockets, including those that are still opening. */
  sockets = 0;
  private readonly services: ServerServices;
  private readonly findNode: (id: string) => Promise<NodeEntry | undefined>;
  private readonly open = new Map<string, Set<Socket>>();

  constructor(services: ServerServices, findNode: Relay["findNode"]) {
    this.services = services;
    this.findNode = findNode;
  }

  /** Returns false for a socket that this node's own rooms must answer. */
  take(request: IncomingMessage): boolean {
    const { processId, roomId } = socketTarget(request);
    if (processId === matchMaker.processId && roomId === PROBE) {
      answerUpgrade(request.socket, PROBE_ANSWERED);
      return true;
    }
    // One hop at most: a new node may listen at the address that a dead one registered.
    if (!processId || processId === matchMaker.processId || request.headers[RELAY_HEADER] !== undefined) return false;
    const refusal = this.count(request);
    if (refusal) refuseUpgrade(request, refusal, this.services);
    else void this.passOn(request, processId);
    return true;
  }

  /** The players rejoin through another node, and their seats are held meanwhile. */
  close(): void {
    for (const sockets of this.open.values()) for (const socket of sockets) socket.destroy();
  }

  private count(request: IncomingMessage): Failure | undefined {
    const { socket } = request;
    const { callers, settings } = this.services;
    const { limitKey } = callers.of(request);
    const held = this.open.get(limitKey) ?? new Set();
    if (this.sockets >= MAX_RELAYED_SOCKETS) return "serverFull";
    if (limitKey && held.size >= settings.server.limits.connectionsPerAddress * RELAYED_PER_CONNECTION)
      return "tooManyConnections";
    this.sockets++;
    this.open.set(limitKey, held.add(socket));
    socket.on("error", () => socket.destroy());
    socket.once("close", () => {
      this.sockets--;
      held.delete(socket);
      if (held.size === 0) this.open.delete(limitKey);
    });
    return undefined;
  }

  private async passOn(request: IncomingMessage, processId: string): Promise<void> {
    const { services } = this;
    const near = request.socket;
    try {
      const owner = await this.findNode(processId);
      if (!owner) return refuseUpgrade(request, "gone", services);
      const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => PASSED_HEADERS.test(name)));
      headers[RELAY_HEADER] = `${owner.relayKey} ${services.callers.of(request).address}`;
      const { reply, far } = await requestUpgrade(`http://${owner.address}`, request.url as string, headers);
      if (!far) return answerUpgrade(near, reply.statusCode ?? FAILURES.unreachable.status);
      if (near.destroyed) return void far.destroy();
      const lines = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      pipeBothWays(near, far);
    } catch (err) {
      services.log.debug({ err, processId }, "A socket could not be passed on");
      refuseUpgrade(request, "unreachable", services);
    }
  }
}

/** Asks for a WebSocket. `far` is the connection, if the other end agreed. */
export function requestUpgrade(
  origin: string,
  path: string,
  headers: OutgoingHttpHeaders,
  send = httpRequest,
): Promise<{ reply: IncomingMessage; far?: Socket }> {
  return new Promise((resolve, reject) => {
    const options = { path, headers: { ...headers, connection: "Upgrade" }, agent: false };
    const asked = send(origin, options);
    const timer = setTimeout(() => asked.destroy(new Error("it did not answer in time")), HANDSHAKE_TIMEOUT_MS);
    asked.on("error", reject).on("close", () => clearTimeout(timer));
    asked.on("response", (reply) => {
      resolve({ reply });
      asked.destroy();
    });
    asked.on("upgrade", (reply, far, head) => {
      far.on("error", () => far.destroy()).unshift(head);
      resolve({ reply, far });
    });
    asked.end();
  });
}

/** A pipe stops reading while its other end is full, so the owner still sees a player who falls behind. */
function pipeBothWays(near: Socket, far: Socket): void {
  for (const [from, to] of [
    [near, far],
    [far, near],
  ]) {
    from.setNoDelay().pipe(to);
    from.setTimeout(SILENCE_TIMEOUT_MS, () => from.destroy());
    // What is still to be written may hold the code with which the room closed the socket.
    from.once("close", () => to.destroySoon());
  }
}
