export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `base` with `changes` laid over it: tables merge by key, and anything else is replaced. It changes neither. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (!isTable(base) || !isTable(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [
    key,
    Object.hasOwn(base, key) ? overlay(base[key], value) : value,
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}
