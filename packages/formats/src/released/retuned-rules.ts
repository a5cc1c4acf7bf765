/** Moves the rules of a raid that an earlier release began onto today's defaults. */
import { defaultRules, overlay, type Rules, underPacts } from "@matchblade/sim";
import { upgradePactId } from "../retired-content.ts";
import { upgradeRules } from "../rules.ts";
import { isTable, type Table } from "../tables.ts";
import { RULES_OF_0_3, SETTINGS_OF_0_1 } from "./defaults.ts";

/** A three-way merge, in the stored order of keys: a value follows today's default unless the host had changed it. */
function merged(stored: unknown, released: unknown, today: unknown): unknown {
  if (stored === undefined) return today;
  if (!isTable(stored) || !isTable(today)) {
    return JSON.stringify(stored) === JSON.stringify(released) ? today : stored;
  }
  const at = (table: unknown, key: string): unknown =>
    isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined;
  const keys = new Set([...Object.keys(stored), ...Object.keys(today)]);
  const entries = [...keys].map((key) => [key, merged(at(stored, key), at(released, key), at(today, key))]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The stored catalogue, with each entry replaced by today's if there is one. */
function inPlaceOf<Entry>(stored: Record<string, Entry>, today: Record<string, Entry>): Record<string, Entry> {
  return Object.fromEntries(Object.entries(stored).map(([id, entry]) => [id, today[id] ?? entry]));
}

function releasedDefaults({ ruleset }: Table): object {
  if (ruleset === undefined) return (SETTINGS_OF_0_1 as { rules: object }).rules;
  return RULES_OF_0_3[ruleset === "classic" ? "classic" : "current"];
}

/**
 * Today's numbers and stock content, with the host's own changes and additions. Every relic, pact, boss, attack and
 * minion keeps its position, because the part of the replay that is already recorded names them by it.
 */
export function retunedRules(stored: Table, pactIds: readonly string[]): Rules {
  const before = upgradeRules(stored);
  const pacts = (stored.pacts ?? {}) as Rules["pacts"];
  const released = pactIds.reduce<unknown>((rules, id) => overlay(rules, pacts[id]?.changes), releasedDefaults(stored));
  const rules = merged(stored, released, defaultRules) as Rules;
  // These catalogues gain nothing: a boss that the stored rules lack was hidden by the host.
  rules.bosses = inPlaceOf(before.bosses, rules.bosses);
  rules.relics = inPlaceOf(before.relics, rules.relics);
  before.pacts = Object.fromEntries(Object.entries(before.pacts).map(([id, pact]) => [upgradePactId(id), pact]));
  rules.pacts = inPlaceOf(before.pacts, rules.pacts);
  try {
    return underPacts(upgradeRules(rules), pactIds.map(upgradePactId));
  } catch {
    // The host's changes clash with today's defaults, so the raid keeps the numbers that it began with.
    return before;
  }
}
