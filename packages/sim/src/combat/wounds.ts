import { damageShareOf, trigger } from "../hooks/fighter-hooks.ts";
import { isParried } from "../hooks/pattern-hooks.ts";
import { roundCenti } from "../math/numbers.ts";
import { DECORATION_KINDS } from "../rules/looks.ts";
import { BOSS_ID, BossState, DefeatCause } from "../state/codes.ts";
import { type Creature, type Enemy, type Hit, isFighter, isMinion } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { fighterById, type Raid, rulesOf } from "../state/state.ts";
import { type Gauges, isWholeEgg } from "../state/view.ts";
import { absorbHit } from "./armour.ts";

const exposed: Enemy[] = [];

/** What a fighter's attack can meet. The list is overwritten by the next call. */
export function exposedEnemies(raid: Raid): readonly Enemy[] {
  exposed.length = 0;
  if (raid.boss.health > 0) exposed.push(raid.boss);
  for (const minion of raid.minions) if (minion.health > 0) exposed.push(minion);
  for (const decoration of raid.decorations) {
    const exempt = raid.rules.melee.exemptKinds.includes(DECORATION_KINDS[decoration.kind]);
    if (!exempt && decoration.health > 0) exposed.push(decoration);
  }
  return exposed;
}

function isShielded(raid: Raid, target: Creature, by: number): boolean {
  if (target.health <= 0) return true;
  if (isFighter(target)) return raid.tick < target.safeUntilTick;
  const isRising = target === raid.boss && raid.boss.state === BossState.Rising;
  if (!isRising && !(isMinion(target) && isWholeEgg(target, raid.roster.minions[target.kind]))) return false;
  raid.events.push({ kind: "immune", by, target: target.id });
  return true;
}

const before: Gauges = { health: 0, shards: 0, toughness: 0, soulfire: 0, form: 0 };

/**
 * A hit through armour. Returns whether it landed. What a health of 0 leads to is settled later in the tick.
 * `blame` is what a fighter's loss of health is put down to.
 */
export function strike(
  raid: Raid,
  target: Creature,
  hit: Hit,
  by: number,
  cause: HitCause,
  blame: DefeatCause = by > BOSS_ID ? DefeatCause.Minions : DefeatCause.Attacks,
): boolean {
  if (isShielded(raid, target, by)) return false;
  const attacker = fighterById(raid, by);
  const isWeapon = cause === HitCause.Melee || cause === HitCause.Throw;
  if (attacker && isWeapon && target === raid.boss && isParried(raid, attacker, cause)) return false;
  before.health = target.health;
  before.shards = target.shards;
  before.toughness = target.toughness;
  const share = cause === HitCause.Enemy && isFighter(target) ? damageShareOf(raid, target) : 1;
  absorbHit(target, share < 1 ? { ...hit, damage: hit.damage * share } : hit, rulesOf(raid, target.id));
  target.health = roundCenti(target.health);
  target.shards = roundCenti(target.shards);
  target.toughness = roundCenti(target.toughness);
  target.soulfire = roundCenti(target.soulfire);
  const shards = before.shards - target.shards;
  const toughness = before.toughness - target.toughness;
  const health = before.health - target.health;
  if (attacker && target === raid.boss) {
    attacker.stats.guardDamage = roundCenti(attacker.stats.guardDamage + shards + toughness + health);
  }
  if (attacker && isMinion(target)) target.lastFoe = by;
  raid.events.push({
    kind: "hit",
    by,
    target: target.id,
    cause,
    shards: Math.round(shards),
    toughness: Math.round(toughness),
    health: Math.round(health),
  });
  if (attacker && !isFighter(target)) trigger(raid, by, "onHit", { target, cause });
  if (isFighter(target)) {
    noteHarm(raid, blame, health);
    trigger(raid, target.id, "onHurt", { by, cause });
  }
  return true;
}

/** Damage past armour: a hit that costs no shards or toughness, so that neither absorbs any of it. */
export function pierce(raid: Raid, target: Creature, damage: number, by: number, cause: HitCause): void {
  if (damage > 0) strike(raid, target, { damage, shards: 0, toughness: 0, soulfire: 0 }, by, cause);
}

/** Counts the health that the party has lost to each cause, to explain a defeat. */
function noteHarm({ setbacks: { harm } }: Raid, cause: DefeatCause, health: number): void {
  while (harm.length <= cause) harm.push(0);
  harm[cause] += Math.round(health);
}
