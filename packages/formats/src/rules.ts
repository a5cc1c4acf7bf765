/** Brings the rules in a save or a replay into today's shape. */
import { defaultRules, overlay, type Rules, rulesSchema } from "@matchblade/sim";
import { RETIRED_RELICS } from "./retired-content.ts";
import { isTable, type Table } from "./tables.ts";

/**
 * What holds where stored rules lack a key, if not today's default. Catalogues gain no entries, since a raid names them
 * by position. Rules from before the weak colour have none, since their raids have no colour to begin with.
 */
const WHEN_MISSING = { minions: {}, bosses: {}, relics: {}, pacts: {}, journey: {}, weakness: { turns: 0 } };

/** A copy in which a relic whose effect is retired keeps its name and position, but does nothing and is not offered. */
function prepared(stored: unknown): unknown {
  const rules = structuredClone(overlay(WHEN_MISSING, stored));
  for (const relic of isTable(rules) && isTable(rules.relics) ? Object.values(rules.relics) : []) {
    if (isTable(relic) && Object.hasOwn(RETIRED_RELICS, String(relic.effect))) {
      Object.assign(relic, { effect: "none", offered: false });
    }
  }
  return rules;
}

/** Drops the rules that are gone, and gives new ones their defaults. Throws a `ZodError` if the rest cannot be played. */
export function upgradeRules(stored: unknown): Rules {
  const rules = prepared(stored ?? null);
  const { data, error } = rulesSchema.safeParse(rules);
  if (data) return data;
  for (const issue of error.issues) {
    if (issue.code !== "unrecognized_keys") continue;
    const table = issue.path.reduce((parent, key) => parent[key] as Table, rules as Table);
    for (const key of issue.keys) delete table[key];
  }
  return rulesSchema.parse(rules);
}

const CATALOGUES = ["minions", "bosses", "relics", "pacts", "journey", "attacks"];

/** Keeps the stored order of keys, and replaces each value of the wrong type with its default. */
function fillIn(stored: unknown, fallback: unknown, name = ""): unknown {
  if (fallback === undefined) return stored;
  if (typeof stored !== typeof fallback || isTable(stored) !== isTable(fallback)) return fallback;
  if (!isTable(stored) || !isTable(fallback)) return stored;
  const keys = new Set([...Object.keys(stored), ...(CATALOGUES.includes(name) ? [] : Object.keys(fallback))]);
  return Object.fromEntries(
    [...keys].map((key) => [key, fillIn(stored[key], Object.hasOwn(fallback, key) ? fallback[key] : undefined, key)]),
  );
}

/** Rules to draw a replay by. It never throws, since rules that this release cannot play are still good for that. */
export function rulesToDraw(stored: unknown): Rules {
  try {
    return upgradeRules(stored);
  } catch {
    return fillIn(prepared(stored), defaultRules) as Rules;
  }
}
