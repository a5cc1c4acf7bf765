import type { Rules } from "../rules/rules.ts";
import type { Hit } from "../state/entities.ts";
import type { FighterView, RaidView } from "../state/view.ts";

export function thrownDamage(speed: number, rules: Rules): number {
  const { baseDamage, velocityMultiplier, swordMultiplier } = rules.throws;
  return baseDamage + speed * velocityMultiplier * swordMultiplier;
}

export function thrownHit(speed: number, { shards, toughness, soulfire }: Omit<Hit, "damage">, rules: Rules): Hit {
  return { damage: thrownDamage(speed, rules), shards, toughness, soulfire };
}

/** How far a fighter's throw has charged, from 0 to 1. */
export function chargeShare(view: RaidView, fighter: FighterView, rules: Rules): number {
  return fighter.chargeTick === 0 ? 0 : Math.min(1, (view.tick - fighter.chargeTick) / rules.throws.chargeTicks);
}
