import { attackKeys } from "../rules/attack-rules.ts";
import { isTable, overlay } from "../rules/overlay.ts";
import { ATTACK_PATTERNS } from "../rules/pattern-keys.ts";
import { findUnplayable, findUnplayableFight } from "../rules/playable.ts";
import type { RelicEffect } from "../rules/relic-ids.ts";
import { type Rules, rulesTable } from "../rules/rules.ts";
import { stocked } from "../rules/setting.ts";
import { alchemist, homunculus } from "./bosses/alchemist.ts";
import { brood, egg, spider } from "./bosses/brood-mother.ts";
import { gardener, thornling } from "./bosses/gardener.ts";
import { charger, whelp } from "./bosses/ironhorn.ts";
import { glassling, mirrorKnight } from "./bosses/mirror-knight.ts";
import { practice } from "./bosses/straw-warden.ts";
import { JOURNEY } from "./journey.ts";
import { PACTS } from "./pacts.ts";
import { RELIC_DEFINITIONS } from "./relics.ts";

const RELICS = Object.fromEntries(
  Object.entries(RELIC_DEFINITIONS).map(([id, { hooks: _hooks, ...settings }]) => [
    id,
    { ...settings, effect: id as RelicEffect },
  ]),
);

const { shape } = rulesTable;
const stockJourney = shape.journey.parse(JOURNEY);

/** Every number of the game, with the stock content as its defaults. */
export const rulesSchema = rulesTable
  .extend({
    relics: stocked(shape.relics, RELICS),
    pacts: stocked(shape.pacts, PACTS),
    minions: stocked(shape.minions, { spider, thornling, whelp, egg, homunculus, glassling }),
    bosses: stocked(shape.bosses, { gardener, charger, brood, alchemist, mirror: mirrorKnight, practice }),
    journey: stocked(shape.journey, JOURNEY),
  })
  .superRefine((rules, context) => {
    if (context.issues.length > 0) return;
    const found = findUnplayable(rules);
    for (const [id, fight] of found.length > 0 ? [] : Object.entries(rules.journey)) {
      // A host's other changes are never refused for the sake of a stock fight, which they did not write.
      if (JSON.stringify(fight) !== JSON.stringify(stockJourney[id])) found.push(...findUnplayableFight(rules, id));
    }
    for (const { path, message } of found) context.addIssue({ code: "custom", path, message });
  });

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
