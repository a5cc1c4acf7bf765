import type { Difficulty } from "../rules/difficulties.ts";
import { WEAPONS, type Weapon } from "../rules/kit.ts";
import { heatOf } from "../rules/pacts.ts";
import { Outcome } from "../state/codes.ts";
import type { FighterStats } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import { isDrafting, type Mode, modeOf } from "../state/view.ts";
import { raidBossIds } from "./setup.ts";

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
  /** `ticks` without the drafts. This is the raid's time. */
  fightTicks: number;
  mode: Mode;
  pacts: string[];
  heat: number;
  /** The date of a daily raid, or empty. */
  daily: string;
}

export function raidResult(raid: Raid): RaidResult {
  const { outcome, tick, difficulty, fighters, startTicks, wonTicks } = raid;
  const { pacts = [], daily = "" } = raid.setup;
  const bossIds = raidBossIds(raid);
  return {
    outcome,
    ticks: tick,
    bossId: bossIds[0],
    difficulty,
    fighters: fighters.map(({ weapon, stats }) => ({
      weapon: WEAPONS[weapon],
      ...stats,
      guardDamage: Math.round(stats.guardDamage),
    })),
    fights: (isDrafting(raid) ? wonTicks : [...wonTicks, tick]).map((endTick, fight) => ({
      bossId: bossIds[fight],
      outcome: fight < wonTicks.length ? Outcome.Victory : outcome,
      ticks: endTick - (startTicks[fight] ?? wonTicks[fight - 1] ?? 0),
    })),
    fightTicks: tick - raid.draftTicks,
    mode: modeOf(raid),
    pacts,
    heat: heatOf(raid.rules, pacts),
    daily,
  };
}
