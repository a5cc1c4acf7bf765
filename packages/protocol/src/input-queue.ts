import { Button, blankInput, type FighterInput, isActive, isAttempt, NO_TILE } from "@matchblade/sim";
import { copyInput } from "./input.ts";

/** Beyond this many waiting inputs, the oldest are dropped even if they hold a press. */
export const MAX_QUEUED_INPUTS = 32;
/** A backlog of up to this many inputs is taken for jitter, and is left alone unless it lasts `STANDING_TICKS`. */
const JITTER_INPUTS = 2;
const STANDING_TICKS = 10;

interface Entry extends FighterInput {
  seq: number;
}

/** A pool of entries that all queues share. With a pool each, every socket would keep 32 entries after one stall. */
const spare: Entry[] = [];
const MAX_SPARE = 256;

function recycle(entry: Entry): void {
  if (spare.length < MAX_SPARE) spare.push(entry);
}

/**
 * One socket's inputs, waiting for the simulation. Inputs arrive as fast as they are spent, so a backlog left by a
 * stall would delay the player for ever. The queue cuts it by leaving out inputs that only move or aim.
 */
export class InputQueue {
  /** Every input up to this number has been simulated or left out. */
  acked = 0;
  private received = 0;
  private readonly waiting: Entry[] = [];
  private taken: Entry[] = [];
  private backlogTicks = 0;

  get length(): number {
    return this.waiting.length;
  }

  get hasAction(): boolean {
    return this.waiting.some(isActive);
  }

  get hasAttempt(): boolean {
    return this.waiting.some(isAttempt);
  }

  /** Returns how many inputs it left out to make room. */
  push(input: FighterInput): number {
    const entry = spare.pop() ?? { ...blankInput(), seq: 0 };
    copyInput(input, entry);
    entry.seq = ++this.received;
    this.waiting.push(entry);
    if (this.waiting.length <= MAX_QUEUED_INPUTS) return 0;
    if (this.thin(MAX_QUEUED_INPUTS) === 0) this.leaveOut(0);
    return 1;
  }

  /** Gives a refused input its number, so that later acknowledgements still line up. */
  skip(): void {
    this.received++;
  }

  /** Call once a tick, before `take`. Returns how many inputs it left out. */
  trim(allowance: number): number {
    const backlog = this.waiting.length - allowance;
    this.backlogTicks = backlog > 0 ? this.backlogTicks + 1 : 0;
    return backlog > JITTER_INPUTS || this.backlogTicks >= STANDING_TICKS ? this.thin(allowance) : 0;
  }

  /** The oldest inputs, which count as acknowledged. The list and its objects are valid until the next call. */
  take(allowance: number): readonly FighterInput[] {
    const { waiting } = this;
    for (const entry of this.taken) recycle(entry);
    const taken = waiting.splice(0, allowance);
    this.taken = taken;
    if (waiting.length === 0) this.acked = this.received;
    else if (taken.length > 0) this.acked = taken[taken.length - 1].seq;
    return taken;
  }

  /** Acknowledges everything without playing it. Returns whether there was anything new. */
  discard(): boolean {
    if (this.acked === this.received) return false;
    while (this.waiting.length > 0) this.leaveOut(0);
    this.acked = this.received;
    return true;
  }

  private thin(length: number): number {
    const before = this.waiting.length;
    for (let index = 0; index < this.waiting.length - 1 && this.waiting.length > length; ) {
      if (canLeaveOut(this.waiting[index], this.waiting[index + 1])) this.leaveOut(index);
      else index++;
    }
    return before - this.waiting.length;
  }

  private leaveOut(index: number): void {
    recycle(this.waiting.splice(index, 1)[0]);
  }
}

/**
 * Whether leaving out `input` loses only a step and an aim. Every button but the charge is one press for each input
 * that has it. The charge is held, so only its last input before a change matters: letting go throws.
 */
function canLeaveOut(input: FighterInput, next: FighterInput): boolean {
  const hasPress = (input.buttons & ~Button.Charge) !== 0;
  return input.swapFrom === NO_TILE && !hasPress && input.buttons === (next.buttons & Button.Charge);
}
