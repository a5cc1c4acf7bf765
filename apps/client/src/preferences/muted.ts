import { isRecord, storedRecord } from "./storage.ts";

const VERSION = 1;
/** The most guests that can be muted. Muting one more unmutes the earliest. */
const MAX_MUTED = 500;

const { current, change } = storedRecord("muted", VERSION, (stored) => {
  const saved = isRecord(stored) && stored.version === VERSION ? stored.guestIds : undefined;
  return { guestIds: Array.isArray(saved) ? saved.filter((id) => typeof id === "string") : [] };
});

/** Whether this browser hides the guest's chat, calls and pings. */
export function isMuted(guestId: string): boolean {
  return current.value.guestIds.includes(guestId);
}

export function setMuted(guestId: string, muted: boolean): void {
  change(({ guestIds }) => {
    const others = guestIds.filter((id) => id !== guestId);
    return { guestIds: muted ? [...others, guestId].slice(-MAX_MUTED) : others };
  });
}
