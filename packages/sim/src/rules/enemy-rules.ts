import { z } from "zod";
import { attackSchema } from "./attack-rules.ts";
import { aspects } from "./combat-rules.ts";
import { ARENA_LOOKS, BOSS_LOOKS, DECORATION_KINDS, MINION_LOOKS } from "./looks.ts";
import {
  blocks,
  catalogue,
  choice,
  factor,
  flag,
  group,
  idSchema,
  list,
  number,
  share,
  speed,
  text,
  ticks,
  whole,
} from "./setting.ts";

const appearance = {
  picture: text("", 100, "In a pack, a PNG or WebP file that is drawn in place of its look."),
  hue: whole(0, -360, 360, "degrees", "Turns its colours around the colour wheel."),
  saturation: factor(1, 0, 3, "Multiplies the strength of its colours. 0 is grey."),
  brightness: factor(1, 0.2, 3, "Multiplies its brightness."),
};

export const minionSchema = z.strictObject({
  name: text("Minion", 40, "The name that players see."),
  look: choice(MINION_LOOKS, "How it is drawn."),
  ...appearance,
  width: blocks(0.8, 0.2, 0.9, "The side of its square footprint."),
  height: blocks(0.7, 0.2, 4, "Its height."),
  speed: speed(0.12, 0, 0.5, "How fast it walks."),
  keepAway: blocks(0, 0, 20, "It comes no nearer than this to its target."),
  stealsBombs: flag(false, "Whether it takes bombs off the floor. It drops its loot when it dies."),
  robsSatchels: flag(false, "Whether its hit takes a fighter's strongest bomb."),
  feedsBoss: flag(false, "Whether it carries its loot to the boss, whose heart that heals."),
  hatchTicks: ticks(0, 0, 6000, "Above 0 it is an egg, which hatches after this long. Only a bomb hurts a whole egg."),
  hatchesInto: text("", 24, "The minion that an egg becomes."),
  hatchHeal: number(0, 0, 99, "points", "What a hatching heals of the boss's heart, for each fighter."),
  health: number(40, 1, 600, "points", "Its health."),
  ...aspects(2, 10, 0.5),
  attack: attackSchema.prefault({}).meta({ description: "Its one attack." }),
});
export type MinionRules = z.output<typeof minionSchema>;

const tier = z.number().int().min(1).max(7);

const phaseSchema = z.strictObject({
  heartShare: share(1, "The phase begins when the heart falls to this share."),
  resistancePercent: whole(0, 0, 100, "percent", "Taken off bomb damage, except in a stagger."),
  adds: list(idSchema, [], 0, 12, "The attacks that this phase adds to those of the phases before it."),
  sowTiers: list(tier, [1], 1, 16, "Each sown tumor takes one of these tiers at random."),
  restTicks: ticks(16, 0, 600, "The pause between attacks."),
});

const place = {
  x: share(0.5, "From the left edge to the right."),
  z: share(0.5, "From the top edge to the bottom."),
};

export const bossSchema = z.strictObject({
  name: text("Boss", 40, "The name that players see."),
  blurb: text("", 160, "One line for the lobby."),
  look: choice(BOSS_LOOKS, "How it is drawn."),
  ...appearance,
  practice: flag(false, "A practice boss is unranked, never scales, keeps one weak colour, and cannot wipe a party."),
  width: blocks(1.8, 0.5, 5, "The side of its square footprint."),
  height: blocks(2.9, 1, 6, "Its height."),
  speed: speed(0.08, 0, 0.5, "How fast it walks."),
  heart: whole(38, 1, 999, "points", "Its heart, for each fighter."),
  health: number(620, 1, 4000, "points", "Its guard's health, for each fighter. The aspects are for each fighter too."),
  ...aspects(10, 300, 8),
  enrageTicks: ticks(4800, 20, 48_000, "When it enrages."),
  arena: group("Where it is fought.", {
    look: choice(ARENA_LOOKS, "How the arena is drawn."),
    tumors: list(
      z.strictObject({ ...place, tier: whole(1, 1, 7, "tier", "From 1, Grass, to 7, Diamond.") }),
      [],
      0,
      24,
      "Tumors that stand from the start. One that could not be sown there is left out.",
    ),
    decorations: list(
      z.strictObject({ ...place, kind: choice(DECORATION_KINDS, "What it is.") }),
      [],
      0,
      16,
      "Decorations. They block nothing.",
    ),
  }),
  phases: list(phaseSchema, [{}], 1, 6, "Its phases, in order."),
  attacks: catalogue(attackSchema, {}, "Its attacks, by id."),
});
export type BossRules = z.output<typeof bossSchema>;

