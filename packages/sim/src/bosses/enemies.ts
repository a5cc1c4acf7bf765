import { freshTrail } from "../combat/rewind.ts";
import { angleOf } from "../math/angles.ts";
import { distanceBetween, type Point } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { MAX_FIGHTERS } from "../state/codes.ts";
import type { Enemy, Fighter, Hunter } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import type { Gauges } from "../state/view.ts";

/** What the boss and its minions have in common. */

/** The fields in which any new enemy differs from a blank one. */
export function enemyBody(
  id: number,
  place: Point,
  { width, height }: { width: number; height: number },
  gauges: Gauges,
  rules: Rules,
): Partial<Enemy> {
  return {
    id,
    x: place.x,
    z: place.z,
    facing: angleOf(0, 1),
    ...gauges,
    width,
    height,
    rehitTicks: new Array(MAX_FIGHTERS).fill(0),
    trail: freshTrail(place, rules),
  };
}

/** The fighter that an enemy is after. It keeps to one for a while, so that players can tell who is hunted. */
export function quarryOf(raid: Raid, hunter: Hunter, choose: (standing: Fighter[]) => Fighter): Fighter | undefined {
  const current = raid.fighters[hunter.targetSeat];
  if (!current.downed && raid.tick < hunter.retargetTick) return current;
  const standing = raid.fighters.filter((fighter) => !fighter.downed);
  if (standing.length === 0) return undefined;
  const chosen = choose(standing);
  hunter.targetSeat = chosen.seat;
  hunter.retargetTick = raid.tick + raid.rules.bossFight.chaseTicks;
  return chosen;
}

export function nearestOf<Place extends Point>(from: Point, places: Place[]): Place {
  return places.reduce((best, place) => (distanceBetween(from, place) < distanceBetween(from, best) ? place : best));
}

export function drainedTicks(raid: Raid, hunter: Hunter): number {
  return hunter.soulfire < 1 ? raid.rules.bossFight.drainedRestTicks : 0;
}
