import { cosOf, sinOf } from "../math/angles.ts";
import { lengthOf, type Vector } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import type { Swing } from "../state/codes.ts";
import { SWEEP_STARTS, swingShape } from "./swings.ts";

/** A creature's bounds: x and z are the middle of its footprint, y its feet. */
export interface Bounds extends Vector {
  width: number;
  height: number;
}

export interface Pose {
  eye: Vector;
  aim: number;
  /** Rise over run; negative tilts the swing down. */
  slope: number;
  swing: Swing;
  /** From 0 to 1. */
  progress: number;
}

/** A tilted attack meets its target this far up, which is inside the head zone. */
const MEETING_SHARE = 0.85;
/** Keeps the tilt finite over a target that is straight below. */
const MIN_RUN_BLOCKS = 0.1;

/** The tilt that brings an attack from the eye down onto a shorter target; 0 for one that reaches the eye. */
export function slopeToward(eye: Vector, target: Bounds): number {
  if (target.y + target.height >= eye.y) return 0;
  const run = Math.max(MIN_RUN_BLOCKS, lengthOf(target.x - eye.x, target.z - eye.z));
  return (target.y + target.height * MEETING_SHARE - eye.y) / run;
}

// The swing's own axes, and the box's half sizes along them.
const forward: Vector = { x: 0, y: 0, z: 0 };
const right: Vector = { x: 0, y: 0, z: 0 };
const up: Vector = { x: 0, y: 0, z: 0 };
const AXES = [forward, right, up];
const halves = new Float64Array(3);
/** From the middle of the box to the middle of the target. */
const offset: Vector = { x: 0, y: 0, z: 0 };

function orient({ aim, slope }: Pose): void {
  const level = 1 / Math.sqrt(1 + slope * slope);
  const rise = slope * level;
  forward.x = cosOf(aim) * level;
  forward.y = rise;
  forward.z = sinOf(aim) * level;
  right.x = -sinOf(aim);
  right.z = cosOf(aim);
  up.x = -cosOf(aim) * rise;
  up.y = level;
  up.z = -sinOf(aim) * rise;
}

function separates(x: number, y: number, z: number, target: Bounds): boolean {
  let extent = ((Math.abs(x) + Math.abs(z)) * target.width + Math.abs(y) * target.height) / 2;
  for (let index = 0; index < 3; index++) {
    const axis = AXES[index];
    extent += halves[index] * Math.abs(x * axis.x + y * axis.y + z * axis.z);
  }
  return Math.abs(x * offset.x + y * offset.y + z * offset.z) > extent + 1e-9;
}

/** Two boxes are apart exactly when a face normal, or the cross of an edge of each, separates them. */
function boxTouches(target: Bounds): boolean {
  if (separates(1, 0, 0, target) || separates(0, 1, 0, target) || separates(0, 0, 1, target)) return false;
  for (const { x, y, z } of AXES) {
    if (separates(x, y, z, target)) return false;
    if (separates(0, -z, y, target) || separates(z, 0, -x, target) || separates(-y, x, 0, target)) return false;
  }
  return true;
}

function sphereTouches(x: number, y: number, z: number, radius: number, target: Bounds): boolean {
  const dx = Math.max(0, Math.abs(x - target.x) - target.width / 2);
  const dy = Math.max(0, target.y - y, y - target.y - target.height);
  const dz = Math.max(0, Math.abs(z - target.z) - target.width / 2);
  return dx * dx + dy * dy + dz * dz <= radius * radius;
}

/** The swing's box must touch the target's bounds, and so must one of the spheres strung along the blade. */
export function swingHits(pose: Pose, target: Bounds, rules: Rules): boolean {
  const { eye } = pose;
  const { reach, width, height } = swingShape(pose.swing, rules);
  orient(pose);
  halves[0] = reach / 2;
  halves[1] = width / 2;
  halves[2] = height / 2;
  offset.x = target.x - (eye.x + forward.x * halves[0]);
  offset.y = target.y + target.height / 2 - (eye.y + forward.y * halves[0]);
  offset.z = target.z - (eye.z + forward.z * halves[0]);
  if (!boxTouches(target)) return false;

  const start = SWEEP_STARTS[pose.swing];
  const across = start.right * (1 - 2 * pose.progress) * halves[1];
  const above = start.up * (1 - 2 * pose.progress) * halves[2];
  const bladeX = forward.x * reach + right.x * across + up.x * above;
  const bladeY = forward.y * reach + up.y * above;
  const bladeZ = forward.z * reach + right.z * across + up.z * above;
  const radius = rules.melee.secantRadius;
  const gaps = Math.ceil(Math.sqrt(reach * reach + across * across + above * above) / radius);
  for (let sphere = 0; sphere <= gaps; sphere++) {
    const along = sphere / gaps;
    if (sphereTouches(eye.x + bladeX * along, eye.y + bladeY * along, eye.z + bladeZ * along, radius, target))
      return true;
  }
  return false;
}
