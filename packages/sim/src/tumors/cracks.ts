import type { Rules } from "../rules/rules.ts";

/** Which crack overlay a layer shows, from 0 for none. */
export function crackStage(tier: number, hp: number, rules: Rules): number {
  const { maxHp, topStage } = rules.tumors.tiers[tier - 1];
  return Math.max(0, Math.min(topStage, Math.floor(((maxHp - hp) * (topStage + 1)) / maxHp)));
}
