import { isRecord, storedRecord } from "../preferences/storage.ts";

const VERSION = 1;
/** Past this many ids, the oldest is forgotten. */
const MAX_SEEN = 200;

export interface TipRecord {
  enabled: boolean;
  /** The ids of the tips that have been read, and of the moves that the player no longer needs to be shown. */
  seen: readonly string[];
}

export function readTips(stored: unknown): TipRecord {
  const saved = isRecord(stored) && stored.version === VERSION ? stored : {};
  const seen = Array.isArray(saved.seen) ? saved.seen.filter((id) => typeof id === "string") : [];
  return { enabled: saved.enabled !== false, seen: seen.slice(-MAX_SEEN) };
}

export const { current: tips, change: changeTips } = storedRecord("tips", VERSION, readTips);

export function markSeen(...ids: string[]): void {
  changeTips(({ seen }) => ({ seen: [...new Set([...seen, ...ids])].slice(-MAX_SEEN) }));
}
