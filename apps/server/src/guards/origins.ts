import type { IncomingMessage } from "node:http";
import type { ServerSettings } from "../settings/index.ts";

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;

/** Checks the Host header. It may be missing, since some health checks use HTTP/1.0. */
export function hasValidHost({ headers }: IncomingMessage): boolean {
  return headers.host === undefined || HOST.test(headers.host);
}

/** The host that the browser asked for, as a proxy that rewrites Host reports it. */
export function forwardedHost({ headers }: IncomingMessage): string | undefined {
  const host = headers["x-forwarded-host"]?.toString().split(",")[0].trim().toLowerCase();
  return host && HOST.test(host) ? host : undefined;
}

/** Whether the page that made a request is the game's own, or one that the operator allows. Programs send no Origin. */
export function hasAllowedOrigin({ headers }: IncomingMessage, settings: ServerSettings): boolean {
  // Only the browser can set Sec-Fetch-Site, and it holds even behind a proxy that rewrites Host.
  if (headers.origin === undefined || headers["sec-fetch-site"] === "same-origin") return true;
  const page = URL.parse(headers.origin);
  if (!page?.host) return false;
  const host = headers.host?.toLowerCase();
  // The Host may lack the port, because nginx's $host drops it.
  if (page.host === host || page.hostname === host) return true;
  return [settings.publicUrl, ...settings.allowedOrigins].some((allowed) => URL.parse(allowed)?.origin === page.origin);
}
