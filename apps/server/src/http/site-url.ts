import type { Request } from "express";
import { forwardedHost } from "../guards/origins.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { addressesOf } from "./addresses.ts";

type Services = Pick<ServerServices, "settings" | "callers">;

/** The address for links that others will open, where that is not the one which the caller used. */
export function inviteUrlFor(request: Request, { settings, callers }: Services): string | undefined {
  const { publicUrl, host } = settings.server;
  if (publicUrl || !callers.of(request).local) return publicUrl || undefined;
  return addressesOf(host, request.socket.localPort ?? 0).lan[0];
}

/**
 * The game's whole address, with a final slash. It believes any caller's forwarding headers, so it belongs only in an
 * answer to that caller which no cache reuses unasked.
 */
export function siteUrlFor(request: Request, services: Services): string {
  const known = inviteUrlFor(request, services);
  if (known) return known.replace(/\/*$/, "/");
  const scheme = request.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
  const prefix = /^(\/[\w.~-]+)*/.exec(request.get("x-forwarded-prefix") ?? "")?.[0];
  return `${scheme}://${forwardedHost(request) ?? request.get("host") ?? "localhost"}${prefix}/`;
}
