import { knockBack } from "../combat/movement.ts";
import { pressure } from "../combat/party.ts";
import { rewind } from "../combat/rewind.ts";
import { strike } from "../combat/wounds.ts";
import type { Point } from "../math/numbers.ts";
import type { AttackWith } from "../rules/attack-rules.ts";
import { BOSS_ID, type DefeatCause } from "../state/codes.ts";
import type { Fighter, Hit, Warning } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import type { Raid } from "../state/state.ts";
import { damageTumor } from "../tumors/layers.ts";
import { isEnraged } from "./boss-states.ts";
import { rob } from "./thieves.ts";
import { coversTile, distanceAlong, warningCovers } from "./warning-shapes.ts";

/** The harm that a warning can do, for the patterns to use. */

type Blow = AttackWith<keyof Hit | "knockback">;

/** An attack's hit, scaled for the difficulty, the party, the fight and the enrage. */
export function hitOf(raid: Raid, { damage, shards, toughness, soulfire }: Hit): Hit {
  const enrage = isEnraged(raid) ? raid.rules.bossFight.enrageDamageFactor : 1;
  const scale = pressure(raid, "damage") * enrage * raid.roster.scale.damage;
  return { damage: damage * scale, shards: shards * scale, toughness: toughness * scale, soulfire };
}

/** Hits some fighters wherever they stand, for a mark or a signature that was not answered. */
export function punish(raid: Raid, fighters: Fighter[], attack: Hit, blame: DefeatCause): void {
  for (const fighter of fighters) strike(raid, fighter, hitOf(raid, attack), BOSS_ID, HitCause.Enemy, blame);
}

export function smashTumor(raid: Raid, tile: number): void {
  damageTumor(raid, tile, raid.rules.tumors.bossAttackDamage, "boss-attack", BOSS_ID);
}

/** Whether a fighter is inside a warning as it stood at `tick`, and has not jumped it. */
export function isCaught(raid: Raid, warning: Warning, fighter: Fighter, tick: number): boolean {
  if (warning.jumpable && fighter.y > raid.rules.bossFight.jumpableHeight) return false;
  return warningCovers(warning, fighter.x, fighter.z, tick);
}

/** The shapes of one attack hit a fighter once in all. */
export function noteHit(raid: Raid, { source, startTick }: Warning, { seat }: Fighter): void {
  for (const other of [...raid.warnings, ...raid.pastWarnings]) {
    if (other.source === source && other.startTick === startTick) other.hitSeats |= 1 << seat;
  }
}

/** Hits a fighter who is caught in a warning, and pushes them away from a point. */
export function hitIfCaught(
  raid: Raid,
  warning: Warning,
  fighter: Fighter,
  tick: number,
  attack: Blow,
  from: Point = warning,
): void {
  if (!isCaught(raid, warning, fighter, tick)) return;
  noteHit(raid, warning, fighter);
  if (!strike(raid, fighter, hitOf(raid, attack), warning.source, HitCause.Enemy)) return;
  knockBack(fighter, from, attack.knockback);
  rob(raid, warning.source, fighter);
}

const bossThen: Point = { x: 0, z: 0 };

/** The same for a charge's lane, in which only the boss's body hurts. */
export function runOver(raid: Raid, lane: Warning, fighter: Fighter, tick: number, attack: Blow): void {
  rewind(raid, raid.boss, raid.tick - tick, bossThen);
  const ahead = distanceAlong(lane, fighter.x, fighter.z) - distanceAlong(lane, bossThen.x, bossThen.z);
  // A square that runs diagonally leads with its corner.
  if (ahead >= -lane.width / 2 && ahead <= (lane.width / 2) * Math.SQRT2)
    hitIfCaught(raid, lane, fighter, tick, attack);
}

/** Damages the tumors under a warning, if the attack is a boss's that breaks them. */
export function smashUnder(raid: Raid, warning: Warning, attack: AttackWith<"breaksTumors">): void {
  if (!attack.breaksTumors || warning.source !== BOSS_ID) return;
  for (let tile = 0; tile < raid.board.tiers.length; tile++)
    if (coversTile(warning, raid.board, tile)) smashTumor(raid, tile);
}
