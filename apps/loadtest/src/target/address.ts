import { BadRequest } from "../errors.ts";

const DEFAULT_PORT = 2567;
const WEB_SCHEMES: Record<string, string> = { http: "http", ws: "http", https: "https", wss: "https" };
/** The most folders that are tried above a path. */
const MAX_PARENTS = 8;

/** Drops what comes along when an address is copied from a sentence, a chat or a shell. */
function unwrap(word: string): string {
  return word
    .replace(/^(?:["'`<(“‘«*]|\[(?![\da-f:.]+\])|[\w-]+=|\/\/)+/i, "")
    .replace(/(?:["'`>)”’»*.,;:!\\]|(?<!\[[\da-f:.]+)\])+$/i, "");
}

function read(scheme: string | undefined, rest: string): URL | null {
  const web = scheme ? WEB_SCHEMES[scheme] : /^[^/?#]*:443\b/.test(rest) ? "https" : "http";
  return /^:?\d*([/?#]|$)/.test(rest) ? null : URL.parse(`${web}://${rest}`);
}

function tidy({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/index\.html$/i, "").replace(/\/+$/, "");
}

/** The likeliest meaning of a host and port that are not valid as they stand. */
function mend(rest: string): string {
  const bareIpv6 = /^([\da-f]*:[\da-f:]*:[\da-f]+):(\d{4,5})\b/i;
  return rest
    .replace(/^:?(\d+)(?=[/?#]|$)/, "127.0.0.1:$1")
    .replace(bareIpv6, "[$1]:$2")
    .replace(/^([^/:[]+|\[[^\]]+\]):+(\d+)[^/]*/, "$1:$2");
}

/**
 * Reads a server's address as people paste it, and gives `http(s)://host[:port][/prefix]` with no final slash.
 * A query or a fragment is dropped.
 */
export function parseTarget(written: string): string {
  const words = written.replace(/\p{Cf}/gu, "").split(/\s+|\]\(/);
  const texts = words.map(unwrap).filter(Boolean);
  const links = new Set(texts.filter((word) => word.includes("://")));
  const text = [...links][0] ?? texts.find((word) => /\w[.:]\w/.test(word)) ?? texts[0] ?? "";
  // The usual schemes are also known with a slip in their `://`. The last one counts, as after pasting over a default.
  const schemes = /^(?:(https?|wss?)(?::?\/\/+|:\/|:(?!\d))|([a-z][a-z\d+.-]*):\/\/)*(.*)$/is;
  const [, usual, other, rest] = schemes.exec(text) as RegExpExecArray;
  const scheme = usual?.toLowerCase();
  const url = read(scheme, rest);

  // The message never repeats what was written, which may hold a password or an admin token.
  const refuse = (why: string, meant: URL | null): BadRequest => {
    const advice = meant ? `Try --url ${tidy(meant)}` : `Write it like --url http://HOST:${DEFAULT_PORT}`;
    return new BadRequest(`Cannot use that address: ${why}. ${advice}`);
  };
  if (!url) {
    const why = /^:?\d*([/?#]|$)/.test(rest) ? "it has no host" : "its host or port is not valid";
    throw refuse(why, read(scheme, mend(rest)));
  }
  if (url.username || url.password) throw refuse("a password goes in --password, and a token in --token", url);
  if (other) throw refuse("the scheme must be http, https, ws or wss", url);
  if (texts.length === 2 && /^:?\d+$/.test(texts[1]) && !url.port) {
    throw refuse("a colon goes before the port", read(scheme, `${url.host}:${texts[1].replace(":", "")}`));
  }
  if (links.size !== 1 && texts.length > 1) throw refuse("it holds more than an address", url);
  return tidy(url);
}

/**
 * Where the server may be if it is not at `target`: further up the path, under the other scheme or, if no port was
 * given, on the game's usual one. There is one list for each origin, with the likeliest first, and never another host.
 */
export function addressesNear(target: string): string[][] {
  const { protocol, host, port, pathname } = new URL(target);
  const origins = [`${protocol}//${host}`, `${protocol === "http:" ? "https:" : "http:"}//${host}`];
  if (!port) origins.push(`http://${host}:${DEFAULT_PORT}`);
  const folders = pathname.split("/").filter(Boolean);
  const depths = Array.from({ length: Math.min(folders.length, MAX_PARENTS) + 1 }, (_, i) => i).reverse();
  const paths = new Set([folders, ...depths.map((depth) => folders.slice(0, depth))].map((path) => path.join("/")));
  return origins.map((origin) => [...paths].map((path) => (path ? `${origin}/${path}` : origin)));
}

/**
 * Whether `found` is surely the server that `target` meant: the target is one of its own pages, or lacks only TLS.
 * Anything else may be another server, such as the live one above a mistyped `/staging`, and is not loaded unasked.
 */
export function isSameServer(target: string, found: string): boolean {
  const [written, base] = [target, found].map((url) => url.replace(/^https?:/, ""));
  const isDowngrade = target.startsWith("https:") && found.startsWith("http:");
  const ownPage =
    /^(\/(admin|api|assets|matchmake|metrics|healthz|readyz)(\/.*)?|\/daily|\/(raid|watch)\/\w{8}|\/replay\/\w{16})?$/;
  return !isDowngrade && written.startsWith(base) && ownPage.test(written.slice(base.length));
}
