import type { Rules } from "../rules/rules.ts";
import { BossState, Control } from "../state/codes.ts";
import type { FighterView, RaidView } from "../state/view.ts";

/** Whether the turn is still waiting for this fighter's swap. */
export function isAwaited(fighter: FighterView): boolean {
  return !fighter.swapSpent && !fighter.downed && !fighter.idle && fighter.control !== Control.StandIn;
}

/** Whether the turn ends once every swap is spent, instead of running its full length. */
export function canTurnEndEarly({ bombs }: RaidView): boolean {
  return bombs.some(({ lobbed }) => lobbed);
}

/** The age at which the turn ends at the latest. A stagger hurries it, so that nobody waits long for the blasts. */
export function turnLimitTicks({ boss }: RaidView, { turns }: Rules): number {
  const limit = boss.state === BossState.Staggered ? Math.min(turns.maxTicks, turns.staggerMaxTicks) : turns.maxTicks;
  return Math.max(turns.minTicks, limit);
}
