import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchAsGuest } from "./server.ts";

const REFRESH_MS = 60_000;
export const RETRY_MS = 5000;

/**
 * The latest reply of a route. It is asked again each minute, when a hidden tab comes back, and a second after the
 * time for which `freshMs` says that a reply holds.
 */
export function usePolled<Reply>(path: string, freshMs: (reply: Reply) => number): Reply | undefined {
  const latest = useSignal<Reply | undefined>(undefined);
  useEffect(() => {
    const mounted = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      const reply = await fetchAsGuest<Reply>(path).catch(() => undefined);
      if (mounted.signal.aborted) return;
      latest.value = reply ?? latest.peek();
      clearTimeout(timer);
      timer = setTimeout(refresh, reply ? Math.min(REFRESH_MS, freshMs(reply) + 1000) : RETRY_MS);
    }
    void refresh();
    document.addEventListener("visibilitychange", refresh, { signal: mounted.signal });
    return () => {
      mounted.abort();
      clearTimeout(timer);
    };
  }, []);
  return latest.value;
}
