import { tileMiddle } from "../board/tiles.ts";
import { knockBack } from "../combat/movement.ts";
import { pressure } from "../combat/party.ts";
import { strike } from "../combat/wounds.ts";
import type { Point } from "../math/numbers.ts";
import type { AttackWith } from "../rules/attack-rules.ts";
import { BOSS_ID, type DefeatCause, Threat } from "../state/codes.ts";
import type { Fighter, Hit, Warning } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import type { Raid } from "../state/state.ts";
import { damageTumor } from "../tumors/layers.ts";
import { isEnraged } from "./boss-states.ts";
import { rob } from "./thieves.ts";
import { distanceAlong, warningCovers } from "./warning-shapes.ts";

/** The harm that a warning can do, for the patterns to use. */

type Blow = AttackWith<keyof Hit | "knockback">;

/** An attack's hit, scaled for the difficulty, the party, the fight and the enrage. */
export function hitOf(raid: Raid, { damage, shards, toughness, soulfire }: Hit): Hit {
  const enrage = isEnraged(raid) ? raid.rules.bossFight.enrageDamageFactor : 1;
  const scale = pressure(raid, "damage") * enrage * raid.roster.scale.damage;
  return { damage: damage * scale, shards: shards * scale, toughness: toughness * scale, soulfire };
}

export function isCaught(raid: Raid, warning: Warning, fighter: Fighter): boolean {
  if (fighter.downed || warning.hitSeats & (1 << fighter.seat)) return false;
  if (warning.jumpable && fighter.y > raid.rules.bossFight.jumpableHeight) return false;
  if (!warningCovers(warning, fighter.x, fighter.z, raid.tick)) return false;
  if (warning.threat !== Threat.Charge) return true;
  const ahead = distanceAlong(warning, fighter.x, fighter.z) - distanceAlong(warning, raid.boss.x, raid.boss.z);
  // A square that runs diagonally leads with its corner.
  return ahead >= -warning.width / 2 && ahead <= (warning.width / 2) * Math.SQRT2;
}

/** Hits the fighters in a warning and pushes them away from a point. Shapes of one attack hit a fighter once in all. */
export function hitFighters(raid: Raid, warning: Warning, attack: Blow, from: Point = warning): void {
  for (const fighter of raid.fighters) {
    if (!isCaught(raid, warning, fighter)) continue;
    for (const other of raid.warnings) {
      if (other.source === warning.source && other.startTick === warning.startTick) other.hitSeats |= 1 << fighter.seat;
    }
    if (strike(raid, fighter, hitOf(raid, attack), warning.source, HitCause.Enemy)) {
      knockBack(fighter, from, attack.knockback);
      rob(raid, warning.source, fighter);
    }
  }
}

/** Hits some fighters wherever they stand, for a mark or a signature that was not answered. */
export function punish(raid: Raid, fighters: Fighter[], attack: Hit, blame: DefeatCause): void {
  for (const fighter of fighters) strike(raid, fighter, hitOf(raid, attack), BOSS_ID, HitCause.Enemy, blame);
}

export function smashTumor(raid: Raid, tile: number): void {
  damageTumor(raid, tile, raid.rules.tumors.bossAttackDamage, "boss-attack", BOSS_ID);
}

/** Hits the fighters in a warning, and the tumors under it if the attack is a boss's that breaks them. */
export function hitArea(raid: Raid, warning: Warning, attack: Blow & AttackWith<"breaksTumors">, from?: Point): void {
  hitFighters(raid, warning, attack, from);
  if (!attack.breaksTumors || warning.source !== BOSS_ID) return;
  for (let tile = 0; tile < raid.board.tiers.length; tile++) {
    const { x, z } = tileMiddle(raid.board, tile);
    if (warningCovers(warning, x, z, raid.tick)) smashTumor(raid, tile);
  }
}
