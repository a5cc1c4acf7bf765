import type { Point } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import type { Enemy, Fighter } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";

/** Lag compensation. The history is part of the state, so a replay rewinds exactly as the live raid did. */

export function freshTrail({ x, z }: Point, rules: Rules): number[] {
  return Array.from({ length: 2 * (rules.melee.rewindTicks + 1) }, (_, index) => (index % 2 === 0 ? x : z));
}

function slot(enemy: Enemy, tick: number): number {
  return (2 * Math.max(0, tick)) % enemy.trail.length;
}

function record(enemy: Enemy, tick: number): void {
  const index = slot(enemy, tick);
  enemy.trail[index] = enemy.x;
  enemy.trail[index + 1] = enemy.z;
}

export function recordTrails(raid: Raid): void {
  record(raid.boss, raid.tick);
  for (const minion of raid.minions) record(minion, raid.tick);
}

/** Sets `place` to where an enemy stood `lagTicks` before the tick being stepped. */
export function rewind(raid: Raid, enemy: Enemy, lagTicks: number, place: Point): void {
  const index = slot(enemy, raid.tick - lagTicks);
  // Blades are tested before enemies move, so the last tick's place is the present one.
  place.x = lagTicks > 1 ? enemy.trail[index] : enemy.x;
  place.z = lagTicks > 1 ? enemy.trail[index + 1] : enemy.z;
}

/** Whether it is a clash on this fighter's screen. Weapons work only then. */
export function seesClash({ turn }: Raid, { judgedTick }: Fighter): boolean {
  return judgedTick + 1 >= turn.calmEndTick || judgedTick < turn.startTick - 1;
}
