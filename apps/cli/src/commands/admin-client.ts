import { join } from "node:path";
import type { ActionOutcome } from "@matchblade/server/admin";
import { UsageError } from "../exit.ts";
import { type SettingOptions, settingsFor } from "../settings.ts";

const TIMEOUT_MS = 15_000;

export interface AdminOptions extends SettingOptions {
  url?: string;
  token?: string;
}

export interface AdminClient {
  /** A GET, or a POST when there is a body. Throws `Refused`. */
  request<Reply>(path: string, body?: object): Promise<Reply>;
}

/** The server said no, or gave no answer (status 0). */
export class Refused extends Error {
  readonly status: number;
  readonly outcome: ActionOutcome;

  constructor(status: number, outcome: ActionOutcome) {
    super(outcome.message);
    this.status = status;
    this.outcome = outcome;
  }
}

/** Where this machine's settings say that the server is, and the token that it would use. */
async function localServer(options: AdminOptions): Promise<{ url: string; token(): string }> {
  const { host, port, adminToken, dataDir } = (await settingsFor(options)).server;
  const { readText } = await import("@matchblade/server/settings");
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host.includes(":") ? `[${host}]` : host;
  const file = join(dataDir, "admin-token");
  const token = (): string => {
    try {
      return adminToken || readText(file);
    } catch (error) {
      throw new UsageError(
        `Give --token or MATCHBLADE_ADMIN_TOKEN, since the settings have none. ${(error as Error).message}`,
      );
    }
  };
  return { url: `http://${reachable}:${port}/`, token };
}

/** Takes the game's address or the admin page's, with or without a scheme. */
function apiBase(url: string): URL {
  const base = URL.parse(url.includes("://") ? url : `http://${url}`);
  if (!base || !/^https?:$/.test(base.protocol)) throw new UsageError(`--url ${url} is not an http or https address.`);
  return new URL(`${base.origin}${base.pathname.replace(/(\/admin)?\/?$/, "")}/admin/api/`);
}

export async function connect(options: AdminOptions): Promise<AdminClient> {
  const local = options.url && options.token ? { url: "", token: () => "" } : await localServer(options);
  const base = apiBase(options.url?.trim() || local.url);
  const token = (options.token || local.token()).trim();
  if (!/^[!-~]+$/.test(token)) throw new UsageError("A token is ASCII characters with no spaces.");
  const failure = (status: number, message: string): Refused => new Refused(status, { ok: false, message });

  return {
    async request<Reply>(path: string, body?: object): Promise<Reply> {
      const response = await fetch(new URL(path, base), {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: body && JSON.stringify(body),
        // Following a redirect would drop the token, or turn an action into a GET.
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
        const cause = error.cause?.code ?? error.cause?.message ?? error.message;
        throw failure(0, `No answer from ${base.origin} (${cause}). Is the server running? --url names another.`);
      });
      const { ok, status, headers } = response;
      const reply = (await response.json().catch(() => undefined)) as Record<string, unknown> | undefined;
      if (ok && reply) return reply as Reply;
      if (typeof reply?.message === "string") throw new Refused(status, reply as unknown as ActionOutcome);
      if (typeof reply?.error === "string") throw failure(status, reply.error);
      const moved = headers.get("location");
      if (moved) throw failure(0, `${base.origin} redirects to ${moved}. Give the game's own address with --url.`);
      throw failure(
        0,
        `${base} answered ${status}, and not as this release's admin API does. Check --url and its path.`,
      );
    },
  };
}
