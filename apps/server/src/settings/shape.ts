import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { settingsFileSchema } from "./table.ts";

export type Path = readonly (string | number)[];

/** A node of the settings table as JSON Schema, which the reader, the printer and the reference all walk. */
export interface Shape {
  type: "object" | "array" | "string" | "number" | "integer" | "boolean";
  description?: string;
  default?: unknown;
  unit?: string;
  secret?: boolean;
  /** The setting takes effect only at a restart. */
  restart?: boolean;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  enum?: string[];
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Shape>;
  /** The entries of a catalogue, such as the bosses. */
  additionalProperties?: Shape | false;
  /** The entries' names keep their spelling, and a name alone makes an entry. */
  ownNames?: true;
}

export const settingsShape = z.toJSONSchema(settingsFileSchema, { io: "input", target: "draft-7" }) as unknown as Shape;

export function childShape(shape: Shape, key: string | number): Shape | undefined {
  if (shape.type === "array") return shape.items;
  if (shape.properties) return Object.hasOwn(shape.properties, key) ? shape.properties[key] : undefined;
  return shape.additionalProperties || undefined;
}

export function shapeAt(path: Path, root = settingsShape): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, key) => shape && childShape(shape, key), root);
}

/** Every setting with a fixed name below `shape`, groups included. */
export function namedSettings(shape: Shape = settingsShape, path: string[] = []): { path: string[]; shape: Shape }[] {
  return Object.entries(shape.properties ?? {}).flatMap(([key, child]) => [
    { path: [...path, key], shape: child },
    ...namedSettings(child, [...path, key]),
  ]);
}

export function valueAt(values: unknown, path: Path): unknown {
  return path.reduce(
    (value, key) => (value && Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined),
    values,
  );
}

export function setAt(values: object, path: Path, value: unknown): void {
  let table = values as Record<string, unknown>;
  for (const key of path.slice(0, -1)) {
    if (!Object.hasOwn(table, key)) table[key] = {};
    table = table[key] as Record<string, unknown>;
  }
  table[path[path.length - 1]] = value;
}

export function pathName(path: Path): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");
}

/** Normalises a name, so that `maxRaids`, `max_raids` and `MAX-RAIDS` compare equal. */
export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

/** The name that `typed` is most likely a typo of, if any is near. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = fold(typed).slice(0, 80);
  if (names.length === 0 || wanted === "") return undefined;
  const folded = names.map(fold);
  const best = closest(wanted, folded);
  if (distance(wanted, best) <= Math.max(2, wanted.length / 3)) return names[folded.indexOf(best)];
  const isPart = (name: string): boolean => name.includes(wanted) || (name.length > 3 && wanted.includes(name));
  return wanted.length > 2 ? names[folded.findIndex(isPart)] : undefined;
}

/** What a setting accepts, in words. */
export function allowed(shape: Shape): string {
  const unit = shape.unit ? ` (${shape.unit})` : "";
  switch (shape.type) {
    case "integer":
      return `a whole number from ${shape.minimum} to ${shape.maximum}${unit}`;
    case "number":
      return `a number from ${shape.minimum} to ${shape.maximum}${unit}`;
    case "boolean":
      return "true or false";
    case "string":
      if (shape.enum) return `one of: ${shape.enum.join(", ")}`;
      return shape.maxLength ? `text of up to ${shape.maxLength} characters` : "a name";
    case "array": {
      const { minItems = 0, maxItems, items } = shape;
      const count = minItems === maxItems ? maxItems : `${minItems} to ${maxItems}`;
      return `a list of ${count} entries${items && items.type !== "object" ? `, each ${allowed(items)}` : ""}`;
    }
    case "object":
      return shape.properties ? `a group with the keys: ${Object.keys(shape.properties).join(", ")}` : "entries by id";
  }
}
