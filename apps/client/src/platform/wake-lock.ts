import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming, as it would for a spectator or a gamepad. Browsers offer this only on a secure page. */
export function useWakeLock(isOn: boolean): void {
  useEffect(() => {
    if (!isOn || !navigator.wakeLock) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lock: WakeLockSentinel | undefined;
    let isAsking = false;

    async function take(): Promise<void> {
      if (isAsking || document.hidden || lock?.released === false) return;
      isAsking = true;
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      isAsking = false;
      if (signal.aborted) await lock?.release();
    }

    void take();
    // Hiding the page ends the lock, and a browser may refuse one until the player has pressed something.
    for (const type of ["visibilitychange", "pointerup", "keyup"]) document.addEventListener(type, take, { signal });
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [isOn]);
}
