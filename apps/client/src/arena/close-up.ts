/** Brings the camera closer while a player swaps by touch, because a whole board on a phone is too fine for a finger. */
import { isDrafting, Outcome, tileMiddle } from "@matchblade/sim";
import { reviveOf } from "../content/fighter-status.ts";
import type { Camera } from "./camera.ts";
import { approach, clamp01, smooth } from "./easing.ts";
import type { ArenaFrame, FloorPoint } from "./frame.ts";
import { calmOf } from "./light.ts";
import type { PaintContext } from "./paint-context.ts";
import { TINT } from "./tints.ts";

const MOVE_SECONDS = 0.25;
/** A finger can delay the camera's return until this long before the fighter can be hit. */
const RETURN_TICKS = 5;
const FOLLOW_RATE = 12;
/** Under reduced motion the view stands still until it is this many blocks off, and then cuts. */
const CUT_BLOCKS = 1.5;
const SHADE_ALPHA = 0.6;

type Moment = Pick<ArenaFrame, "current" | "blend" | "rules" | "local" | "marks">;

/** The ticks until anything can hit the player's fighter. */
function safeTicks({ current: view, rules }: Moment, seat: number): number {
  const calmTicks = view.turn.calmEndTick - view.tick;
  const fighter = view.fighters[seat];
  if (!fighter.downed) return calmTicks;
  const { ticks, doneTicks, isRunning } = reviveOf(view, fighter, rules);
  return isRunning ? Math.max(calmTicks, ticks - doneTicks) : Number.POSITIVE_INFINITY;
}

function isSwapping({ current: view, rules, local }: Moment): boolean {
  if (!local?.byTouch || view.outcome !== Outcome.Running || isDrafting(view)) return false;
  const fighter = view.fighters[local.seat];
  if (fighter.swapSpent && fighter.setUpsLeft === 0) return false;
  return calmOf(view, rules) === 1 || (fighter.downed && !reviveOf(view, fighter, rules).isRunning);
}

export class CloseUp {
  /** The camera is going back whatever the player does, so a drag cannot go on. */
  isReturning = false;
  /** 0 shows the whole board, and 1 is as close as it comes. */
  private amount = 0;
  private focus: FloorPoint = { x: 0, z: 0 };

  reset(): void {
    this.amount = 0;
    this.isReturning = false;
  }

  /** Moves a camera that has just been fitted to the whole board. `seconds` is the time since the last frame. */
  move(camera: Camera, moment: Moment, seconds: number, reducedMotion: boolean): void {
    const { local, marks, rules, blend } = moment;
    if (!camera.isTooFar) {
      this.reset();
      return;
    }
    if (!marks?.drag) {
      const wanted = isSwapping(moment);
      if (wanted && local) this.follow(camera, moment, local, seconds, reducedMotion);
      const step = reducedMotion ? 1 : seconds / MOVE_SECONDS;
      this.amount = clamp01(this.amount + (wanted ? step : -step));
    }
    const returnTicks = Math.min(RETURN_TICKS, rules.turns.signalTicks);
    const most = local ? clamp01((safeTicks(moment, local.seat) - blend) / returnTicks) : 0;
    this.isReturning = most < 1 && this.amount > 0;
    if (this.isReturning) this.amount = reducedMotion ? 0 : Math.min(this.amount, most);
    camera.closeIn(smooth(this.amount), this.focus);
  }

  /** Darkens the part of the board that has slid under the HUD. */
  drawShade({ brush, camera }: PaintContext): void {
    if (this.amount === 0) return;
    const { x, y, width, height } = camera.free;
    const shade = (left: number, top: number, right: number, bottom: number): void => {
      for (const atY of [top, bottom]) {
        for (const atX of atY === top ? [left, right] : [right, left])
          brush.corner(atX, atY, TINT.ink, SHADE_ALPHA * this.amount);
      }
    };
    shade(0, 0, camera.width, y);
    shade(0, y + height, camera.width, camera.height);
    shade(0, y, x, y + height);
    shade(x + width, y, camera.width, y + height);
  }

  /** Keeps the fighter in the middle, as far as the board's edges and a hinted swap allow. */
  private follow(camera: Camera, moment: Moment, fighter: FloorPoint, seconds: number, reducedMotion: boolean): void {
    const { focus } = this;
    const hint = moment.marks?.hint;
    const hinted = hint ? [hint.from, hint.to].map((tile) => tileMiddle(moment.current.board, tile)) : [];
    const goal = camera.closeFocus(fighter, hinted);
    const off = Math.max(Math.abs(goal.x - focus.x), Math.abs(goal.z - focus.z));
    const hidesGems = (): boolean => {
      const least = camera.closeFocus(focus, [fighter, ...hinted]);
      return Math.hypot(least.x - focus.x, least.z - focus.z) > 0.01;
    };
    if (this.amount === 0 || (reducedMotion && (off > CUT_BLOCKS || hidesGems()))) this.focus = goal;
    else if (!reducedMotion) {
      this.focus = {
        x: approach(focus.x, goal.x, FOLLOW_RATE, seconds),
        z: approach(focus.z, goal.z, FOLLOW_RATE, seconds),
      };
    }
  }
}
