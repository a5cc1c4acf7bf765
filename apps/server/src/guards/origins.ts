import type { IncomingMessage } from "node:http";
import { PAGE_HEADER } from "@matchblade/protocol";
import type { Logger } from "pino";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { ServerSettings } from "../settings/index.ts";

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;
const ORIGINS_LOGGED_PER_MINUTE = 10;

const logged = new RateLimiterMemory({ points: ORIGINS_LOGGED_PER_MINUTE, duration: 60 });

/** Checks the Host header. It may be missing, since some health checks use HTTP/1.0. */
export function hasValidHost({ headers }: IncomingMessage): boolean {
  return headers.host === undefined || HOST.test(headers.host);
}

/** The host that the browser asked for, as a proxy that rewrites Host reports it. */
export function forwardedHost({ headers }: IncomingMessage): string | undefined {
  const reported = headers["x-forwarded-host"] ?? /\bhost="?([^";]+)/i.exec(headers.forwarded ?? "")?.[1];
  const host = reported?.toString().split(",")[0].trim().toLowerCase();
  return host && HOST.test(host) ? host : undefined;
}

/** Whether the page that made a request is the game's own, or one that the operator allows. Programs send no Origin. */
export function hasAllowedOrigin(request: IncomingMessage, settings: ServerSettings): boolean {
  const { headers } = request;
  // Only the browser can set Sec-Fetch-Site, and it holds even behind a proxy that rewrites Host.
  if (headers.origin === undefined || headers["sec-fetch-site"] === "same-origin") return true;
  const page = URL.parse(headers.origin);
  if (!page?.host) return false;
  // Another site can add a header only after a preflight, which carries none of them and so is refused.
  if (headers[PAGE_HEADER] === page.origin) return true;
  // The Host may lack the port, because nginx's $host drops it.
  const hosts = [headers.host?.toLowerCase(), forwardedHost(request)];
  if (hosts.includes(page.host) || hosts.includes(page.hostname)) return true;
  return [settings.publicUrl, ...settings.allowedOrigins].some((allowed) => URL.parse(allowed)?.origin === page.origin);
}

/** Says why a request's origin was refused. Each origin is logged once a minute. */
export async function logRefusedOrigin(request: IncomingMessage, log: Logger): Promise<void> {
  const origin = request.headers.origin?.slice(0, 256);
  if ((await logged.penalty(`origin ${origin}`)).consumedPoints > 1) return;
  if ((await logged.penalty("all")).consumedPoints > ORIGINS_LOGGED_PER_MINUTE) return;
  log.warn(
    { origin, host: request.headers.host, forwardedHost: forwardedHost(request) },
    "Refused with badOrigin: the page's origin is not the host that it asked for. If the origin is this game's address, have the proxy pass on Host or X-Forwarded-Host, or set server.publicUrl. If it is another site of yours, add it to server.allowedOrigins.",
  );
}
