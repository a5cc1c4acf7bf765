import type { WarningView } from "@matchblade/sim";
import {
  distanceBetween,
  type FighterView,
  type RaidView,
  ringRadius,
  Shape,
  Threat,
  warningCovers,
} from "@matchblade/sim";
import { type Mind, stableRandom } from "./mind.ts";

/** Works out which attacks and bombs a bot has noticed, and when they will hit it. */

const LAPSE_TICKS = 20;
/** A jump is highest this long after it starts. */
const JUMP_LEAD_TICKS = 5;

export function notice(mind: Mind, view: RaidView): void {
  const [quickest, slowest] = mind.traits.reactionTicks;
  if (mind.noticed.length > 0) mind.noticed = [];
  if (!mind.habits.readsWarnings) return;
  for (const warning of view.warnings) {
    if (warning.shape === Shape.Tile || view.tick >= warning.endTick) continue;
    // All the shapes of one attack are noticed together.
    const lapsed = stableRandom(mind, -warning.startTick, 0, 99) < mind.traits.lapseShare * 100;
    const delay = stableRandom(mind, warning.startTick, quickest, slowest) + (lapsed ? LAPSE_TICKS : 0);
    if (warning.threat === Threat.Sigil || view.tick >= Math.max(warning.startTick, mind.readTick) + delay)
      mind.noticed.push(warning);
  }
}

/** Warnings that a bot answers in some other way than by stepping out of them. */
const NOT_DODGED: Threat[] = [Threat.Stack, Threat.Soak, Threat.Lure, Threat.Sigil, Threat.Mirror];

function isToAvoid({ threat, jumpable, follows }: WarningView, me: FighterView): boolean {
  if (threat === Threat.Spread) return follows !== me.id;
  return !jumpable && !NOT_DODGED.includes(threat);
}

/** The ticks until something strikes a point, or infinity. Attacks that the bot will jump over do not count. */
export function ticksToHarm(mind: Mind, view: RaidView, me: FighterView, x: number, z: number, margin: number): number {
  let soonest = Number.POSITIVE_INFINITY;
  for (const warning of mind.noticed) {
    if (!isToAvoid(warning, me) || !warningCovers(warning, x, z, view.tick, margin)) continue;
    soonest = Math.min(soonest, warning.strikeTick - view.tick);
  }
  return soonest;
}

export function wantsToJump(mind: Mind, view: RaidView, me: FighterView): boolean {
  for (const warning of mind.noticed) {
    if (!warning.jumpable) continue;
    const { timingError } = mind.traits;
    const lead = JUMP_LEAD_TICKS + stableRandom(mind, warning.id, -timingError, timingError);
    if (warning.threat === Threat.Wave) {
      const distance = distanceBetween(warning, me);
      const passed = ringRadius(warning, view.tick) - warning.width / 2 > distance;
      const ticksAway = (distance / warning.length) * (warning.endTick - warning.strikeTick);
      const inRange = distance <= warning.length + warning.width;
      if (!passed && inRange && view.tick + lead >= warning.strikeTick + ticksAway) return true;
    } else if (view.tick + lead >= warning.strikeTick && warningCovers(warning, me.x, me.z, view.tick, 0.5)) {
      return true;
    }
  }
  return false;
}
