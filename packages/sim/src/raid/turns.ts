/** A turn is a calm and then a clash. It ends with its blasts and the slide. */
import { slideGems } from "../board/refill.ts";
import { tickBombs } from "../bombs/fuses.ts";
import { riseIfStaggered } from "../bosses/stagger.ts";
import { isAttackUnderWay } from "../bosses/strikes.ts";
import { shiftWeakness } from "../bosses/weakness.ts";
import { pullOut } from "../combat/impalement.ts";
import { runHooks, trigger } from "../hooks/fighter-hooks.ts";
import { BossState, NO_TILE } from "../state/codes.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import { isAwaited, isCalm, latestCalmEnd } from "../state/view.ts";

/** A warning that spans turns strikes no sooner than this after a calm. */
const AFTER_CALM_TICKS = 30;

export function beginCalm(raid: Raid): void {
  raid.turn.startTick = raid.tick;
  raid.turn.calmEndTick = raid.tick + raid.rules.turns.calmTicks;
  for (const fighter of raid.fighters) {
    fighter.swapSpent = false;
    fighter.setUpsLeft = rulesOf(raid, fighter.id).board.setUps;
    fighter.focusTile = NO_TILE;
    pullOut(raid, fighter, fighter.id);
  }
}

/** Moves every clock on with the tick, so that holding a swap back gains nothing and a slow reader loses nothing. */
function stretch(raid: Raid): void {
  raid.turn.calmEndTick++;
  raid.enrageTick++;
  raid.boss.pinResistTick++;
  if (raid.boss.pinned) raid.boss.pinEndTick++;
  for (const item of raid.items) item.stuckTick++;
  for (const warning of raid.warnings) warning.strikeTick++;
  for (const minion of raid.minions) if (minion.hatchTick > 0) minion.hatchTick++;
  for (const fighter of raid.fighters) {
    if (fighter.reviveTick > 0) fighter.reviveTick++;
    for (const slot of fighter.relicReadyTicks.keys()) fighter.relicReadyTicks[slot]++;
  }
}

/** Call first in each tick. Returns whether the calm is stretching. */
export function advanceCalm(raid: Raid): boolean {
  const { turn, tick, boss } = raid;
  const { signalTicks } = raid.rules.turns;
  if (tick === turn.calmEndTick) raid.events.push({ kind: "clashBegan" });
  if (!isCalm(raid)) return false;
  const isDue = tick === turn.calmEndTick - signalTicks;
  const stretches = isDue && turn.calmEndTick < latestCalmEnd(raid, raid.rules) && raid.fighters.some(isAwaited);
  if (stretches) stretch(raid);
  else if (isDue) raid.events.push({ kind: "clashSignalled" });
  // Cooldowns count only in a clash.
  for (let attack = 0; attack < boss.readyTicks.length; attack++) boss.readyTicks[attack]++;
  for (const warning of raid.warnings) {
    warning.strikeTick = Math.max(warning.strikeTick, turn.calmEndTick + AFTER_CALM_TICKS);
    warning.endTick = warning.strikeTick;
  }
  return stretches;
}

export function endTurnIfDue(raid: Raid): void {
  const { turn, tick, boss } = raid;
  if (tick < turn.calmEndTick + raid.rules.turns.clashTicks || isAttackUnderWay(raid)) return;
  if (boss.state === BossState.Staggered && tick < boss.stateEndTick) return;
  raid.events.push({ kind: "turnEnded" });
  tickBombs(raid);
  // A relic's second blast must find the boss still staggered.
  runHooks(raid);
  if (boss.heart > 0) riseIfStaggered(raid);
  slideGems(raid);
  turn.number++;
  beginCalm(raid);
  shiftWeakness(raid);
  for (const fighter of raid.fighters) trigger(raid, fighter.id, "onCalm", fighter);
}
