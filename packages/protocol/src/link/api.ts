import { type Failure, isFailure, RaidError } from "../failures.ts";
import {
  type FailureReply,
  GUEST_TOKEN_HEADER,
  LOAD_TOKEN_HEADER,
  type OpenRaid,
  PAGE_HEADER,
  PASSWORD_HEADER,
  type ServerInfo,
} from "../joining.ts";

const REQUEST_TIMEOUT_MS = 10_000;

export interface ServerAccess {
  /** The page's address in a browser. `http://`, `ws://`, a bare `host:port` and a path prefix all work. */
  url: string;
  /** The server's password, if it has one. */
  password?: string;
  /** A guest's token, for requests to `api/`. A server for members answers only theirs. */
  guestToken?: string;
  loadToken?: string;
  fetch?: typeof fetch;
}

/** The folder that the server's paths are under: `http` or `https`, with a final slash and no query. */
export function serverBase(address: string): URL {
  const typed = address.trim();
  const url = new URL(typed.includes("://") ? typed.replace(/^ws/i, "http") : `http://${typed}`);
  if (!/^https?:$/.test(url.protocol)) throw new TypeError(`${address} is not an http, https, ws or wss address`);
  return new URL(`${url.origin}${url.pathname.replace(/\/(index\.html)?$/, "")}/`);
}

/** The headers that let a request into a closed server, and past its limits per address. */
export function accessHeaders({ password, guestToken, loadToken }: ServerAccess): Record<string, string> {
  return {
    ...(globalThis.location && { [PAGE_HEADER]: location.origin }),
    ...(password && { [PASSWORD_HEADER]: encodeURIComponent(password) }),
    ...(guestToken && { [GUEST_TOKEN_HEADER]: guestToken }),
    ...(loadToken && { [LOAD_TOKEN_HEADER]: loadToken }),
  };
}

/** A GET, or a POST when there is a body. It throws only `RaidError`. */
export async function requestJson<Reply>(access: ServerAccess, path: string, body?: object): Promise<Reply> {
  let response: Response;
  let text: string;
  try {
    response = await (access.fetch ?? fetch)(new URL(path, serverBase(access.url)), {
      method: body ? "POST" : "GET",
      headers: { ...accessHeaders(access), ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    text = await response.text();
  } catch (cause) {
    throw new RaidError("unreachable", undefined, { cause });
  }
  const reply = parseObject(text);
  if (response.ok && reply) return reply as Reply;
  const refusal = reply as Partial<FailureReply> | undefined;
  if (isFailure(refusal?.reason) || typeof refusal?.textCode === "string") {
    const { error: text, textCode, values } = refusal;
    // The routes of the records give a sentence but no reason, and a newer server may give an unknown one.
    const reason = isFailure(refusal.reason) ? refusal.reason : response.status >= 500 ? "serverError" : "badRequest";
    throw new RaidError(reason, text === undefined ? undefined : { text, textCode, values });
  }
  throw new RaidError(failureOfStatus(response.status), undefined, { cause: new Error(`HTTP ${response.status}`) });
}

/** For an answer that is not the server's own, such as a proxy's. */
function failureOfStatus(status: number): Failure {
  if (status === 429) return "rateLimited";
  return status >= 500 ? "unreachable" : "notMatchblade";
}

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

export async function fetchServerInfo(access: ServerAccess, language?: string): Promise<ServerInfo> {
  const info = await requestJson<ServerInfo>(access, language ? `api/info?language=${language}` : "api/info");
  if (typeof info.protocolVersion !== "number") throw new RaidError("notMatchblade");
  return info;
}

export async function fetchOpenRaids(access: ServerAccess): Promise<OpenRaid[]> {
  const { raids } = await requestJson<{ raids?: OpenRaid[] }>(access, "api/raids");
  if (!Array.isArray(raids)) throw new RaidError("notMatchblade");
  return raids;
}
