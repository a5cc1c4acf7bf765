import { z } from "zod";
import { BOSSES, MINIONS } from "./bestiary.ts";
import { boardRules, bombRules, tumorRules, turnRules } from "./board-rules.ts";
import {
  armourRules,
  fighterRules,
  impalementRules,
  meleeRules,
  movementRules,
  throwRules,
  tossRules,
} from "./combat-rules.ts";
import { bossFightRules, bossSchema, difficultyRules, minionSchema, partyRules } from "./enemy-rules.ts";
import { findUnplayable } from "./playable.ts";
import { catalogue } from "./setting.ts";

const table = z.strictObject({
  board: boardRules,
  turns: turnRules,
  bombs: bombRules,
  tumors: tumorRules,
  fighter: fighterRules,
  movement: movementRules,
  melee: meleeRules,
  armour: armourRules,
  throws: throwRules,
  impalement: impalementRules,
  toss: tossRules,
  bossFight: bossFightRules,
  difficulty: difficultyRules,
  party: partyRules,
  minions: catalogue(minionSchema, MINIONS, "Minions, by id. A new id adds one."),
  bosses: catalogue(bossSchema, BOSSES, "Bosses, by id. A new id adds one."),
});

export type Rules = z.output<typeof table>;

/** Every number of the game. */
export const rulesSchema = table.superRefine((rules, context) => {
  if (context.issues.length > 0) return;
  for (const { path, message } of findUnplayable(rules)) context.addIssue({ code: "custom", path, message });
});

export const defaultRules: Rules = rulesSchema.parse({});

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function overlay(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (!isTable(base) || !isTable(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [
    key,
    Object.hasOwn(base, key) ? overlay(base[key], value) : value,
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** The defaults with `changes` laid over them: tables merge by key and lists are replaced. Throws a `ZodError`. */
export function resolveRules(changes: unknown): Rules {
  return rulesSchema.parse(overlay(defaultRules, changes));
}
