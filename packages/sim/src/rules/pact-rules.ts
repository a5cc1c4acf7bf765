import { z } from "zod";
import { boardRules, bombRules, tumorRules, turnRules, weaknessRules } from "./board-rules.ts";
import { armourRules, fighterRules, meleeRules, movementRules, throwRules, tossRules } from "./combat-rules.ts";
import { bossFightRules, runRules } from "./enemy-rules.ts";
import { fallRules, roleRules } from "./party-rules.ts";
import { catalogue, changesTo, factor, flag, group, text, whole } from "./setting.ts";

export const handicapRules = group("What makes every fight harder, for pacts to change.", {
  damage: factor(1, 0.1, 10, "Multiplies the damage and costs of enemy attacks."),
  heart: factor(1, 0.1, 3, "Multiplies the boss's heart."),
  enrage: factor(1, 0.1, 1, "Multiplies the time until the enrage."),
  mazeTumors: whole(0, 0, 24, "tumors", "Diamond tumors that stand at random from the start."),
  lobbedOnly: flag(false, "Whether only a bomb that was lobbed hurts the heart."),
});

/** The rules that a pact can change. */
export const changeableRules = z.strictObject({
  handicaps: handicapRules,
  board: boardRules.unwrap().omit({ width: true, height: true }),
  turns: turnRules,
  bombs: bombRules,
  tumors: tumorRules,
  fighter: fighterRules,
  movement: movementRules,
  melee: meleeRules,
  armour: armourRules,
  throws: throwRules,
  toss: tossRules,
  bossFight: bossFightRules.unwrap().omit({ minWarningTicks: true, enrageGraceTicks: true }),
  weakness: weaknessRules,
  falls: fallRules,
  roles: roleRules,
  runs: runRules,
});

export const pactSchema = z.strictObject({
  name: text("Pact", 40, "The name that players see."),
  blurb: text("", 160, "One line on what it does."),
  heat: whole(1, 1, 9, "heat", "What it adds to a raid's heat. Boards rank by heat, then by time."),
  changes: changesTo(changeableRules, "The rules that it changes, under the same keys as the raid's."),
});

export const pactRules = catalogue(
  pactSchema,
  {},
  "Pacts, the handicaps that a party can choose, by id. A new id adds one.",
);
