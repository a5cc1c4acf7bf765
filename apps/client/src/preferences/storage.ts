/** Browser storage that may be blocked, full or overwritten with junk. The game then lives on what it holds in memory. */

const PREFIX = "matchblade.";
const remembered = new Map<string, unknown>();

export function readStored(key: string): unknown {
  try {
    const text = localStorage.getItem(PREFIX + key);
    return text === null ? remembered.get(key) : JSON.parse(text);
  } catch {
    return remembered.get(key);
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    remembered.set(key, value);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
