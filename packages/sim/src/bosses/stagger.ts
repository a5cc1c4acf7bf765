import { bossScale, fullGauges } from "../combat/aspects.ts";
import { removeItems } from "../combat/impalement.ts";
import { knockBack } from "../combat/movement.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import { gapTo, roundCenti } from "../math/numbers.ts";
import { BOSS_ID, BossState } from "../state/codes.ts";
import type { Raid } from "../state/state.ts";
import { cancelWarnings, enterBossState } from "./boss-states.ts";
import { laySeal } from "./weakness.ts";

export function staggerIfBroken(raid: Raid): void {
  const { boss } = raid;
  if (boss.health > 0 || boss.state === BossState.Staggered) return;
  enterBossState(raid, BossState.Staggered, raid.rules.bossFight.staggerTicks);
  boss.warded = false;
  boss.pointed = false;
  cancelWarnings(raid, BOSS_ID);
  removeItems(raid, boss);
  raid.events.push({ kind: "staggered" });
  for (const { id } of raid.fighters) trigger(raid, id, "onStagger", boss);
}

/** Takes a share of the guard's whole health at once. A seal still holds it at 1. */
export function stripGuard({ boss, events }: Raid, share: number): void {
  const amount = Math.min(boss.maxHealth * share, Math.max(0, boss.health - (boss.seal > 0 ? 1 : 0)));
  boss.health = roundCenti(boss.health - amount);
  events.push({ kind: "guardStripped", amount: Math.round(amount) });
}

export function restoreGuard(raid: Raid): void {
  // Form is not part of the guard: it goes on filling towards the signature.
  Object.assign(raid.boss, fullGauges(raid.roster.boss, bossScale(raid)), { form: raid.boss.form });
  raid.boss.health = raid.boss.maxHealth;
}

export function riseIfDue(raid: Raid): void {
  const { boss } = raid;
  const { immuneTicks, riseRange, riseKnockback } = raid.rules.bossFight;
  if (raid.tick < boss.stateEndTick || raid.bombs.some((bomb) => bomb.holdsStagger)) return;
  restoreGuard(raid);
  enterBossState(raid, BossState.Rising, immuneTicks);
  for (const fighter of raid.fighters) {
    if (!fighter.downed && gapTo(fighter, boss, boss.width) <= riseRange) knockBack(fighter, boss, riseKnockback);
  }
  raid.events.push({ kind: "rose" });
  laySeal(raid);
  for (const { id } of raid.fighters) trigger(raid, id, "onRise", boss);
}
