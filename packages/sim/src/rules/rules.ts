import { z } from "zod";
import { BOSSES } from "../content/bosses.ts";
import { MINIONS } from "../content/minions.ts";
import { boardRules, bombRules, tumorRules, turnRules, weaknessRules } from "./board-rules.ts";
import {
  armourRules,
  fighterRules,
  impalementRules,
  meleeRules,
  movementRules,
  throwRules,
  tossRules,
} from "./combat-rules.ts";
import { bossFightRules, bossSchema, difficultyRules, minionSchema, partyRules, runRules } from "./enemy-rules.ts";
import { dailyRules, gauntletRules } from "./mode-rules.ts";
import { handicapRules, pactRules } from "./pact-rules.ts";
import { fallRules, roleRules } from "./party-rules.ts";
import { findUnplayable } from "./playable.ts";
import { relicRules } from "./relic-rules.ts";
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
  weakness: weaknessRules,
  falls: fallRules,
  roles: roleRules,
  runs: runRules,
  gauntlet: gauntletRules,
  daily: dailyRules,
  handicaps: handicapRules,
  relics: relicRules,
  pacts: pactRules,
  minions: catalogue(minionSchema, MINIONS, "Minions, by id. A new id adds one."),
  bosses: catalogue(bossSchema, BOSSES, "Bosses, by id. A new id adds one."),
});

export type Rules = z.output<typeof table>;

/** Every number of the game. */
export const rulesSchema = table.superRefine((rules, context) => {
  if (context.issues.length > 0) return;
  for (const { path, message } of findUnplayable(rules)) context.addIssue({ code: "custom", path, message });
});
