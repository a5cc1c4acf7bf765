import type { ServerInfo } from "@matchblade/protocol";
import { accessHeaders, fetchServerInfo, requestJson, serverBase } from "@matchblade/protocol/link";
import { signal } from "@preact/signals";
import { catalogue } from "../language/catalogue.ts";
import { addTranslations, translatedData } from "../language/text.ts";
import { readStored, writeStored } from "../preferences/storage.ts";

export const access = {
  get url(): string {
    return location.href;
  },
  get password(): string | undefined {
    return readSecret("password");
  },
  get guestToken(): string | undefined {
    return secrets().token;
  },
};
const base = (): URL => serverBase(access.url);

export const serverInfo = signal<ServerInfo | undefined>(undefined);

export async function refreshServerInfo(): Promise<ServerInfo> {
  const sent = await fetchServerInfo(access, catalogue.language);
  addTranslations(sent.translations);
  const info = { ...translatedData(sent), name: sent.name };
  serverInfo.value = info;
  document.title = [...new Set([info.name, "Matchblade"])].filter(Boolean).join(" · ");
  return info;
}

export function bossName(bossId: string): string {
  return serverInfo.value?.bosses.find(({ id }) => id === bossId)?.name ?? bossId;
}

/** A GET of something that is not JSON, with whatever lets this browser in. */
export function fetchFile(path: string): Promise<Response> {
  return fetch(new URL(path, base()), { headers: accessHeaders(access) });
}

type SecretName = "token" | "password" | "recovery" | "pendingCode";

/** Two servers may share an origin under different prefixes, so each keeps its own secrets. */
export function readSecret(name: SecretName): string | undefined {
  // If storage is blocked, only the history entry survives a refresh.
  const secret: unknown = readStored(`${name}:${base().pathname}`) ?? history.state?.[name];
  return typeof secret === "string" && secret.length <= 256 && /^[^\p{Cc}]+$/u.test(secret) ? secret : undefined;
}

export function keepSecret(name: SecretName, secret: string): void {
  writeStored(`${name}:${base().pathname}`, secret);
  if (history.state?.[name] !== undefined) history.replaceState({ ...history.state, [name]: secret }, "");
}

export function secrets(): { token: string | undefined; password: string | undefined } {
  const token = readSecret("token");
  return { token: token && /^[!-~]+$/.test(token) ? token : undefined, password: readSecret("password") };
}

/**
 * For one stay in a room: stores each token that the server gives it, unless another tab has meanwhile made this browser
 * a different guest.
 */
export function tokenKeeper(): (token: string) => void {
  let own = secrets().token;
  return (token) => {
    if ((secrets().token ?? own) === own) keepSecret("token", token);
    own = token;
  };
}

/** Makes this browser the guest of that token, and forgets the codes of the guest before. */
export function becomeGuest(token: string): void {
  keepSecret("token", token);
  keepSecret("recovery", "");
  keepSecret("pendingCode", "");
}

/** A GET as this guest, or a POST when there is a body. It throws only `RaidError`. */
export function fetchAsGuest<Reply>(path: string, body?: object): Promise<Reply> {
  const authorization = `Bearer ${secrets().token}`;
  const signed: typeof fetch = (address, init) =>
    fetch(address, { ...init, headers: { ...init?.headers, authorization } });
  return requestJson({ ...access, fetch: signed }, path, body);
}
