import { z } from "zod";
import { boardRules, bombRules, tumorRules, weaknessRules } from "./board-rules.ts";
import { armourRules, fighterRules, meleeRules, movementRules, throwRules, tossRules } from "./combat-rules.ts";
import { DIFFICULTIES } from "./difficulties.ts";
import { ROLES } from "./kit.ts";
import { roleRules } from "./party-rules.ts";
import { RELIC_EFFECTS } from "./relic-ids.ts";
import { type Changes, catalogue, changesTo, choice, flag, number, text, ticks } from "./setting.ts";

/** The rules that can differ by fighter. Systems read these through `rulesOf`. */
const ownRules = z.strictObject({
  board: boardRules
    .unwrap()
    .pick({ swapReachSteps: true, setUps: true, restoreShare: true, cascadeRestoreShare: true }),
  bombs: bombRules.unwrap().pick({
    sizes: true,
    fuseTurns: true,
    minionFactor: true,
    satchelSize: true,
    lobRangeTiles: true,
    lobIntervalTicks: true,
  }),
  tumors: tumorRules.unwrap().pick({ specialWeaponDamage: true, refundSoulfire: true }),
  fighter: fighterRules.unwrap().omit({ width: true, height: true }),
  movement: movementRules.unwrap().omit({ graceSteps: true }),
  melee: meleeRules.unwrap().omit({ rewindTicks: true, exemptKinds: true }),
  armour: armourRules,
  throws: throwRules,
  toss: tossRules,
  weakness: weaknessRules.unwrap().pick({ bombFactor: true, guardShare: true }),
  roles: roleRules,
});

export type FighterChanges = Changes<z.output<typeof ownRules>>;

const relicSchema = z.strictObject({
  name: text("Relic", 40, "The name that players see."),
  blurb: text("", 160, "One line on what it does. {amount} stands for its amount, and {rest} for its rest in seconds."),
  effect: choice(RELIC_EFFECTS, "The stock relic whose behaviour and icon it has."),
  amount: number(1, 0.1, 99, "points", "The figure of its effect."),
  restTicks: ticks(0, 0, 60_000, "The wait before its effect acts again. It ends with the fight."),
  offered: flag(true, "Whether drafts offer it."),
  role: choice(["any", ...ROLES], "The only role that it is offered to."),
  from: choice(DIFFICULTIES, "The lowest difficulty on which it is offered."),
  changes: changesTo(ownRules, "The rules that differ for its holder, under the same keys as the raid's."),
});

export const relicRules = catalogue(relicSchema, {}, "Relics, by id. A new id adds one.");
