import { createHash } from "node:crypto";
import { FIRST_SEASON } from "../summaries.ts";

/** The season number of 0.2.0 and 0.3.0, whose boards are stored under the labels that `hashedLabel` gives. */
export const HASHED_SEASON = 2;

/** Rules by their dotted names. Undefined stands for one that is left out. */
type Values = ReadonlyMap<string, unknown>;

/**
 * The label that those releases gave to a fight's season: a hash of how its rules differ from the classic ones.
 * `current` and `classic` are the rules that bear on the fight in `RULES_OF_0_3`, and `changes` are the host's own.
 */
export function hashedLabel(changes: Values, current: Values, classic: Values): string {
  const own = new Map([...current, ...changes]);
  const changed = [...new Set([...own.keys(), ...classic.keys()])].filter(
    (path) => path !== "ruleset" && own.get(path) !== classic.get(path),
  );
  if (changed.length === 0) return FIRST_SEASON;
  const text = JSON.stringify(changed.sort().map((path) => [path, own.get(path)]));
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
