/** Turns Zod's issues into messages that name a line. */
import type { z } from "zod";
import type { Problem } from "./problems.ts";
import { allowed, type Path, pathName, type Shape, shapeAt, valueAt } from "./shape.ts";

/** Where a setting was written. For one that was left at its default, it gives the nearest setting that was written. */
export function originOf(path: Path, origins: ReadonlyMap<string, string>): string | undefined {
  for (let length = path.length; length > 0; length--) {
    const name = pathName(path.slice(0, length));
    if (length === path.length && origins.has(name)) return origins.get(name);
    const inside = [...origins.keys()].filter((each) => each.startsWith(`${name}.`) || each.startsWith(`${name}[`));
    const nearest = inside.find((each) => !inside.some((other) => other.startsWith(`${each}.`))) ?? name;
    if (origins.has(nearest)) return origins.get(nearest);
  }
  return undefined;
}

export function problemOf(issue: z.core.$ZodIssue, path: Path, values: unknown, where: string, root?: Shape): Problem {
  const shape = shapeAt(path, root);
  const value = valueAt(values, path);
  if (issue.code === "invalid_key") return { where, path, message: `${issue.issues[0].message}.` };
  if (!shape || !["too_big", "too_small", "invalid_type", "invalid_value"].includes(issue.code)) {
    return { where, path, message: `${issue.message}.` };
  }
  const found = Array.isArray(value)
    ? `This list has ${value.length} entries`
    : typeof value === "string"
      ? `This text has ${value.length} characters`
      : value === undefined
        ? "The value is missing"
        : `${value} is not allowed`;
  return { where, path, message: `${found}. Give ${allowed(shape)}.` };
}
