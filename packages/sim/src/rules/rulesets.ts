import { z } from "zod";
import { withoutLaterContent } from "../content/classic.ts";
import { ATTACK_PATTERNS } from "../content/patterns.ts";
import { anyAttackSchema, attackKeys, attackSchema } from "./attack-rules.ts";
import { isTable, overlay } from "./overlay.ts";
import { type Rules, type Ruleset, rulesSchema } from "./rules.ts";
import { bare } from "./setting.ts";

/** The values that `added` and `retuned` have noted on the settings below this one. */
function classicValues(setting: z.ZodType): unknown {
  const { classic } = setting.meta() ?? {};
  const type = bare(setting);
  if (classic !== undefined || !(type instanceof z.ZodObject)) return classic;
  return Object.fromEntries(Object.entries(type.shape).map(([key, child]) => [key, classicValues(child)]));
}

export const defaultRules: Rules = rulesSchema.parse({});
/** Still with the later attacks and minions, so that a host's changes to those are valid on top of either ruleset. */
const classicBase = rulesSchema.parse(classicValues(rulesSchema));
export const classicRules: Rules = withoutLaterContent(classicBase);

function laidOver(changes: unknown, ruleset: Ruleset | undefined): unknown {
  const isClassic = (ruleset ?? (isTable(changes) && changes.ruleset)) === "classic";
  const rules = overlay(isClassic ? classicBase : defaultRules, changes);
  return ruleset && isTable(rules) ? { ...rules, ruleset } : rules;
}

/**
 * A ruleset's defaults with `changes` laid over them: tables merge by key and lists are replaced. Unless given, the
 * ruleset is the one that the changes name. Throws a `ZodError`.
 */
export function resolveRules(changes: unknown, ruleset?: Ruleset): Rules {
  const rules = rulesSchema.parse(laidOver(changes, ruleset));
  return rules.ruleset === "classic" ? withoutLaterContent(rules) : rules;
}

/**
 * Rules that any release stored, in today's shape. A setting that came later is turned off, and no boss, minion,
 * relic or pact is added, since saves refer to them by position. Throws a `ZodError`.
 */
export function upgradeRules(stored: unknown): Rules {
  return rulesSchema.parse(
    overlay({ ...classicRules, minions: {}, bosses: {}, relics: {}, pacts: {} }, stored ?? null),
  );
}

function withoutAdded(setting: z.ZodType, value: unknown): unknown {
  const type = bare(setting);
  const whole = type === attackSchema ? anyAttackSchema.parse(value) : value;
  if (type instanceof z.ZodArray)
    return (whole as unknown[]).map((entry) => withoutAdded(type.element as z.ZodType, entry));
  if (!isTable(whole)) return whole;
  const entries = Object.entries(whole).flatMap(([key, child]) => {
    const childSetting: z.ZodType = type instanceof z.ZodRecord ? type.valueType : (type as z.ZodObject).shape[key];
    return childSetting.meta()?.added ? [] : [[key, withoutAdded(childSetting, child)]];
  });
  return Object.fromEntries(entries);
}

/** Classic rules in the very shape that release 1 gave them, for its clients. */
export function release1Rules(rules: Rules): Record<string, unknown> {
  return withoutAdded(rulesSchema, rules) as Record<string, unknown>;
}

function entriesAt(table: unknown, key: string): [string, unknown][] {
  return isTable(table) && isTable(table[key]) ? Object.entries(table[key]) : [];
}

/** The keys in a host's changes that their attack's pattern does not use. They are ignored, and deserve a warning. */
export function strayAttackKeys(changes: unknown, ruleset?: Ruleset): { path: string[]; message: string }[] {
  const rules = laidOver(changes, ruleset);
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
