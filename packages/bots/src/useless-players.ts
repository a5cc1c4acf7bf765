import {
  Button,
  cosOf,
  distanceAlong,
  type FighterView,
  type Point,
  type RaidView,
  Shape,
  sinOf,
  Threat,
  TICKS_PER_SECOND,
  type WarningView,
} from "@matchblade/sim";
import { bossOf, type Mind } from "./mind.ts";
import { approach } from "./steering.ts";

/** The `idler` and `feeder` strategies, which measure how much a useless teammate costs a party. */

const JUMP_EVERY_TICKS = 9 * TICKS_PER_SECOND;

export function idle(mind: Mind): void {
  if (mind.clock % JUMP_EVERY_TICKS === 0) mind.input.buttons |= Button.Jump;
}

function placeInside(warning: WarningView, me: FighterView): Point {
  if (warning.shape !== Shape.Lane && warning.shape !== Shape.Cone) return warning;
  const along = Math.min(warning.length * 0.8, Math.max(warning.length * 0.5, distanceAlong(warning, me.x, me.z)));
  return { x: warning.x + cosOf(warning.facing) * along, z: warning.z + sinOf(warning.facing) * along };
}

/** Walks into every warning that can hurt it, and waits at the boss's feet for the next. */
export function feed(mind: Mind, view: RaidView, me: FighterView): void {
  const harmful = view.warnings.find(
    ({ shape, threat, follows }) => shape !== Shape.Tile && threat !== Threat.Soak && follows !== me.id,
  );
  if (harmful) approach(mind, view, me, placeInside(harmful, me), 0, 0.2);
  else approach(mind, view, me, view.boss, bossOf(mind, view).width, 0.5);
}
