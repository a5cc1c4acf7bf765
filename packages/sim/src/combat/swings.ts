import { roundMilli, type Vector } from "../math/numbers.ts";
import { WEAPONS } from "../rules/kit.ts";
import type { Rules } from "../rules/rules.ts";
import { Swing, TICK_MS } from "../state/codes.ts";

/** The figures of the five swings. */

const SWING_NAMES = ["basic1", "basic2", "basic3", "neutralAir", "downAir"] as const;

/** Where the tip starts, as shares of half the box's width (to the right) and height. It ends at the opposite point. */
export const SWEEP_STARTS: Record<Swing, { right: number; up: number }> = {
  [Swing.Basic1]: { right: 1, up: 0 },
  [Swing.Basic2]: { right: -1, up: 0 },
  [Swing.Basic3]: { right: 1, up: 1 },
  [Swing.NeutralAir]: { right: -1, up: -1 },
  [Swing.DownAir]: { right: 0, up: 1 },
};

export function swingShape(swing: Swing, rules: Rules): { reach: number; width: number; height: number } {
  return swing === Swing.DownAir ? rules.melee.downAirBox : rules.melee.basicBox;
}

export function castTicks(combo: number, rules: Rules): number {
  const { castMinTicks, castMaxTicks, castReductionTicks, comboCap } = rules.melee;
  return Math.max(castMinTicks, roundMilli(castMaxTicks - castReductionTicks * Math.min(combo, comboCap)));
}

/** How long a weapon executes. */
export function swingTicks(weapon: number, rules: Rules): number {
  return Math.max(1, Math.round((rules.melee.durationMs * rules.melee[WEAPONS[weapon]].attackSpeed) / TICK_MS));
}

export function swingDamage(swing: Swing, weapon: number, combo: number, rules: Rules): number {
  const { melee } = rules;
  const comboFactor = 1 + melee.comboDamageShare * Math.min(combo, melee.comboCap);
  const multiplier = melee[WEAPONS[weapon]].typeMultiplier * melee.rangeMultipliers[SWING_NAMES[swing]];
  return roundMilli(melee.baseDamage * multiplier * comboFactor);
}

export function isDownAir({ x, y, z }: Vector, rules: Rules): boolean {
  const speed = Math.sqrt(x * x + y * y + z * z);
  return speed > 0 && y / speed < rules.melee.downAirThreshold;
}
