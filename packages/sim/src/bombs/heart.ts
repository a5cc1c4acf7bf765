import { heartScale } from "../combat/party.ts";
import type { Bomb } from "../state/entities.ts";
import { fighterById, type Raid } from "../state/state.ts";
import { blastOnBoss, bossBombDamage, resistedDamage } from "./damage.ts";

function openPhases(raid: Raid): void {
  const { boss } = raid;
  const { phases } = raid.roster.boss;
  while (
    boss.heart > 0 &&
    boss.phase + 1 < phases.length &&
    boss.heart <= boss.maxHeart * phases[boss.phase + 1].heartShare
  ) {
    boss.phase++;
    boss.warded = true;
    raid.events.push({ kind: "phaseBegan", phase: boss.phase });
  }
}

/** The only thing that hurts the heart. */
export function woundHeart(raid: Raid, bomb: Bomb): void {
  const { boss, rules } = raid;
  if (rules.handicaps.lobbedOnly && !bomb.lobbed) return;
  const blast = blastOnBoss(raid, bomb.tile, bomb.damage, rules);
  if (blast.distance > rules.bombs.radiusTiles || boss.heart === 0) return;
  const amount = bossBombDamage(blast, rules);
  const spared = amount < Math.min(boss.heart, resistedDamage(blast, rules));
  boss.heart -= amount;
  const owner = fighterById(raid, bomb.owner);
  if (owner) owner.stats.heartDamage += amount;
  raid.events.push({ kind: "heartHit", amount, spared: spared ? 1 : 0 });
  openPhases(raid);
}

/** A phase that has begun stays, however much is healed. */
export function healHeart(raid: Raid, tile: number, wanted: number): void {
  const { boss } = raid;
  const amount = Math.min(Math.round(wanted), boss.maxHeart - boss.heart);
  if (amount <= 0 || boss.heart === 0) return;
  boss.heart += amount;
  raid.setbacks.healed += amount;
  raid.events.push({ kind: "heartHealed", tile, amount });
}

export function fullHeart(raid: Raid): number {
  // One-shot protection would keep a heart of 1 whole for ever.
  const least = raid.rules.bombs.oneShotProtection ? 2 : 1;
  return Math.max(least, Math.round(raid.roster.boss.heart * heartScale(raid) * raid.roster.scale.heart));
}

/** Call when a seat passes between a person and a bot. The heart keeps its share. */
export function resizeHeart(raid: Raid): void {
  const { boss } = raid;
  const maxHeart = fullHeart(raid);
  boss.heart = Math.ceil((boss.heart * maxHeart) / boss.maxHeart);
  boss.maxHeart = maxHeart;
}
