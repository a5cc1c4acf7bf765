import { SLACK_BLOCKS, slideAlong } from "../board/footprint.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { clamp, lengthOf, type Point, roundCenti, roundMilli } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { BossState } from "../state/codes.ts";
import { Button, type FighterInput, FULL_MOVE } from "../state/input.ts";
import type { FighterBody, RaidView } from "../state/view.ts";

/** A push slower than this ends, so that it does not fade for ever. In blocks a step. */
const RESTING_SPEED = 0.03;
/** How fast a body that the boss has stepped on is squeezed out. In blocks a step. */
const SQUEEZE_SPEED = 0.45;

/** Leaves by the nearest side that no wall or tumor closes. With none, the body stays free to walk out. */
function squeezeOut(view: RaidView, body: Point, width: number, clearance: number): void {
  const { board, boss } = view;
  let bestAxis: "x" | "z" = "x";
  let bestDelta = Number.POSITIVE_INFINITY;
  for (let side = 0; side < 4; side++) {
    const axis = side < 2 ? "x" : "z";
    const delta = boss[axis] + (side % 2 === 0 ? clearance : -clearance) - body[axis];
    if (Math.abs(delta) >= Math.abs(bestDelta)) continue;
    if (slideAlong(board, axis, body, width, delta) !== roundMilli(body[axis] + delta)) continue;
    bestAxis = axis;
    bestDelta = delta;
  }
  if (Number.isFinite(bestDelta))
    body[bestAxis] = roundMilli(body[bestAxis] + clamp(bestDelta, -SQUEEZE_SPEED, SQUEEZE_SPEED));
}

/** Stops a move along one axis at the boss's side, if it began clear of the boss and would enter it. */
function stopAtBoss(start: number, end: number, across: number, middle: number, clearance: number): number {
  if (Math.abs(across) >= clearance - SLACK_BLOCKS) return end;
  if (start <= middle - clearance + SLACK_BLOCKS) return Math.min(end, Math.max(start, middle - clearance));
  if (start >= middle + clearance - SLACK_BLOCKS) return Math.max(end, Math.min(start, middle + clearance));
  return end;
}

/** Moves a fighter or a minion along the floor, sliding along walls, tumors and the boss. */
export function walk(view: RaidView, body: Point, width: number, dx: number, dz: number, rules: Rules): void {
  const { board, boss } = view;
  const clearance = boss.state === BossState.Dead ? 0 : (rules.bosses[view.bossId].width + width) / 2;
  const inner = clearance - SLACK_BLOCKS;
  if (Math.abs(body.x - boss.x) < inner && Math.abs(body.z - boss.z) < inner) squeezeOut(view, body, width, clearance);
  if (dx !== 0) {
    body.x = roundMilli(
      stopAtBoss(body.x, slideAlong(board, "x", body, width, dx), body.z - boss.z, boss.x, clearance),
    );
  }
  if (dz !== 0) {
    body.z = roundMilli(
      stopAtBoss(body.z, slideAlong(board, "z", body, width, dz), body.x - boss.x, boss.z, clearance),
    );
  }
}

export function wouldDash(body: FighterBody, input: Pick<FighterInput, "buttons">, rules: Rules): boolean {
  return (
    (input.buttons & Button.Dash) !== 0 && !body.downed && body.dashSteps === 0 && body.form >= rules.movement.dashForm
  );
}

/**
 * One step of a fighter's movement, shared by the simulation and the client's prediction. Walking has no momentum:
 * it answers at once, and letting go in the air drops the fighter steeply, which a down air needs.
 */
export function moveFighter(
  body: FighterBody,
  input: Pick<FighterInput, "moveX" | "moveZ" | "aim" | "buttons">,
  view: RaidView,
  rules: Rules,
): void {
  const { movement } = rules;
  const stick = lengthOf(input.moveX, input.moveZ);
  if (wouldDash(body, input, rules)) {
    body.form = roundCenti(body.form - movement.dashForm);
    body.pushX = roundMilli((stick > 0 ? input.moveX / stick : cosOf(input.aim)) * movement.dashSpeed);
    body.pushZ = roundMilli((stick > 0 ? input.moveZ / stick : sinOf(input.aim)) * movement.dashSpeed);
    body.dashSteps = movement.dashIntervalSteps;
    body.pinned = false;
  }
  if (body.dashSteps > 0) body.dashSteps--;

  const free = !body.downed && !body.pinned;
  const pace = free ? movement.walkSpeed / Math.max(FULL_MOVE, stick) : 0;
  if (!body.pinned) {
    walk(view, body, rules.fighter.width, input.moveX * pace + body.pushX, input.moveZ * pace + body.pushZ, rules);
  }
  const kept = lengthOf(body.pushX, body.pushZ) < RESTING_SPEED ? 0 : movement.pushKeptShare;
  body.pushX = roundMilli(body.pushX * kept);
  body.pushZ = roundMilli(body.pushZ * kept);

  if (free && body.y === 0 && input.buttons & Button.Jump) body.vy = roundMilli(movement.jumpSpeed);
  if (body.y === 0 && body.vy <= 0) return;
  body.y = Math.max(0, roundMilli(body.y + body.vy));
  body.vy = body.y === 0 ? 0 : roundMilli(body.vy - movement.gravity);
}

/** Knocks a fighter away from a point. */
export function knockBack(body: FighterBody, from: Point, speed: number): void {
  const distance = lengthOf(body.x - from.x, body.z - from.z);
  if (speed === 0 || distance === 0) return;
  body.pushX = roundMilli(((body.x - from.x) / distance) * speed);
  body.pushZ = roundMilli(((body.z - from.z) / distance) * speed);
}
