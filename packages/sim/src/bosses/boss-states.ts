import { attackOf, patternOf } from "../hooks/pattern-hooks.ts";
import { BOSS_ID, BossState } from "../state/codes.ts";
import { type Raid, removeWhere } from "../state/state.ts";

export function enterBossState(raid: Raid, state: BossState, ticks: number): void {
  raid.boss.state = state;
  raid.boss.stateTick = raid.tick;
  raid.boss.stateEndTick = raid.tick + ticks;
}

/** Calls off an enemy's attacks, except those that persist. */
export function cancelWarnings(raid: Raid, source: number): void {
  removeWhere(raid.warnings, (warning) => {
    if (warning.source !== source || patternOf(raid, attackOf(raid, warning)).persists?.(raid, warning)) return false;
    // What it did before now still counts for those who have yet to see it.
    if (warning.strikeTick < raid.tick)
      raid.pastWarnings.push(Object.assign(warning, { endTick: Math.min(warning.endTick, raid.tick) }));
    return true;
  });
}

/** A signature, once paid for, is not interrupted. */
export function interruptBoss(raid: Raid): void {
  if (raid.boss.state !== BossState.WindingUp || raid.roster.attacks[raid.boss.attack].form > 0) return;
  cancelWarnings(raid, BOSS_ID);
  enterBossState(raid, BossState.Recovering, raid.roster.attacks[raid.boss.attack].recoverTicks);
}

export function isEnraged(raid: Raid): boolean {
  return raid.tick >= raid.enrageTick;
}
