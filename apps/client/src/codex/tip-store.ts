import { type ReadonlySignal, signal } from "@preact/signals";
import { isRecord, readStored, writeStored } from "../preferences/storage.ts";

const VERSION = 1;
/** Each server's own bosses add ids. Past this many, the oldest is forgotten. */
const MAX_SEEN = 200;

export interface TipRecord {
  enabled: boolean;
  /** The ids of the entries whose tips have been read. */
  seen: readonly string[];
}

export function readTips(stored: unknown): TipRecord {
  const saved = isRecord(stored) && stored.version === VERSION ? stored : {};
  const seen = Array.isArray(saved.seen) ? saved.seen.filter((id) => typeof id === "string") : [];
  return { enabled: saved.enabled !== false, seen: seen.slice(-MAX_SEEN) };
}

const current = signal(readTips(readStored("tips")));
export const tips: ReadonlySignal<TipRecord> = current;

export function changeTips(changes: Partial<TipRecord>): void {
  current.value = { ...current.peek(), ...changes };
  writeStored("tips", { version: VERSION, ...current.peek() });
}

export function markSeen(...ids: string[]): void {
  changeTips({ seen: [...new Set([...current.peek().seen, ...ids])].slice(-MAX_SEEN) });
}
