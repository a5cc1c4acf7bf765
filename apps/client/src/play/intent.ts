import { blankInput, type FighterInput, FULL_MOVE, type Presses } from "@matchblade/sim";
import { CENTRED, type Stick } from "../controls/controls.ts";

interface Gathered {
  input: FighterInput;
  presses: Presses;
}

function nothing(): Gathered {
  return { input: blankInput(), presses: { attack: false, leap: false, bomb: false } };
}

/**
 * Gathers what the player does between two inputs.
 *
 * A move is the stick's average over that time. So the fighter can be drawn moving on the very next frame and still
 * arrive exactly where the coming input puts it, and a tap shorter than a tick is not lost.
 */
export class Intent {
  private gathered = nothing();
  /** Each position of the stick since this input began, with the time that it took effect. Never empty. */
  private moves: { stick: Stick; fromMs: number }[];

  constructor(nowMs: number) {
    this.moves = [{ stick: CENTRED, fromMs: nowMs }];
  }

  get heldMove(): Stick {
    return this.moves[this.moves.length - 1].stick;
  }

  move(stick: Stick, atMs: number): void {
    this.moves.push({ stick, fromMs: Math.max(atMs, this.moves[this.moves.length - 1].fromMs) });
  }

  press(control: "attack" | "leap"): void {
    this.gathered.presses[control] = true;
  }

  bomb(tile: number): void {
    this.gathered.presses.bomb = true;
    this.gathered.input.lobTile = tile;
  }

  swap(from: number, to: number, fromGem: number, toGem: number): void {
    Object.assign(this.gathered.input, { swapFrom: from, swapTo: to, swapFromGem: fromGem, swapToGem: toGem });
  }

  /** The input as it stands so far. */
  peek(nowMs: number): Gathered {
    const { moves } = this;
    const { input } = this.gathered;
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
    return this.gathered;
  }

  /** Finishes this input and begins the next. After a slow frame, `nowMs` is in the past. */
  take(nowMs: number): Gathered {
    const gathered = this.peek(nowMs);
    this.gathered = nothing();
    const ended = this.moves.findLastIndex(({ fromMs }) => fromMs <= nowMs);
    this.moves = this.moves.slice(Math.max(0, ended));
    this.moves[0].fromMs = nowMs;
    return gathered;
  }
}
