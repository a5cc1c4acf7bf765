import { z } from "zod";
import { RELIC_DEFINITIONS } from "../content/relics.ts";
import { boardRules, bombRules, tumorRules, weaknessRules } from "./board-rules.ts";
import { armourRules, fighterRules, meleeRules, movementRules, throwRules, tossRules } from "./combat-rules.ts";
import { roleRules } from "./party-rules.ts";
import { bare, catalogue, text } from "./setting.ts";

/** The rules that can differ by fighter. Systems read these through `rulesOf`. */
const ownRules = z.strictObject({
  board: boardRules.unwrap().pick({ swapReachSteps: true, restoreShare: true, cascadeRestoreShare: true }),
  bombs: bombRules.unwrap().pick({
    sizes: true,
    fuseTurns: true,
    fighterFactor: true,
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
  weakness: weaknessRules.unwrap().pick({ bonus: true, staggerBonus: true, maxDamage: true }),
  roles: roleRules.unwrap().omit({ enabled: true }),
});

type Changes<Value> = Value extends unknown[] ? Value : { [Key in keyof Value]?: Changes<Value[Key]> };
export type FighterChanges = Changes<z.output<typeof ownRules>>;

/** The same settings, but one that is left out stays out instead of taking its default. */
function withoutDefaults(setting: z.ZodType): z.ZodType {
  const type = bare(setting);
  const { description, unit } = setting.meta() ?? {};
  if (!(type instanceof z.ZodObject)) return type.meta({ description, unit });
  const shape = Object.entries(type.shape).map(([key, child]) => [key, withoutDefaults(child).optional()]);
  return z.strictObject(Object.fromEntries(shape)).meta({ description });
}

const relicSchema = z.strictObject({
  name: text("Relic", 40, "The name that players see."),
  blurb: text("", 160, "One line on what it does."),
  changes: (withoutDefaults(ownRules) as z.ZodType<FighterChanges, FighterChanges>)
    .prefault({})
    .meta({ description: "The rules that differ for its holder, under the same keys as the raid's." }),
});

export const relicRules = catalogue(
  relicSchema,
  Object.fromEntries(Object.entries(RELIC_DEFINITIONS).map(([id, { hooks: _hooks, ...settings }]) => [id, settings])),
  "Relics, by id. A new id adds one.",
);
