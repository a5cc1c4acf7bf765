import { classicRules, defaultRules, RULESETS, type Rules, type Ruleset } from "@matchblade/sim";
import { type Path, shapeAt, valueAt } from "./shape.ts";
import { type Group, isDefault, leavesOf, withLeaves } from "./values.ts";

export const RULESET_DEFAULTS: Record<Ruleset, Rules> = { current: defaultRules, classic: classicRules };

/** With this many of a ruleset's defaults, a file is a copy of the whole table, such as `config print` makes. */
const WHOLE_TABLE_VALUES = 200;

/** The ids that any ruleset has in the catalogue at `path`, which starts with `rules`. */
export function builtInIds(path: Path): string[] {
  return [
    ...new Set(RULESETS.flatMap((ruleset) => Object.keys(valueAt({ rules: RULESET_DEFAULTS[ruleset] }, path) ?? {}))),
  ];
}

/** The key that marks an entry of the catalogue at `path` as a new one, and not as a change to a built-in one. */
export function namingKey(path: Path): string {
  return path.at(-1) === "attacks" ? "pattern" : "name";
}

/**
 * The host's changes that concern one ruleset. That leaves out another ruleset's defaults in a copy of its whole table,
 * and changes to a boss, minion or attack that only another ruleset has.
 */
export function changesFor(ruleset: Ruleset, changes: Group): Group {
  const leaves = leavesOf(changes).filter(({ path }) => path[0] !== "ruleset");
  const matches = (each: Ruleset): number => leaves.filter((leaf) => isDefault(leaf, RULESET_DEFAULTS[each])).length;
  const copied = RULESETS.find((each) => matches(each) > Math.max(WHOLE_TABLE_VALUES, matches(ruleset)));
  const edits = copied ? leaves.filter((leaf) => !isDefault(leaf, RULESET_DEFAULTS[copied])) : leaves;
  const edited = withLeaves({}, edits);
  const isInForeignEntry = (path: string[]): boolean =>
    path.some((id, depth) => {
      const [catalogue, entry] = [["rules", ...path.slice(0, depth)], path.slice(0, depth + 1)];
      return (
        shapeAt(catalogue)?.additionalProperties &&
        valueAt(RULESET_DEFAULTS[ruleset], entry) === undefined &&
        builtInIds(catalogue).includes(id) &&
        valueAt(edited, [...entry, namingKey(catalogue)]) === undefined
      );
    });
  return withLeaves(
    { ruleset },
    edits.filter(({ path }) => !isInForeignEntry(path)),
  );
}
