import { z } from "zod";
import { DECORATION_KINDS, HEADLESS_LOOKS } from "./looks.ts";
import { blocks, factor, flag, group, idSchema, list, number, points, share, speed, ticks, whole } from "./setting.ts";

type Group<Key extends string> = z.ZodPrefault<z.ZodObject<Record<Key, z.ZodDefault<z.ZodNumber>>, z.core.$strict>>;
type AspectGroup = Group<"max" | "regenTicks" | "regenAmount">;

function aspect(description: string, max: number, regenTicks: number, regenAmount: number): AspectGroup {
  return group(description, {
    max: points(max, 600, "The starting and highest value."),
    regenTicks: ticks(regenTicks, 1, 1200, "The period of its regeneration."),
    regenAmount: points(regenAmount, 600, "What each period restores."),
  });
}

/** Every creature has the same four aspects; only the defaults differ. */
export function aspects(
  shards: number,
  toughness: number,
  toughnessRegen: number,
): Record<"shards" | "toughness" | "soulfire" | "form", AspectGroup> {
  return {
    shards: aspect("The first layer of armour.", shards, 50, 1),
    toughness: aspect("The second layer of armour.", toughness, 20, toughnessRegen),
    soulfire: aspect("Pays for a fighter's throws. An enemy with none attacks less often.", 100, 5, 0.2),
    form: aspect("Pays for leaps and tosses.", 10, 60, 1),
  };
}

function costs(shards: number, toughness: number, soulfire: number): Group<"shards" | "toughness" | "soulfire"> {
  return group("What a hit takes from its target's aspects.", {
    shards: points(shards, 600, "Shards. What the target lacks falls on its toughness."),
    toughness: points(toughness, 600, "Toughness."),
    soulfire: points(soulfire, 600, "Soulfire."),
  });
}

function hitbox(
  description: string,
  reach: number,
  width: number,
  height: number,
): Group<"reach" | "width" | "height"> {
  return group(description, {
    reach: blocks(reach, 0.1, 8, "From the eye, along the aim."),
    width: blocks(width, 0.1, 8, "Across the aim."),
    height: blocks(height, 0.1, 8, "From bottom to top."),
  });
}

type WeaponGroup = Group<"attackSpeed" | "typeMultiplier">;

function weapon(description: string, attackSpeed: number, typeMultiplier: number): WeaponGroup {
  return group(description, {
    attackSpeed: factor(attackSpeed, 0.2, 5, "Multiplies the time that a swing takes."),
    typeMultiplier: factor(typeMultiplier, 0, 10, "Multiplies a swing's damage."),
  });
}

export const fighterRules = group("A fighter's body and profile.", {
  health: number(100, 1, 600, "points", "Starting and highest health. It does not regenerate."),
  ...aspects(10, 20, 0.5),
  width: blocks(0.6, 0.2, 0.9, "The side of the square footprint."),
  height: blocks(1.8, 0.5, 4, "From feet to crown."),
  eyeHeight: blocks(1.62, 0.2, 4, "Where swings and throws start."),
  reviveRange: blocks(1.5, 0.5, 8, "How near a teammate must stay to revive."),
  reviveTicks: ticks(60, 1, 1200, "How long a revive takes."),
  reviveShare: number(0.4, 0.01, 1, "share", "Health after a revive."),
  reviveGraceTicks: ticks(30, 0, 200, "How long nothing hurts a revived fighter."),
  loneRises: whole(1, 0, 9, "times", "How often a party of one rises unaided."),
});

export const movementRules = group("Walking, jumping and dashing. Each input is one step.", {
  walkSpeed: speed(0.215, 0.05, 0.5, "On the floor and in the air."),
  jumpSpeed: speed(0.41, 0.1, 1, "Upward, at the start of a jump. The default rises about 1.25 blocks."),
  gravity: number(0.08, 0.01, 0.5, "blocks a tick²", "Pull on fighters."),
  pushKeptShare: number(0.7, 0, 0.95, "share", "What is left of a dash or knock-back after each step."),
  dashSpeed: speed(0.65, 0.1, 1.5, "Added to walking at the start of a dash."),
  dashIntervalSteps: whole(10, 1, 200, "steps", "The wait between two dashes."),
  dashForm: whole(2, 0, 600, "points", "The form that a dash costs."),
  graceSteps: whole(6, 1, 20, "steps", "Late inputs that may catch up. Past this, idle steps stand in for them."),
});

