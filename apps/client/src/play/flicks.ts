import type { Stick } from "../controls/controls.ts";

/** A stick must lean this far to flick, and come back within `REST_LEAN` before it flicks again. */
const FLICK_LEAN = 0.55;
const REST_LEAN = 0.3;
const FIRST_REPEAT_MS = 300;
const REPEAT_MS = 130;

export interface Flick extends Stick {
  /** Whether it comes from a stick that was kept leaning, as a held key repeats. */
  isRepeat: boolean;
}

/** Turns the positions of one stick into single steps up, down, left or right. */
export class Flicks {
  private repeatMs: number | undefined;

  read({ x, z }: Stick, nowMs: number): Flick | undefined {
    const lean = Math.hypot(x, z);
    if (lean < REST_LEAN) this.repeatMs = undefined;
    if (lean < FLICK_LEAN || nowMs < (this.repeatMs ?? nowMs)) return undefined;
    const isRepeat = this.repeatMs !== undefined;
    this.repeatMs = nowMs + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS);
    return Math.abs(x) > Math.abs(z) ? { x: Math.sign(x), z: 0, isRepeat } : { x: 0, z: Math.sign(z), isRepeat };
  }
}
