import { tilesFromBody } from "../board/footprint.ts";
import { tileX, tileZ } from "../board/tiles.ts";
import { clamp } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { BossState } from "../state/codes.ts";
import type { BoardView, RaidView } from "../state/view.ts";

export function bombDamageRange(matchSize: number, rules: Rules): { min: number; max: number } | undefined {
  const size = rules.bombs.sizes.findLast((row) => row.matchSize <= matchSize);
  return size && { min: size.min, max: size.max };
}

/** The damage map's value at a Manhattan distance, for anything but the boss. */
export function blastDamage(damage: number, distance: number, rules: Rules): number {
  const { radiusTiles, fullRadiusTiles, outerShare, outerMinimum } = rules.bombs;
  if (damage <= 0 || distance > radiusTiles) return 0;
  return distance <= fullRadiusTiles ? damage : Math.max(outerMinimum, Math.floor(damage * outerShare));
}

export interface BossBlast {
  damage: number;
  distance: number;
  hp: number;
  maxHp: number;
  resistancePercent: number;
}

/** What gets past distance and resistance, before the heart's own limits. */
export function resistedDamage({ damage, distance, resistancePercent }: BossBlast, rules: Rules): number {
  const { radiusTiles, fullRadiusTiles, outerShare } = rules.bombs;
  if (damage <= 0 || distance > radiusTiles) return 0;
  const arriving = distance <= fullRadiusTiles ? damage : Math.floor(damage * outerShare);
  return Math.floor((arriving * (100 - clamp(resistancePercent, 0, 100))) / 100);
}

export function bossBombDamage(blast: BossBlast, rules: Rules): number {
  const { hp, maxHp } = blast;
  if (hp <= 0) return 0;
  const spared = rules.bombs.oneShotProtection && hp >= Math.max(1, maxHp);
  return Math.min(resistedDamage(blast, rules), spared ? hp - 1 : hp);
}

export function bossResistance({ boss, bossId }: RaidView, rules: Rules): number {
  if (boss.state === BossState.Staggered) return 0;
  return boss.warded
    ? rules.bossFight.wardResistancePercent
    : rules.bosses[bossId].phases[boss.phase].resistancePercent;
}

export function blastOnBoss(view: RaidView, tile: number, damage: number, rules: Rules): BossBlast {
  const { boss } = view;
  return {
    damage,
    distance: tilesFromBody(view.board, tile, boss, rules.bosses[view.bossId].width),
    hp: boss.heart,
    maxHp: boss.maxHeart,
    resistancePercent: bossResistance(view, rules),
  };
}

/** What a bomb on this tile would take from the heart if it exploded now. */
export function heartDamageAt(view: RaidView, tile: number, damage: number, rules: Rules): number {
  return bossBombDamage(blastOnBoss(view, tile, damage, rules), rules);
}

/** The tiles that a blast covers, in reading order. */
export function blastTiles(board: BoardView, tile: number, rules: Rules): { tile: number; distance: number }[] {
  const radius = rules.bombs.radiusTiles;
  const column = tileX(board, tile);
  const row = tileZ(board, tile);
  const covered: { tile: number; distance: number }[] = [];
  for (let z = Math.max(0, row - radius); z <= Math.min(board.height - 1, row + radius); z++) {
    for (let x = Math.max(0, column - radius); x <= Math.min(board.width - 1, column + radius); x++) {
      const distance = Math.abs(x - column) + Math.abs(z - row);
      if (distance <= radius) covered.push({ tile: z * board.width + x, distance });
    }
  }
  return covered;
}
