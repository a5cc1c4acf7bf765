import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window from the moment that a component shows. `useEffect` would miss a press in its first frame. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const mounted = new AbortController();
    addEventListener(type, (event) => latest.current(event), { signal: mounted.signal });
    return () => mounted.abort();
  }, [type]);
}
