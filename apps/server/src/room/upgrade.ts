import { type IncomingMessage, STATUS_CODES } from "node:http";
import { FAILURES, type Failure } from "@matchblade/protocol";
import { hasAllowedOrigin, hasValidHost } from "../guards/origins.ts";
import type { ServerServices } from "./raid-room.ts";
import type { Ticket } from "./services.ts";

/** Lets a WebSocket open only for a seat that is reserved on this process. It answers and closes all others. */
export function admitUpgrade(request: IncomingMessage, services: ServerServices): boolean {
  const refusal = upgradeRefusal(request, services);
  if (!refusal) return true;
  services.metrics.refused(refusal);
  const caller = services.callers.of(request);
  services.events.record("refused", { ...caller, loadTest: caller.loadToken === "right" }, "", refusal);
  const { status } = FAILURES[refusal];
  const { socket } = request;
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    socket.destroy(),
  );
  return false;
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
  const url = urlOf(request);
  const roomId = /\/[\w-]+\/([\w-]+)$/.exec(url?.pathname ?? "")?.[1] ?? "";
  return rooms.get(roomId)?.ticketFor(url?.searchParams.get("sessionId") ?? "");
}

function urlOf({ url }: IncomingMessage): URL | null {
  return url?.startsWith("/") ? URL.parse(`ws://server${url}`) : null;
}
