import { BadRequest } from "../errors.ts";

const WEB_SCHEMES: Record<string, string> = { http: "http", ws: "http", https: "https", wss: "https" };

/**
 * Reads a server's address as people write it, and gives `http(s)://host[:port][/prefix]` with no final slash.
 * A query or a fragment is dropped, so an invite link works too.
 */
export function parseTarget(written: string): string {
  const refuse = (why: string): BadRequest =>
    new BadRequest(`Cannot use "${written}" as the server's address: ${why}. Write it like http://HOST:2567.`);
  const text = written.trim();
  if (/^:?\d*$/.test(text) || text.startsWith("/")) throw refuse("it has no host");
  if (/^(https?|wss?)(:(?!\/\/)(?!\d)|\/\/)/i.test(text)) throw refuse("the scheme must be followed by ://");

  const [, given, rest] = /^(?:([a-z][a-z\d+.-]*):\/\/)?(.*)$/is.exec(text) as RegExpExecArray;
  const scheme = given?.toLowerCase() ?? (/^[^/]*:443(\/|$)/.test(rest) ? "https" : "http");
  if (!Object.hasOwn(WEB_SCHEMES, scheme)) throw refuse("the scheme must be http, https, ws or wss");

  const url = rest.startsWith("/") ? null : URL.parse(`${WEB_SCHEMES[scheme]}://${rest}`);
  if (!url) throw refuse("its host or port is not valid");
  if (url.username || url.password) {
    throw new BadRequest("Leave the user name and password out of the address. Use --password or --token.");
  }
  return url.origin + url.pathname.replace(/\/index\.html$/i, "").replace(/\/+$/, "");
}
