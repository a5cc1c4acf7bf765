/** Recognises the requests of a proxy or client that is set up wrongly, and names the cause and the cure. */
import { type Server, type ServerResponse, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { RequestHandler } from "express";
import type { Logger } from "pino";
import type { ServerServices } from "../room/raid-room.ts";
import { reservedTicket } from "../room/upgrade.ts";

const PROXY_PROTOCOL =
  "A proxy spoke the PROXY protocol, which this server does not. Turn that off, and have it set X-Forwarded-For.";

/** Advice for each protocol that is not HTTP, keyed by the bytes that its connections start with. */
const OTHER_PROTOCOLS: [string, string][] = [
  ["\x16\x03", "A caller spoke TLS to this plain HTTP port. Use http:// to reach it, or put a proxy in front for TLS."],
  ["PRI * HTTP/2", "A caller spoke HTTP/2 to this port, which speaks HTTP/1.1. Set the proxy or client to HTTP/1.1."],
  ["PROXY ", PROXY_PROTOCOL],
  ["\r\n\r\n\0\r\nQUIT", PROXY_PROTOCOL],
];

const NO_UPGRADE =
  "A player's WebSocket arrived as a plain request. Have the proxy use HTTP/1.1 and pass on the Upgrade and Connection headers.";

/** The statuses that Node itself gives when nothing listens for `clientError`. */
const STATUSES: Record<string, number> = {
  HPE_HEADER_OVERFLOW: 431,
  HPE_CHUNK_EXTENSIONS_OVERFLOW: 413,
  ERR_HTTP_REQUEST_TIMEOUT: 408,
};

/** Returns a logger that writes each piece of advice once, since a scanner can send the same bytes all day. */
function warningOnce(log: Logger): (advice: string, address?: string) => void {
  const given = new Set<string>();
  return (advice, address) => {
    if (!given.has(advice)) log.warn({ address }, advice);
    given.add(advice);
  };
}

export function explainOtherProtocols(server: Server, log: Logger): void {
  const warn = warningOnce(log);
  server.on("clientError", (error: NodeJS.ErrnoException & { rawPacket?: Buffer }, socket) => {
    const { remoteAddress, _httpMessage: reply } = socket as Socket & { _httpMessage?: ServerResponse };
    const opening = error.rawPacket?.toString("latin1", 0, 16) ?? "";
    const advice = OTHER_PROTOCOLS.find(([start]) => opening.startsWith(start))?.[1];
    if (advice) warn(advice, remoteAddress);
    const status = STATUSES[error.code ?? ""] ?? 400;
    // As in Node's own handler, nothing is written into the middle of a reply that is under way.
    if (socket.writable && !reply?.headersSent)
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${advice ?? ""}`);
    socket.destroy();
  });
}

export function explainMissingUpgrade(services: ServerServices): RequestHandler {
  const warn = warningOnce(services.log);
  return (request, response, next) => {
    if (!reservedTicket(request, services)) return next();
    warn(NO_UPGRADE, request.socket.remoteAddress);
    response.status(426).set("Upgrade", "websocket").type("text").send(`${NO_UPGRADE}\n`);
  };
}
