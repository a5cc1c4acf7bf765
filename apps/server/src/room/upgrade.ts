import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { FAILURES, type Failure } from "@matchblade/protocol";
import { hasAllowedOrigin, hasValidHost, logRefusedOrigin } from "../guards/origins.ts";
import type { Ticket } from "../party/ticket.ts";
import type { ServerServices } from "./raid-room.ts";

/** Lets a WebSocket open only for a seat that is reserved on this process. It answers and closes all others. */
export function admitUpgrade(request: IncomingMessage, services: ServerServices): boolean {
  const refusal = upgradeRefusal(request, services);
  if (refusal === "badOrigin") void logRefusedOrigin(request, services.log);
  if (refusal) refuseUpgrade(request, refusal, services);
  return !refusal;
}

export function refuseUpgrade(request: IncomingMessage, refusal: Failure, services: ServerServices): void {
  services.metrics.refused(refusal);
  const caller = services.callers.of(request);
  services.events.record("refused", { ...caller, loadTest: caller.loadToken === "right" }, "", refusal);
  answerUpgrade(request.socket, FAILURES[refusal].status);
}

/** Answers a request for a WebSocket with a bare status, and closes it. */
export function answerUpgrade(socket: Socket, status: number): void {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    socket.destroy(),
  );
}

function upgradeRefusal(request: IncomingMessage, services: ServerServices): Failure | undefined {
  const url = urlOf(request);
  if (!url || !hasValidHost(request) || url.searchParams.has("reconnectionToken")) return "badRequest";
  const ticket = reservedTicket(request, services);
  if (!ticket) return "gone";
  const isAllowed = request.headers.origin === ticket.origin || hasAllowedOrigin(request, services.settings.server);
  return isAllowed ? undefined : "badOrigin";
}

/** The ticket of the reservation that a socket's URL names, if it is on this process. */
export function reservedTicket(request: IncomingMessage, { rooms }: ServerServices): Ticket | undefined {
  return rooms.get(socketTarget(request).roomId)?.ticketFor(urlOf(request)?.searchParams.get("sessionId") ?? "");
}

/** The ids with which a socket's path ends. Both are "" for any other path. */
export function socketTarget(request: IncomingMessage): { processId: string; roomId: string } {
  const [, processId = "", roomId = ""] = /\/([\w-]+)\/([\w-]+)$/.exec(urlOf(request)?.pathname ?? "") ?? [];
  return { processId, roomId };
}

function urlOf({ url }: IncomingMessage): URL | null {
  return url?.startsWith("/") ? URL.parse(`ws://server${url}`) : null;
}
