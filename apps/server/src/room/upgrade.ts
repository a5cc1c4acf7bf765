import { type IncomingMessage, STATUS_CODES } from "node:http";
import { FAILURES, type Failure } from "@matchblade/protocol";
import { hasAllowedOrigin, hasValidHost } from "../guards/origins.ts";
import type { ServerServices } from "./raid-room.ts";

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

function upgradeRefusal(request: IncomingMessage, { rooms, settings }: ServerServices): Failure | undefined {
  const url = request.url?.startsWith("/") ? URL.parse(`ws://server${request.url}`) : null;
  if (!url || !hasValidHost(request) || url.searchParams.has("reconnectionToken")) return "badRequest";
  const roomId = /\/[\w-]+\/([\w-]+)$/.exec(url.pathname)?.[1] ?? "";
  const ticket = rooms.get(roomId)?.ticketFor(url.searchParams.get("sessionId") ?? "");
  if (!ticket) return "gone";
  if (request.headers.origin !== ticket.origin && !hasAllowedOrigin(request, settings.server)) return "badOrigin";
  return undefined;
}
