import { manhattan, tileAt } from "../board/tiles.ts";
import { exposedEnemies, pierce } from "../combat/wounds.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import type { Point } from "../math/numbers.ts";
import { randomWhole } from "../math/random.ts";
import { type Bomb, isMinion } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import { nextId, type Raid, removeWhere, rulesOf } from "../state/state.ts";
import { isWholeEgg } from "../state/view.ts";
import { damageTumor } from "../tumors/layers.ts";
import { blastDamage, blastTiles, bombDamageRange } from "./damage.ts";
import { crackEgg } from "./eggs.ts";
import { woundHeart } from "./heart.ts";

/** Puts a bomb with a fresh fuse on the floor, if there is room for one. */
export function placeBomb(raid: Raid, tile: number, damage: number, owner: number): Bomb | undefined {
  const { fuseTurns, maxOnFloor } = rulesOf(raid, owner).bombs;
  if (raid.bombs.length >= maxOnFloor) return undefined;
  const bomb = blank(FIELDS.bombs, { id: nextId(raid), tile, damage, fuseTurns, owner });
  raid.bombs.push(bomb);
  return bomb;
}

/** Returns whether there was room for it. */
export function dropBomb(raid: Raid, tile: number, damage: number, owner: number): boolean {
  const bomb = raid.board.tiers[tile] === 0 ? placeBomb(raid, tile, damage, owner) : undefined;
  if (!bomb) return false;
  raid.events.push({ kind: "bombMade", bomb: bomb.id, tile, damage });
  trigger(raid, owner, "onBombMade", bomb);
  return true;
}

export function makeBomb(raid: Raid, matchSize: number, tile: number, owner: number, factor: number): void {
  const range = bombDamageRange(matchSize, rulesOf(raid, owner));
  if (range) dropBomb(raid, tile, factor * randomWhole(raid.random, range.min, range.max), owner);
}

/** A blast hurts enemies and tumors, and never a fighter. */
export function explode(raid: Raid, bomb: Bomb): void {
  const { board, rules } = raid;
  const damageAt = ({ x, z }: Point): number =>
    blastDamage(bomb.damage, manhattan(board, bomb.tile, tileAt(board, x, z)), rules);
  raid.events.push({ kind: "blast", tile: bomb.tile, damage: bomb.damage });
  for (const { tile, distance } of blastTiles(board, bomb.tile, rules)) {
    damageTumor(raid, tile, blastDamage(bomb.damage, distance, rules), "bomb", bomb.owner);
  }
  for (const enemy of exposedEnemies(raid)) {
    if (isMinion(enemy) && isWholeEgg(enemy, raid.roster.minions[enemy.kind])) crackEgg(raid, enemy, bomb);
    else if (enemy !== raid.boss)
      pierce(raid, enemy, damageAt(enemy) * rulesOf(raid, bomb.owner).bombs.minionFactor, bomb.owner, HitCause.Blast);
  }
  woundHeart(raid, bomb);
  trigger(raid, bomb.owner, "onBlast", bomb);
}

/** Counts every fuse down by a turn. Those that run out explode oldest first. */
export function tickBombs(raid: Raid): void {
  for (const bomb of raid.bombs) bomb.fuseTurns--;
  const due = raid.bombs.filter((bomb) => bomb.fuseTurns <= 0);
  removeWhere(raid.bombs, (bomb) => bomb.fuseTurns <= 0);
  for (const bomb of due) explode(raid, bomb);
}
