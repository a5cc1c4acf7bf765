import {
  type FighterView,
  gemsMatched,
  isCalm,
  type RaidView,
  type Rules,
  swapsInReach,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import type { TilePair } from "../arena/frame.ts";

/** A player is shown a swap after this much calm without a match. */
export const HINT_AFTER_TICKS = 10 * TICKS_PER_SECOND;

/** Shows a stuck player that there is a swap. It is the poorest in reach, so that waiting for it never pays. */
export class SwapHint {
  private waitedTicks = 0;

  /** Call once a tick. */
  count(view: RaidView, fighter: FighterView): void {
    if (fighter.swapSpent) this.waitedTicks = 0;
    else if (isCalm(view)) this.waitedTicks++;
  }

  find(view: RaidView, fighter: FighterView, rules: Rules): TilePair | undefined {
    if (this.waitedTicks < HINT_AFTER_TICKS || fighter.swapSpent || !isCalm(view)) return undefined;
    const weakGems = (pair: TilePair): number => gemsMatched(view.board, pair, view.boss.weakGem);
    return swapsInReach(view, fighter, rules).sort((a, b) => weakGems(a) - weakGems(b) || a.size - b.size)[0];
  }
}
