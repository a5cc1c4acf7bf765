import { Control, type FighterView } from "../state/view.ts";

/** Whether the turn is still waiting for this fighter's swap. */
export function isAwaited(fighter: FighterView): boolean {
  return !fighter.swapSpent && !fighter.downed && !fighter.idle && fighter.control !== Control.StandIn;
}
