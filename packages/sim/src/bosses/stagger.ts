import { bossScale, fullGauges } from "../combat/aspects.ts";
import { removeItems } from "../combat/impalement.ts";
import { knockBack } from "../combat/movement.ts";
import { gapTo, roundCenti } from "../math/numbers.ts";
import { BOSS_ID, BossState } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import { cancelWarnings, enterBossState } from "./boss-states.ts";

export function staggerIfBroken(raid: Raid): void {
  const { boss } = raid;
  if (boss.health > 0 || boss.state === BossState.Staggered) return;
  enterBossState(raid, BossState.Staggered, raid.rules.bossFight.staggerTicks);
  boss.warded = false;
  boss.pointed = false;
  cancelWarnings(raid, BOSS_ID);
  removeItems(raid, boss);
  raid.events.push({ kind: "staggered" });
}

function restoreGuard(raid: Raid): void {
  // Form is not part of the guard: it goes on filling towards the signature.
  Object.assign(raid.boss, fullGauges(raid.roster.boss, bossScale(raid)), { form: raid.boss.form });
  raid.boss.health = raid.boss.maxHealth;
}

/** Call as a turn ends, after its blasts. */
export function riseIfStaggered(raid: Raid): void {
  const { boss } = raid;
  const { immuneTicks, riseRange, riseKnockback } = raid.rules.bossFight;
  if (boss.state !== BossState.Staggered) return;
  restoreGuard(raid);
  enterBossState(raid, BossState.Rising, immuneTicks);
  for (const fighter of raid.fighters) {
    if (!fighter.downed && gapTo(fighter, boss, boss.width) <= riseRange) knockBack(fighter, boss, riseKnockback);
  }
  raid.events.push({ kind: "rose" });
}

/** Takes a share of the guard's whole health at once. Returns whether there was any to take. */
export function stripGuard({ boss, events }: Raid, share: number, tile: number, by?: Fighter): boolean {
  const amount = Math.min(boss.maxHealth * share, boss.health);
  if (amount <= 0) return false;
  boss.health = roundCenti(boss.health - amount);
  if (by) by.stats.guardDamage = roundCenti(by.stats.guardDamage + amount);
  events.push({ kind: "guardStripped", amount: Math.round(amount), tile });
  return true;
}
