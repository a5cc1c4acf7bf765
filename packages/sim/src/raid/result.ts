import { WEAPONS, type Weapon } from "../content/weapons.ts";
import type { FighterStats, Raid } from "../state/state.ts";
import { type Difficulty, Outcome } from "../state/view.ts";
import { bossIdsOf } from "./setup.ts";

export interface FighterResult extends FighterStats {
  weapon: Weapon;
}

export interface FightResult {
  bossId: string;
  outcome: Outcome;
  ticks: number;
}

export interface RaidResult {
  outcome: Outcome;
  ticks: number;
  /** The first fight's. */
  bossId: string;
  difficulty: Difficulty;
  /** By seat, in whole numbers, over all fights. */
  fighters: FighterResult[];
  /** The fights that were begun. */
  fights: FightResult[];
}

export function raidResult({ outcome, tick, setup, difficulty, fighters, wonTicks }: Raid): RaidResult {
  return {
    outcome,
    ticks: tick,
    bossId: setup.bossId,
    difficulty,
    fighters: fighters.map(({ weapon, stats }) => ({
      weapon: WEAPONS[weapon],
      ...stats,
      guardDamage: Math.round(stats.guardDamage),
    })),
    fights: [...wonTicks, tick].map((endTick, fight) => ({
      bossId: bossIdsOf(setup)[fight],
      outcome: fight < wonTicks.length ? Outcome.Victory : outcome,
      ticks: endTick - (wonTicks[fight - 1] ?? 0),
    })),
  };
}
