import { ATTACK_PATTERNS } from "../content/patterns.ts";
import { attackKeys } from "./attack-rules.ts";
import { isTable, overlay } from "./overlay.ts";
import { type Rules, rulesSchema } from "./rules.ts";

export const defaultRules: Rules = rulesSchema.parse({});

/** The defaults with `changes` laid over them: tables merge by key and lists are replaced. Throws a `ZodError`. */
export function resolveRules(changes: unknown): Rules {
  return rulesSchema.parse(overlay(defaultRules, changes));
}

function entriesAt(table: unknown, key: string): [string, unknown][] {
  return isTable(table) && isTable(table[key]) ? Object.entries(table[key]) : [];
}

/** The keys in a host's changes that their attack's pattern does not use. They are ignored, and deserve a warning. */
export function strayAttackKeys(changes: unknown): { path: string[]; message: string }[] {
  const rules = overlay(defaultRules, changes);
  const valueAt = (table: unknown, path: string[]): unknown =>
    path.reduce((value, key) => (isTable(value) ? value[key] : undefined), table);
  const attacks = [
    ...entriesAt(changes, "minions").map(([id]) => ["minions", id, "attack"]),
    ...entriesAt(changes, "bosses").flatMap(([id, boss]) =>
      entriesAt(boss, "attacks").map(([attackId]) => ["bosses", id, "attacks", attackId]),
    ),
  ];
  return attacks.flatMap((path) => {
    const written = valueAt(changes, path);
    const pattern = ATTACK_PATTERNS.find((id) => id === (valueAt(rules, [...path, "pattern"]) ?? ATTACK_PATTERNS[0]));
    if (!isTable(written) || !pattern) return [];
    const own = attackKeys(pattern);
    return Object.keys(written)
      .filter((key) => !own.includes(key))
      .map((key) => ({
        path: [...path, key],
        message: `The pattern ${pattern} does not use "${key}". Its keys are: ${own.slice(1).join(", ")}`,
      }));
  });
}
