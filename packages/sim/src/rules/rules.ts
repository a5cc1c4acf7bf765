import { z } from "zod";
import { BOSSES } from "../content/bosses.ts";
import { CLASSIC_BOSSES, CLASSIC_MINIONS } from "../content/classic.ts";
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
import { added, catalogue, choice, retuned } from "./setting.ts";

/** `current` is today's game. `classic` is release 1's, with every later mechanic turned off. */
export const RULESETS = ["current", "classic"] as const;
export type Ruleset = (typeof RULESETS)[number];

const table = z.strictObject({
  ruleset: added(
    choice(RULESETS, "Whose defaults the other rules start from: today's game, or release 1's."),
    "classic",
  ),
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
  weakness: added(weaknessRules),
  falls: added(fallRules),
  roles: added(roleRules),
  runs: added(runRules),
  gauntlet: added(gauntletRules),
  daily: added(dailyRules),
  handicaps: added(handicapRules),
  relics: added(relicRules, {}),
  pacts: added(pactRules, {}),
  minions: retuned(catalogue(minionSchema, MINIONS, "Minions, by id. A new id adds one."), CLASSIC_MINIONS),
  bosses: retuned(catalogue(bossSchema, BOSSES, "Bosses, by id. A new id adds one."), CLASSIC_BOSSES),
});

export type Rules = z.output<typeof table>;

/** Every number of the game. */
export const rulesSchema = table.superRefine((rules, context) => {
  if (context.issues.length > 0) return;
  for (const { path, message } of findUnplayable(rules)) context.addIssue({ code: "custom", path, message });
});
