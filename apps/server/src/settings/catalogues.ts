import { defaultRules } from "@matchblade/sim";
import { type Path, valueAt } from "./shape.ts";

/** The stock ids in the catalogue at `path`, which starts with `rules`. */
export function builtInIds(path: Path): string[] {
  return Object.keys(valueAt({ rules: defaultRules }, path) ?? {});
}

/** The key that a new entry of this catalogue should have. An entry without it may be a misspelt stock id. */
export function namingKey(path: Path): string {
  return path.at(-1) === "attacks" ? "pattern" : "name";
}
