import { defaultRules } from "@matchblade/sim";
import { type Path, valueAt } from "./shape.ts";

/** The stock ids in the catalogue at `path`, which starts with `rules`. */
export function builtInIds(path: Path): string[] {
  return Object.keys(valueAt({ rules: defaultRules }, path) ?? {});
}

/** The key that marks an entry of the catalogue at `path` as a new one, and not as a change to a built-in one. */
export function namingKey(path: Path): string {
  return path.at(-1) === "attacks" ? "pattern" : "name";
}
