/** Browser storage that may be blocked, full or overwritten with junk. The game then lives on what it holds in memory. */
import { type ReadonlySignal, signal } from "@preact/signals";

const PREFIX = "matchblade.";
/** Values that storage refused, kept in memory instead. */
const remembered = new Map<string, unknown>();

export function readStored(key: string): unknown {
  if (remembered.has(key)) return remembered.get(key);
  try {
    const text = localStorage.getItem(PREFIX + key);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    remembered.delete(key);
  } catch {
    remembered.set(key, value);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export interface StoredRecord<Value> {
  current: ReadonlySignal<Value>;
  /** Changes some fields. Pass a function if the change depends on the present value, as when adding to a list. */
  change(changes: Partial<Value> | ((stored: Value) => Partial<Value>)): void;
}

/**
 * A record that every tab shares. A change writes only its own fields over what is stored at that moment, so it undoes
 * no other tab's, and keeps fields that a later release added. `read` makes a whole value of whatever is stored.
 */
export function storedRecord<Value extends object>(
  key: string,
  version: number,
  read: (stored: unknown) => Value,
): StoredRecord<Value> {
  const current = signal(read(readStored(key)));
  function reload(): void {
    current.value = read(readStored(key));
  }
  globalThis.addEventListener?.("storage", (event) => event.key === PREFIX + key && reload());
  // Read again when the browser restores this page from its Back cache, since it missed any changes meanwhile.
  globalThis.addEventListener?.("pageshow", (event) => event.persisted && reload());

  return {
    current,
    change(changes) {
      const stored = readStored(key);
      const saved = isRecord(stored) ? stored : {};
      // Never overwrite a record in a newer format. The change then lasts only as long as this page.
      const isLater = typeof saved.version === "number" && saved.version > version;
      const before = isLater ? current.peek() : read(stored);
      const fields = typeof changes === "function" ? changes(before) : changes;
      if (!isLater) writeStored(key, { ...(saved.version === version && saved), ...fields, version });
      current.value = { ...before, ...fields };
    },
  };
}
