import { setAt, valueAt } from "./shape.ts";

export type Group = Record<string, unknown>;

export function isGroup(value: unknown): value is Group {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export interface Leaf {
  path: string[];
  value: unknown;
}

/** Every value below `values`. A list counts as one, since a file replaces it whole, and so does an empty group. */
export function leavesOf(values: Group, path: string[] = []): Leaf[] {
  return Object.entries(values).flatMap(([key, value]) =>
    isGroup(value) && Object.keys(value).length > 0
      ? leavesOf(value, [...path, key])
      : [{ path: [...path, key], value }],
  );
}

/** A copy of `base` with these values put in. */
export function withLeaves(base: object, leaves: readonly Leaf[]): Group {
  const values = structuredClone(base) as Group;
  for (const { path, value } of leaves) {
    if (!isGroup(value) || !isGroup(valueAt(values, path))) setAt(values, path, value);
  }
  return values;
}
