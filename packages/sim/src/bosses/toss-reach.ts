import { distanceBetween, type Point } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { MinionState } from "../state/codes.ts";
import type { MinionView } from "../state/view.ts";

/** The nearest minion that a fighter could grab. An egg cannot be. */
export function minionInReach<Kind extends MinionView>(
  view: { minions: Kind[] },
  fighter: Point,
  rules: Rules,
): Kind | undefined {
  let nearest: Kind | undefined;
  let reach = rules.toss.range;
  for (const minion of view.minions) {
    const distance = distanceBetween(fighter, minion);
    if (minion.state === MinionState.Tossed || minion.hatchTick > 0 || distance > reach) continue;
    nearest = minion;
    reach = distance;
  }
  return nearest;
}
