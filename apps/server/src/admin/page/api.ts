import { useEffect, useState } from "preact/hooks";
import type { ActionName } from "../actions.ts";
import type { ActionOutcome } from "../requests.ts";

const TOKEN_KEY = "matchblade.adminToken";
const TIMEOUT_MS = 15_000;

/** The outcome is also shown at the foot of the page, unless it is a refusal that the caller `showsRefusal` itself. */
export type Act = (name: ActionName, body?: object, showsRefusal?: () => boolean) => Promise<ActionOutcome>;

/** The token from a `#token=` link, which then leaves the address bar, or the one that this tab used before. */
export function knownToken(): string {
  const linked = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (linked) {
    history.replaceState(null, "", location.pathname);
    keepToken(linked);
    return linked;
  }
  try {
    return sessionStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return "";
  }
}

export function keepToken(token: string): void {
  try {
    sessionStorage.setItem(TOKEN_KEY, token);
  } catch {
    // With storage blocked, a reload asks again.
  }
}

export class AdminApi {
  readonly #token: string;
  readonly #onRefused: (message: string) => void;

  readonly #underWay = new Map<string, Promise<ActionOutcome>>();

  constructor(token: string, onRefused: (message: string) => void) {
    this.#token = token;
    this.#onRefused = onRefused;
  }

  /** Never throws. An action that is asked for again while it is under way is sent once. */
  act(name: ActionName, body: object): Promise<ActionOutcome> {
    const key = JSON.stringify([name, body]);
    const outcome =
      this.#underWay.get(key) ??
      this.request<ActionOutcome>(name, body)
        .catch(({ message }: Error) => ({ ok: false, message }))
        .finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, outcome);
    return outcome;
  }

  /** Throws an error whose message is fit to show. */
  async request<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.#token}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    const reply = await response?.json().catch(() => undefined);
    if (response?.ok && reply) return reply;
    const message = reply?.message ?? reply?.error ?? "The server is not answering.";
    if (response?.status === 401) this.#onRefused(message);
    throw new Error(message);
  }
}

/** Asks again and again while the tab is in view, and at once when `keys` change. The last answer outlasts a failure. */
export function usePolled<View>(
  ask: (last?: View) => Promise<View>,
  everyMs: number,
  keys: unknown[],
): { view?: View; problem?: string } {
  const [state, setState] = useState<{ view?: View; problem?: string }>({});
  useEffect(() => {
    let view = state.view;
    let timer: ReturnType<typeof setTimeout>;
    let stopped = false;
    const poll = async (): Promise<void> => {
      let problem: string | undefined;
      try {
        if (!document.hidden || !view) view = await ask(view);
      } catch (error) {
        problem = (error as Error).message;
      }
      if (stopped) return;
      setState({ view, problem });
      timer = setTimeout(poll, everyMs);
    };
    void poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, keys);
  return state;
}
