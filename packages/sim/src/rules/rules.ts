import { z } from "zod";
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
import { journeyRules } from "./journey-rules.ts";
import { dailyRules, gauntletRules } from "./mode-rules.ts";
import { handicapRules, pactRules } from "./pact-rules.ts";
import { fallRules, roleRules } from "./party-rules.ts";
import { relicRules } from "./relic-rules.ts";
import { catalogue } from "./setting.ts";

/** Every setting. Its catalogues are empty: `rulesSchema` adds the stock content. */
export const rulesTable = z.strictObject({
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
  journey: journeyRules,
  minions: catalogue(minionSchema, {}, "Minions, by id. A new id adds one."),
  bosses: catalogue(bossSchema, {}, "Bosses, by id. A new id adds one."),
});

export type Rules = z.output<typeof rulesTable>;
