import { Button, blankInput, type FighterInput, FULL_MOVE } from "@matchblade/sim";
import { CENTRED, type Stick } from "../controls/controls.ts";

/** Attack swings at once; held for this long, it also begins a throw. */
export const THROW_HOLD_MS = 250;

/**
 * Gathers what the player does between two inputs.
 *
 * A move is the stick's average over that time. So the fighter can be drawn moving on the very next frame and still
 * arrive exactly where the coming input puts it, and a tap shorter than a tick is not lost.
 */
export class Intent {
  private input = blankInput();
  private stick = CENTRED;
  private travelX = 0;
  private travelZ = 0;
  private beganMs: number;
  private countedMs: number;
  private attackHeldMs: number | undefined;

  constructor(nowMs: number) {
    this.beganMs = nowMs;
    this.countedMs = nowMs;
  }

  get heldMove(): Stick {
    return this.stick;
  }

  move(stick: Stick, nowMs: number): void {
    this.count(nowMs);
    this.stick = stick;
  }

  press(button: number): void {
    this.input.buttons |= button;
  }

  holdAttack(nowMs: number): void {
    this.press(Button.Swing);
    this.attackHeldMs = nowMs;
  }

  releaseAttack(): void {
    this.attackHeldMs = undefined;
  }

  /** How long the throw has been charging, if it is. */
  chargeMs(nowMs: number): number | undefined {
    const chargeMs = nowMs - (this.attackHeldMs ?? Number.POSITIVE_INFINITY) - THROW_HOLD_MS;
    return chargeMs >= 0 ? chargeMs : undefined;
  }

  lob(tile: number): void {
    this.press(Button.Lob);
    this.input.lobTile = tile;
  }

  swap(from: number, to: number, fromGem: number, toGem: number): void {
    Object.assign(this.input, { swapFrom: from, swapTo: to, swapFromGem: fromGem, swapToGem: toGem });
  }

  /** The input as it stands so far. */
  peek(nowMs: number): FighterInput {
    this.count(nowMs);
    const spanMs = this.countedMs - this.beganMs;
    const { input } = this;
    // Adding 0 turns a rounded −0 into 0.
    input.moveX = Math.round(FULL_MOVE * (spanMs > 0 ? this.travelX / spanMs : this.stick.x)) + 0;
    input.moveZ = Math.round(FULL_MOVE * (spanMs > 0 ? this.travelZ / spanMs : this.stick.z)) + 0;
    input.buttons &= ~Button.Charge;
    if (this.chargeMs(nowMs) !== undefined) input.buttons |= Button.Charge;
    return input;
  }

  /** Finishes this input and begins the next. */
  take(nowMs: number): FighterInput {
    const input = this.peek(nowMs);
    this.input = blankInput();
    this.travelX = 0;
    this.travelZ = 0;
    this.beganMs = this.countedMs;
    return input;
  }

  private count(nowMs: number): void {
    const spanMs = Math.max(0, nowMs - this.countedMs);
    this.travelX += this.stick.x * spanMs;
    this.travelZ += this.stick.z * spanMs;
    this.countedMs += spanMs;
  }
}