export const bossFightRules = group("What all bosses share.", {
  staggerTicks: ticks(
    60,
    1,
    1200,
    "A boss with no guard stands still until the turn ends, which waits at least this long.",
  ),
  immuneTicks: ticks(20, 0, 600, "How long a boss that rises is immune to weapons."),
  riseKnockback: speed(0.9, 0, 1.5, "The push on fighters near a boss that rises."),
  riseRange: blocks(2.5, 0, 20, "How far from its body that push reaches."),
  wardResistancePercent: whole(100, 0, 100, "percent", "Bomb resistance from a new phase until the next stagger."),
  minWarningTicks: ticks(16, 1, 200, "No attack may warn for less."),
  jumpableHeight: blocks(0.3, 0.05, 2, "Feet above this clear an attack that can be jumped."),
  firstPhase: whole(1, 1, 6, "phase", "The phase that a boss begins in, with that phase's share of its heart."),
  openingTicks: ticks(60, 0, 1200, "The boss waits this long before its first attack."),
  chaseTicks: ticks(120, 1, 1200, "How long an enemy follows one fighter before it may choose another."),
  smashTicks: ticks(16, 1, 200, "The wait between blows at a tumor in the boss's way."),
  detourSteps: whole(2, 0, 48, "steps", "The boss walks around tumors if that is no more than this much longer."),
  standOffBlocks: blocks(0.6, 0, 8, "How near its body an enemy brings a fighter before it stops walking."),
  overrunBlocks: blocks(3, 0, 40, "How far past its target a charge runs."),
  dazeTicks: ticks(
    50,
    1,
    600,
    "How long a boss stands still after its charge crashes, which also strips its toughness.",
  ),
  drainedRestTicks: ticks(6, 0, 600, "Added to the pause of an enemy that has no soulfire."),
  botHeartShare: share(0.44, "The heart that a bot beside people adds, as a share of what a person adds."),
  maxMinions: whole(6, 0, 16, "minions", "Minions alive at once."),
  enrageDamageFactor: factor(1.5, 1, 10, "Multiplies enemy damage after the enrage."),
  enrageRestFactor: factor(0.5, 0, 1, "Multiplies the boss's pauses after the enrage."),
  enrageGraceTicks: ticks(600, 0, 6000, "The raid is lost this long after the enrage."),
});

export const runRules = group("Raids of several fights.", {
  healShare: share(0.5, "How much of the health that a fighter lacks is restored between fights."),
});

type Scaling = z.ZodPrefault<
  z.ZodObject<Record<"damage" | "heart" | "guard" | "rest", z.ZodDefault<z.ZodNumber>>, z.core.$strict>
>;

type Factors = [damage: number, heart: number, guard: number, rest: number];

function scaling(description: string, [damage, heart, guard, rest]: Factors): Scaling {
  return group(description, {
    damage: factor(damage, 0, 10, "Multiplies the damage and costs of enemy attacks."),
    heart: factor(heart, 0.01, 2, "Multiplies the boss's heart."),
    guard: factor(guard, 0.01, 2, "Multiplies the health of the boss's guard."),
    rest: factor(rest, 0, 10, "Multiplies the boss's pauses between attacks."),
  });
}

export const difficultyRules = group("How each difficulty scales a boss.", {
  easy: scaling("For a first raid.", [0.45, 0.55, 0.7, 1.3]),
  normal: scaling("The game as tuned.", [1, 1, 1, 1]),
  hard: scaling("For parties that win on normal.", [1.5, 1.8, 1.5, 0.4]),
});

export const partyRules = group(
  "How the size of the party scales a boss, on top of its gauges being for each fighter.",
  {
    one: scaling("Alone, with nobody to revive or to draw attacks.", [1.53, 1, 1, 1]),
    two: scaling("Two fighters.", [2.2, 0.87, 1, 0.8]),
    three: scaling("Three fighters.", [2.4, 0.68, 1, 0.65]),
    four: scaling("Four fighters.", [3.7, 0.58, 1, 0.5]),
  },
);
