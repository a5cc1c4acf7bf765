import type { FighterStats, Raid } from "./state.ts";
import { type Difficulty, type Outcome, WEAPONS, type Weapon } from "./view.ts";

export interface FighterResult extends FighterStats {
  weapon: Weapon;
}

export interface RaidResult {
  outcome: Outcome;
  ticks: number;
  bossId: string;
  difficulty: Difficulty;
  /** By seat, in whole numbers. */
  fighters: FighterResult[];
}

export function raidResult({ outcome, tick, bossId, difficulty, fighters }: Raid): RaidResult {
  return {
    outcome,
    ticks: tick,
    bossId,
    difficulty,
    fighters: fighters.map(({ weapon, stats }) => ({
      weapon: WEAPONS[weapon],
      ...stats,
      guardDamage: Math.round(stats.guardDamage),
    })),
  };
}
