import { useEffect, useState } from "preact/hooks";
import type { ActionName } from "../actions.ts";
import type { ActionOutcome } from "../requests.ts";

const TOKEN_KEY = "matchblade.adminToken";
const TIMEOUT_MS = 15_000;

/** Sends an action, and shows its outcome at the foot of the page. With `showsRefusal`, the caller shows refusals. */
export type Act = (name: ActionName, body?: object, showsRefusal?: () => boolean) => Promise<ActionOutcome>;

/** Returns the token of a `#token=` link and removes it from the address bar, or else this tab's earlier token. */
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
    // With storage blocked, the page asks for the token again after a reload.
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

  /** Sends an action and never throws. Repeating an action that is still under way sends nothing more. */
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

  /** Calls the admin API. A failure throws an error whose message can be shown. */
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

/** Polls while the tab is visible, and at once when `keys` change. A failed poll keeps the last answer. */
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