export const meleeRules = group("Swings.", {
  baseDamage: points(20, 600, "Before the weapon's and the swing's multipliers."),
  rangeMultipliers: group("Each swing's multiplier.", {
    basic1: factor(1.4, 0, 10, "The first swing of a combo."),
    basic2: factor(1.4, 0, 10, "The second."),
    basic3: factor(1.4, 0, 10, "The third."),
    neutralAir: factor(1.3, 0, 10, "In the air."),
    downAir: factor(1.2, 0, 10, "Falling steeply."),
  }),
  costs: costs(1, 15, 6),
  sword: weapon("The quick weapon.", 1, 1),
  axe: weapon("The heavy weapon.", 1.2, 1.1),
  castMinTicks: number(1, 1, 40, "ticks", "The shortest cast."),
  castMaxTicks: number(3, 1, 40, "ticks", "The cast that opens a combo."),
  castReductionTicks: number(0.2, 0, 10, "ticks", "Taken off the cast for each step of the combo."),
  comboCap: whole(5, 0, 255, "swings", "The combo stops speeding casts and adding damage here."),
  comboWindowTicks: ticks(3, 0, 100, "A press this soon after recovery keeps the combo."),
  comboDamageShare: share(0, "Extra damage for each step of the combo."),
  durationMs: whole(500, 100, 2500, "ms", "Executing lasts this long, times the weapon's attack speed."),
  iterations: whole(5, 1, 20, "tests", "Hit tests in a swing, evenly spaced from its start."),
  recoverTicks: ticks(5, 1, 100, "The pause after a swing."),
  rehitTicks: ticks(5, 1, 100, "The wait before one fighter can hit the same target again."),
  basicBox: hitbox("The box of basic and neutral air swings.", 1.5, 1.5, 1.5),
  downAirBox: hitbox("The box of a down air.", 1.6, 1.4, 2.5),
  secantRadius: blocks(0.4, 0.05, 2, "The radius of the spheres along the blade, and the most that they are apart."),
  downAirThreshold: number(
    -0.85,
    -1,
    0,
    "cosine",
    "An air swing is a down air when the unit velocity's y is below this.",
  ),
  bounceSpeed: speed(0.41, 0, 1, "Upward, after a down air hits."),
  rewindTicks: ticks(10, 0, 20, "How far back swings and dodges are judged against what their player saw."),
  exemptKinds: list(
    z.enum(DECORATION_KINDS),
    [...DECORATION_KINDS],
    0,
    8,
    "Decorations that nothing damages or impales.",
  ),
});

export const armourRules = group("How shards and toughness absorb a hit.", {
  overflowShare: share(0, "How much of the toughness cost that a target cannot pay goes on to its health."),
});

export const throwRules = group("Thrown weapons.", {
  baseDamage: points(12, 600, "Damage at no speed."),
  velocityMultiplier: factor(1.5, 0, 100, "Damage for each block a tick of speed at impact."),
  swordMultiplier: factor(1, 0, 100, "Multiplies the speed's part of the damage."),
  weaponCosts: costs(2, 75, 50),
  minSpeed: speed(1, 0.2, 6, "An uncharged throw."),
  maxSpeed: speed(3, 0.2, 6, "A fully charged throw."),
  chargeTicks: ticks(12, 1, 200, "How long a full charge takes."),
  gravity: number(0.03, 0.005, 0.5, "blocks a tick²", "Pull on items in flight."),
  speedKeptShare: number(0.99, 0.5, 1, "share", "What is left of an item's speed after each tick."),
  itemRadius: blocks(0.2, 0, 1, "How near an item must pass to strike a creature."),
  soulfire: points(25, 600, "The soulfire that throwing a weapon costs."),
  returnTicks: ticks(20, 1, 1200, "How long a thrown weapon is away."),
});

export const impalementRules = group("Items that stick in their victims.", {
  minSpeed: speed(1.5, 0, 10, "An item at least this fast impales."),
  damage: points(2, 600, "Health that each item takes every period, past armour."),
  damageTicks: ticks(10, 1, 200, "That period."),
  maxItems: whole(3, 1, 8, "items", "Items in one victim. One more replaces the oldest."),
  headZoneShare: share(0.8, "An item above this share of the victim's height turns the victim to face it."),
  headExemptLooks: list(idSchema, HEADLESS_LOOKS, 0, 16, "The looks of enemies that have no head to turn."),
  pinCheckTicks: ticks(2, 1, 40, "The period of pin checks."),
  pinChecks: whole(50, 1, 600, "checks", "An item is removed after this many."),
  pinDepth: blocks(0.5, 0, 3, "How far an item reaches beyond its victim's body."),
  pinResistTicks: ticks(200, 0, 2400, "How long a boss or fighter resists pins after one ends."),
  pullRange: blocks(0.9, 0, 4, "How near a teammate must come to pull items out."),
});

export const tossRules = group("Grabbing a minion and flinging it.", {
  costs: costs(2, 30, 5),
  range: blocks(1.5, 0.5, 8, "How near the minion must be."),
  speed: speed(1.6, 0.2, 4, "How fast it flies."),
  flightTicks: ticks(15, 1, 100, "How long it has to strike something."),
  stunTicks: ticks(40, 0, 600, "How long a tossed minion lies still afterwards."),
  interrupts: flag(true, "Whether a minion that strikes the boss cancels its wind-up."),
  form: points(3, 600, "The form that a toss costs."),
});
