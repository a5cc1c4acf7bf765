import { AttackState, SWEEP_STARTS, Swing } from "@matchblade/sim";
import { type FighterPose, STANDING } from "../art/fighters.ts";
import { RISE, TURN } from "../art/path.ts";
import { clamp01, easeOut, hump, lerp, smooth } from "./easing.ts";
import type { Actor } from "./interpolation.ts";
import type { Scene } from "./scene.ts";
import type { SwingMoment } from "./swing-clock.ts";

/** How far to each side, and up and down, a blade is drawn to sweep, in radians. It covers what the hit test covers. */
const SWEEP_YAW = 0.85;
const SWEEP_PITCH = 0.8;
/** A cast draws the blade back this many times farther than the sweep begins. */
const DRAW_BACK = 1.7;
const THROW_SECONDS = 0.3;

const direction = { x: 0, y: 0, z: 0 };

/** The way that a blade points. `sweep` is 1 where the swing starts and −1 where it ends. The result is reused. */
export function bladeDirection(facing: number, swing: Swing, sweep: number): typeof direction {
  const start = SWEEP_STARTS[swing];
  // A rising or falling cut leans away from the camera at its top; the other way, it would be seen edge-on.
  const slant = -Math.sign(Math.cos(facing) || 1) * start.up * lerp(0.25, 0.8, Math.abs(Math.sin(facing)));
  const yaw = facing + (start.up === 0 ? start.right : slant) * sweep * SWEEP_YAW;
  const pitch = start.up * sweep * SWEEP_PITCH - (swing === Swing.DownAir ? 0.55 : 0);
  direction.x = Math.cos(yaw) * Math.cos(pitch);
  direction.y = Math.sin(pitch);
  direction.z = Math.sin(yaw) * Math.cos(pitch);
  return direction;
}

/** Where the blade is in its sweep. It moves fastest at the start. */
export function sweepAt(progress: number): number {
  return lerp(1.25, -1.15, easeOut(progress * 1.15));
}

function moveHand(pose: FighterPose, x: number, y: number, turn: number, share: number): void {
  pose.handX = lerp(pose.handX, x, share);
  pose.handY = lerp(pose.handY, y, share);
  pose.heldTurn += (((turn - pose.heldTurn + TURN * 2.5) % TURN) - TURN / 2) * share;
}

/** Sets the base pose: standing, running or in the air. The other poses are laid over it. */
export function poseMovement(pose: FighterPose, scene: Scene, actor: Actor, seat: number): void {
  Object.assign(pose, STANDING);
  const breath = Math.sin(scene.idle * 3 + seat * 1.7);
  const step = Math.sin(actor.stride) * actor.gait;
  const forward = Math.max(-1.6, Math.min(1.6, (actor.speedX * actor.side) / 4.3));
  pose.away = Math.sin(actor.facing) < -0.72;
  pose.heldBehind = pose.away;
  pose.eyes = (scene.idle + seat * 1.3) % 3.7 > 3.58 ? 0.15 : 1;
  pose.lean = forward * 0.14;
  pose.nod = breath * 0.025 - forward * 0.05;
  pose.cape += actor.gait * (0.2 + Math.sin(actor.stride * 2) * 0.1) + forward * 0.4 + breath * 0.04;
  pose.handY += breath * 1.5;
  if (actor.airborne) {
    const rising = Math.max(-1, Math.min(1, actor.climb / 5));
    pose.nearLeg = 0.45 + rising * 0.25;
    pose.farLeg = -0.5 - rising * 0.4;
    pose.cape = 0.8 - rising * 0.6;
    pose.freeX = -35;
    pose.freeY = -36 + rising * 12;
    pose.handY -= 14;
    return;
  }
  pose.bob = -Math.abs(step) * 7;
  pose.nearLeg += step * 0.85;
  pose.farLeg -= step * 0.85;
  pose.freeX += step * 11;
  pose.freeY += breath - Math.abs(step) * 4;
  pose.handX -= step * 4;
  pose.heldTurn += step * 0.12;
}

