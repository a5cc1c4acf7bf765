import {
  cosOf,
  distanceBetween,
  type FighterView,
  FULL_MOVE,
  FULL_TURN,
  gapTo,
  isBodyBlocked,
  lengthOf,
  type Point,
  type RaidView,
  randomWhole,
  sinOf,
  steer,
  UNREACHABLE,
} from "@matchblade/sim";
import { ticksToHarm } from "./danger.ts";
import { bossOf, type Mind } from "./mind.ts";

/** Margins around a warning, in blocks: a bot runs to this far outside it, and starts running when within the second. */
const SAFE_MARGIN = 0.35;
const NERVOUS_MARGIN = 0.12;
const ESCAPE_DIRECTIONS = 12;
const ESCAPE_STRIDE_BLOCKS = 0.6;
const ESCAPE_STRIDES = 8;
const REFUGE_TICKS = 6;
const CIRCLE_SLACK_BLOCKS = 0.3;
const CIRCLE_RUN_TICKS = [6, 16] as const;

function moveAlong(mind: Mind, dx: number, dz: number): void {
  const scale = FULL_MOVE / Math.max(lengthOf(dx, dz), mind.rules.movement.walkSpeed);
  mind.input.moveX = Math.round(dx * scale) + 0;
  mind.input.moveZ = Math.round(dz * scale) + 0;
}

/** Looks outward in every direction for the nearest safe floor. Returns whether there is any. */
function findRefuge(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { width } = mind.rules.fighter;
  const bossClearance = (bossOf(mind, view).width + width) / 2 - 0.05;
  let closed = 0;
  for (let stride = 1; stride <= ESCAPE_STRIDES; stride++) {
    for (let direction = 0; direction < ESCAPE_DIRECTIONS; direction++) {
      if (closed & (1 << direction)) continue;
      const angle = Math.round((direction * FULL_TURN) / ESCAPE_DIRECTIONS) + mind.seat * (FULL_TURN / 4);
      const x = me.x + cosOf(angle) * stride * ESCAPE_STRIDE_BLOCKS;
      const z = me.z + sinOf(angle) * stride * ESCAPE_STRIDE_BLOCKS;
      const inBoss = Math.max(Math.abs(x - view.boss.x), Math.abs(z - view.boss.z)) < bossClearance;
      if (inBoss || isBodyBlocked(view.board, x, z, width)) closed |= 1 << direction;
      else if (!Number.isFinite(ticksToHarm(mind, view, me, x, z, SAFE_MARGIN))) {
        mind.refuge.x = x;
        mind.refuge.z = z;
        return true;
      }
    }
  }
  return false;
}

/** Runs from danger, dashing if walking would be too slow. Returns whether it is running. */
export function dodge(mind: Mind, view: RaidView, me: FighterView): boolean {
  const ticks = ticksToHarm(mind, view, me, me.x, me.z, NERVOUS_MARGIN);
  if (!Number.isFinite(ticks)) {
    mind.refugeUntil = 0;
    return false;
  }
  if (mind.clock >= mind.refugeUntil) {
    if (!findRefuge(mind, view, me)) Object.assign(mind.refuge, { x: me.x, z: me.z });
    mind.refugeUntil = mind.clock + REFUGE_TICKS;
  }
  moveAlong(mind, mind.refuge.x - me.x, mind.refuge.z - me.z);
  const { walkSpeed } = mind.rules.movement;
  const tooFar = distanceBetween(me, mind.refuge) - SAFE_MARGIN > walkSpeed * ticks;
  if (tooFar && ticks > 0 && me.dashSteps === 0) mind.presses.leap = true;
  return true;
}

const waypoint: Point = { x: 0, z: 0 };

/** If the boss blocks the way to the goal, steers around the corner of its body that gives the shorter path. */
function skirtBoss(mind: Mind, view: RaidView, me: FighterView): void {
  const { boss, board } = view;
  const { width } = mind.rules.fighter;
  const clearance = (bossOf(mind, view).width + width) / 2;
  const distance = distanceBetween(me, waypoint);
  const probe = Math.min(1, 0.5 / distance);
  const aheadX = me.x + (waypoint.x - me.x) * probe - boss.x;
  const aheadZ = me.z + (waypoint.z - me.z) * probe - boss.z;
  if (Math.max(Math.abs(aheadX), Math.abs(aheadZ)) >= clearance) return;
  const beside = Math.abs(me.x - boss.x) > Math.abs(me.z - boss.z);
  const axis = beside ? "z" : "x";
  const preferred = waypoint[axis] + me[axis] > 2 * boss[axis] ? 1 : -1;
  waypoint.x = me.x;
  waypoint.z = me.z;
  waypoint[axis] = boss[axis] + preferred * (clearance + 0.3);
  if (isBodyBlocked(board, waypoint.x, waypoint.z, width)) waypoint[axis] = boss[axis] - preferred * (clearance + 0.3);
}

function stepIfSafe(mind: Mind, view: RaidView, me: FighterView, dx: number, dz: number): void {
  const length = lengthOf(dx, dz);
  if (length === 0) return;
  const ahead = mind.rules.movement.walkSpeed / length;
  if (!mind.habits.readsWarnings) {
    moveAlong(mind, dx, dz);
    return;
  }
  if (!Number.isFinite(ticksToHarm(mind, view, me, me.x + dx * ahead, me.z + dz * ahead, SAFE_MARGIN)))
    moveAlong(mind, dx, dz);
}

/** Walks to within `gap` of a body that is `width` across, but stops short of any warning in the way. */
export function approach(mind: Mind, view: RaidView, me: FighterView, goal: Point, width: number, gap: number): void {
  if (gapTo(me, goal, width) <= gap) return;
  steer(view.board, me, mind.rules.fighter.width, goal, UNREACHABLE, waypoint);
  if (goal !== view.boss) skirtBoss(mind, view, me);
  stepIfSafe(mind, view, me, waypoint.x - me.x, waypoint.z - me.z);
}

/**
 * Keeps about `gap` from the boss and circles it in short runs, as people do: it brings fresh gems within reach, and
 * spreads the party so that one sweep does not catch them all.
 */
export function circleBoss(mind: Mind, view: RaidView, me: FighterView, gap: number): void {
  const { boss } = view;
  const { width } = bossOf(mind, view);
  const error = gapTo(me, boss, width) - gap;
  if (error > CIRCLE_SLACK_BLOCKS) {
    approach(mind, view, me, boss, width, gap);
    return;
  }
  if (mind.clock >= mind.circleUntil) {
    mind.circling = randomWhole(mind.random, -1, 1);
    mind.circleUntil = mind.clock + randomWhole(mind.random, ...CIRCLE_RUN_TICKS);
  }
  if (mind.circling === 0 && error > -CIRCLE_SLACK_BLOCKS) return;
  const distance = Math.max(distanceBetween(me, boss), width / 2);
  const inX = (boss.x - me.x) / distance;
  const inZ = (boss.z - me.z) / distance;
  const pull = error / CIRCLE_SLACK_BLOCKS;
  stepIfSafe(mind, view, me, inX * pull - inZ * mind.circling, inZ * pull + inX * mind.circling);
}
