import { openNeighbour, SIDES, tileMiddle } from "../board/tiles.ts";
import { distanceBetween, type Point } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { NO_TILE } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import { nextId, type Raid, rulesOf } from "../state/state.ts";
import type { RaidView, RubbleView } from "../state/view.ts";

/** Rubble lands where the tumor stood, or beside what is left of it, on the breaker's side. */
export function dropRubble(raid: Raid, tumorTile: number, toward: Point): void {
  const { board, rubble } = raid;
  let tile = tumorTile;
  let nearest = Number.POSITIVE_INFINITY;
  for (let side = 0; side < SIDES && board.tiers[tumorTile] > 0; side++) {
    const next = openNeighbour(board, tumorTile, side);
    const distance = next === NO_TILE ? nearest : distanceBetween(tileMiddle(board, next), toward);
    if (distance >= nearest) continue;
    tile = next;
    nearest = distance;
  }
  rubble.push({ id: nextId(raid), tile });
  if (rubble.length > raid.rules.tumors.maxRubble) rubble.shift();
}

export function rubbleInReach(view: RaidView, fighter: Point, rules: Rules): RubbleView | undefined {
  return view.rubble.find(
    (stone) => distanceBetween(tileMiddle(view.board, stone.tile), fighter) <= rules.throws.rubbleRange,
  );
}

/** Returns whether there was rubble to take and a free hand to take it. */
export function takeRubble(raid: Raid, fighter: Fighter): boolean {
  const stone = fighter.hasRubble ? undefined : rubbleInReach(raid, fighter, rulesOf(raid, fighter.id));
  if (!stone) return false;
  raid.rubble.splice(raid.rubble.indexOf(stone), 1);
  fighter.hasRubble = true;
  raid.events.push({ kind: "rubbleTaken", by: fighter.id });
  return true;
}
