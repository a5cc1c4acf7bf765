import { tileAt, tileMiddle } from "../board/tiles.ts";
import { launchItem } from "../combat/flight.ts";
import { knockBack } from "../combat/movement.ts";
import { strike } from "../combat/wounds.ts";
import { randomPick } from "../math/random.ts";
import { HitCause } from "../raid/events.ts";
import { type Fighter, type Hit, NOT_A_MINION, type Raid, removeWhere, type Warning } from "../raid/state.ts";
import { BOSS_ID, ItemKind, Shape, Threat } from "../raid/view.ts";
import type { AttackRules } from "../rules/enemy-rules.ts";
import { damageTumor } from "../tumors/layers.ts";
import { sowTumor } from "../tumors/sowing.ts";
import { isEnraged } from "./boss-states.ts";
import { spawnMinion } from "./minions.ts";
import { distanceAlong, warningCovers } from "./warning-shapes.ts";

/** What warnings do when their time comes. */

/** Spikes leave at this share of a fighter's height: below the head, and cleared only by the very top of a jump. */
const SPIKE_HEIGHT_SHARE = 0.75;

function attackOf({ roster }: Raid, warning: Warning): AttackRules {
  return warning.minionKind === NOT_A_MINION
    ? roster.attacks[warning.attack]
    : roster.minions[warning.minionKind].attack;
}

function hitOf(raid: Raid, { damage, shards, toughness, soulfire }: AttackRules): Hit {
  const scale = raid.roster.scale.damage * (isEnraged(raid) ? raid.rules.bossFight.enrageDamageFactor : 1);
  return { damage: damage * scale, shards: shards * scale, toughness: toughness * scale, soulfire };
}

function isCaught(raid: Raid, warning: Warning, fighter: Fighter): boolean {
  if (fighter.downed || warning.hitSeats & (1 << fighter.seat)) return false;
  if (warning.jumpable && fighter.y > raid.rules.bossFight.jumpableHeight) return false;
  if (!warningCovers(warning, fighter.x, fighter.z, raid.tick)) return false;
  if (warning.threat !== Threat.Charge) return true;
  const ahead = distanceAlong(warning, fighter.x, fighter.z) - distanceAlong(warning, raid.boss.x, raid.boss.z);
  // A square that runs diagonally leads with its corner.
  return ahead >= -warning.width / 2 && ahead <= (warning.width / 2) * Math.SQRT2;
}

/** Overlapping shapes of one attack hit a fighter once between them. */
function hitFighters(raid: Raid, warning: Warning): void {
  for (const fighter of raid.fighters) {
    if (!isCaught(raid, warning, fighter)) continue;
    for (const other of raid.warnings) {
      if (other.source === warning.source && other.startTick === warning.startTick) other.hitSeats |= 1 << fighter.seat;
    }
    const attack = attackOf(raid, warning);
    if (!strike(raid, fighter, hitOf(raid, attack), warning.source, HitCause.Enemy)) continue;
    const isLine = warning.shape === Shape.Lane && warning.threat === Threat.Strike;
    knockBack(fighter, isLine ? raid.boss : warning, attack.knockback);
  }
}

export function smashTumor(raid: Raid, tile: number): void {
  damageTumor(raid, tile, raid.rules.tumors.bossAttackDamage, "boss-attack", BOSS_ID);
}

function smashCovered(raid: Raid, warning: Warning): void {
  for (let tile = 0; tile < raid.board.tiers.length; tile++) {
    const { x, z } = tileMiddle(raid.board, tile);
    if (warningCovers(warning, x, z, raid.tick)) smashTumor(raid, tile);
  }
}

function unleash(raid: Raid, warning: Warning): void {
  const attack = attackOf(raid, warning);
  const tile = tileAt(raid.board, warning.x, warning.z);
  raid.events.push({ kind: "struck", warning: warning.id });
  switch (warning.threat) {
    case Threat.Strike:
      hitFighters(raid, warning);
      if (attack.breaksTumors && warning.source === BOSS_ID) smashCovered(raid, warning);
      break;
    case Threat.Burst:
      hitFighters(raid, warning);
      smashTumor(raid, tile);
      break;
    case Threat.Spike:
      launchItem(raid, {
        kind: ItemKind.Spike,
        owner: warning.source,
        from: { x: warning.x, y: raid.rules.fighter.height * SPIKE_HEIGHT_SHARE, z: warning.z },
        aim: warning.facing,
        slope: 0,
        speed: attack.speed,
        range: warning.length,
        hit: hitOf(raid, attack),
      });
      break;
    case Threat.Sow:
      sowTumor(raid, tile, randomPick(raid.random, raid.roster.boss.phases[raid.boss.phase].sowTiers));
      break;
    case Threat.Summon:
      spawnMinion(raid, raid.roster.minionIds.indexOf(attack.minion), tile);
      break;
  }
}

export function advanceWarnings(raid: Raid): void {
  if (raid.warnings.length === 0) return;
  removeWhere(raid.warnings, (warning) => warning.endTick < raid.tick);
  for (const warning of raid.warnings) {
    if (raid.tick === warning.strikeTick) unleash(raid, warning);
    const travels = warning.threat === Threat.Wave || warning.threat === Threat.Charge;
    if (travels && raid.tick >= warning.strikeTick) hitFighters(raid, warning);
  }
}