export function poseSwing(
  pose: FighterPose,
  actor: Actor,
  { state, swing, progress }: SwingMoment,
  squash: number,
): void {
  const casting = state === AttackState.Casting;
  const share = casting ? easeOut(0.15 + progress * 1.3) : state === AttackState.Executing ? 1 : 1 - smooth(progress);
  const sweep = casting ? DRAW_BACK : sweepAt(state === AttackState.Executing ? progress : 1);
  const blade = bladeDirection(actor.facing, swing, sweep);
  const across = blade.x * actor.side;
  const down = blade.z * squash - blade.y * RISE;
  const thrust = share * (casting ? -0.6 : 1 - Math.max(0, sweep)) * Math.abs(Math.cos(actor.facing));
  pose.lean += thrust * (swing === Swing.Basic3 || swing === Swing.DownAir ? 0.36 : 0.2);
  // The arm is turned back by as much as the body leans, so that the blade stays on its trail.
  const turn = Math.atan2(down, across) - pose.lean;
  const length = Math.hypot(across, down);
  moveHand(pose, Math.cos(turn) * length * 48 - pose.lean * 30, Math.sin(turn) * length * 48 - 34, turn, share);
  pose.heldLength = lerp(1, Math.max(0.7, length) * 1.2, share);
  pose.heldBehind = down < -0.35;
  pose.cape += share * 0.35;
  pose.freeX = lerp(pose.freeX, -36, share);
  pose.freeY = lerp(pose.freeY, -28, share);
  if (actor.airborne || actor.gait > 0.3) return;
  pose.nearLeg += share * 0.4;
  pose.farLeg -= share * 0.4;
  pose.bob += share * 3;
}

/** The weapon is held back over the shoulder, and trembles once the charge is full. */
export function poseCharge(pose: FighterPose, scene: Scene, charge: number): void {
  const tremble = charge === 1 ? Math.sin(scene.idle * 50) * 1.5 : 0;
  moveHand(pose, -38 - charge * 8 + tremble, -56, -1.9 - charge * 0.6, 1);
  pose.heldBehind = true;
  pose.lean -= 0.1 + charge * 0.14;
  pose.freeX = 34;
  pose.freeY = -30;
}

/** The follow-through of a throw, a toss or a lob. */
export function poseRelease(pose: FighterPose, { now }: Scene, actor: Actor): void {
  const threw = 1 - smooth((now - actor.threwAt) / THROW_SECONDS);
  moveHand(pose, 50, -34, 0, threw);
  pose.lean += threw * 0.34;
  const lobbed = hump(0.25 + (now - actor.lobbedAt) / THROW_SECONDS);
  pose.freeX = lerp(pose.freeX, -30, lobbed);
  pose.freeY = lerp(pose.freeY, -78, lobbed);
  pose.lean -= lobbed * 0.14;
}

/** Poses a fighter who is impaled, has just been hit, or is down. */
export function poseWounds(pose: FighterPose, scene: Scene, actor: Actor, impaled: boolean, pinned: boolean): void {
  const flinch = 1 - clamp01((scene.now - actor.struckAt) / 0.25);
  pose.lean -= flinch * 0.28;
  pose.nod -= flinch * 0.2;
  pose.hurt = flinch > 0.3 || actor.fallen > 0.3;
  if (impaled) {
    pose.lean += 0.16 + (pinned ? Math.sin(scene.idle * 16) * 0.1 : 0);
    pose.nod += 0.16;
    pose.eyes = 0.4;
    pose.freeX = -4;
    pose.freeY = -18;
  }
  if (actor.fallen < 0.3) return;
  Object.assign(pose, { away: false, held: undefined, lean: 0, bob: 0, nearLeg: -0.3, farLeg: -0.7, cape: 0.1 });
  Object.assign(pose, { handX: 36, handY: -26, freeX: -30, freeY: -16 });
}

export function poseCheer(pose: FighterPose, { idle }: Scene, seat: number): void {
  const hop = Math.abs(Math.sin(idle * 5 + seat));
  Object.assign(pose, {
    away: false,
    heldBehind: false,
    handX: 42,
    handY: -62,
    heldTurn: -1.3,
    freeX: -40,
    freeY: -56,
  });
  pose.bob = -hop * 22;
  pose.nearLeg = hop * 0.5;
  pose.farLeg = -hop * 0.5;
}
