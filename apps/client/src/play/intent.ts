import { Button, blankInput, type FighterInput, FULL_MOVE } from "@matchblade/sim";
import { CENTRED, type Stick } from "../controls/controls.ts";

/** Holding the attack button for this long begins a throw. */
export const THROW_HOLD_MS = 250;

/**
 * Gathers what the player does between two inputs.
 *
 * A move is the stick's average over that time. So the fighter can be drawn moving on the very next frame and still
 * arrive exactly where the coming input puts it, and a tap shorter than a tick is not lost.
 */
export class Intent {
  private input = blankInput();
  /** Each position of the stick since this input began, with the time that it took effect. Never empty. */
  private moves: { stick: Stick; fromMs: number }[];
  private attackHeldMs: number | undefined;

  constructor(nowMs: number) {
    this.moves = [{ stick: CENTRED, fromMs: nowMs }];
  }

  get heldMove(): Stick {
    return this.moves[this.moves.length - 1].stick;
  }

  move(stick: Stick, atMs: number): void {
    this.moves.push({ stick, fromMs: Math.max(atMs, this.moves[this.moves.length - 1].fromMs) });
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

  /** How long the throw has been charging, or undefined if none is. */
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
    const { input, moves } = this;
    const spanMs = nowMs - moves[0].fromMs;
    let x = 0;
    let z = 0;
    for (const [index, { stick, fromMs }] of moves.entries()) {
      const heldMs = Math.min(nowMs, moves[index + 1]?.fromMs ?? nowMs) - fromMs;
      if (heldMs <= 0) continue;
      x += (stick.x * heldMs) / spanMs;
      z += (stick.z * heldMs) / spanMs;
    }
    // Adding 0 turns a rounded −0 into 0.
    input.moveX = Math.round(FULL_MOVE * x) + 0;
    input.moveZ = Math.round(FULL_MOVE * z) + 0;
    input.buttons &= ~Button.Charge;
    if (this.chargeMs(nowMs) !== undefined) input.buttons |= Button.Charge;
    return input;
  }

  /** Finishes this input and begins the next. After a slow frame, `nowMs` is in the past. */
  take(nowMs: number): FighterInput {
    const input = this.peek(nowMs);
    this.input = blankInput();
    const ended = this.moves.findLastIndex(({ fromMs }) => fromMs <= nowMs);
    this.moves = this.moves.slice(Math.max(0, ended));
    this.moves[0].fromMs = nowMs;
    return input;
  }
}
