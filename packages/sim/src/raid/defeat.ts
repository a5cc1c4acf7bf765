import { DefeatCause, Outcome } from "../state/codes.ts";
import type { Raid } from "../state/state.ts";

/** Keeps count of what a fight costs, to tell a party that loses what to try next. */

/** A setback that takes less than this share of the heart, or of the time, is not named as the cause. */
const NOTABLE_SHARE = 0.25;

/** Call once a tick. */
export function noteDelays({ setbacks, fighters }: Raid): void {
  for (const { downed } of fighters) if (downed) setbacks.downedTicks++;
}

export function defeatCauseOf(raid: Raid): DefeatCause {
  if (raid.outcome === Outcome.Victory) return DefeatCause.None;
  const { harm, healed, downedTicks } = raid.setbacks;
  const ticks = raid.tick - (raid.startTicks.at(-1) ?? raid.wonTicks.at(-1) ?? 0);
  const delays: [DefeatCause, number][] = [[DefeatCause.Signature, healed / raid.boss.maxHeart]];
  if (raid.outcome === Outcome.OutOfTime || raid.tick >= raid.enrageTick) {
    delays.push(
      [DefeatCause.Falls, downedTicks / ticks / raid.fighters.length],
      [DefeatCause.WeakBombs, NOTABLE_SHARE],
    );
  }
  // A fight that drags on also wears the party down, so a notable delay comes before any kind of harm.
  const [cause, share] = delays.reduce((worst, delay) => (delay[1] > worst[1] ? delay : worst));
  if (share >= NOTABLE_SHARE) return cause;
  return Math.max(DefeatCause.Attacks, harm.indexOf(Math.max(...harm))) as DefeatCause;
}
