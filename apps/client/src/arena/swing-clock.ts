import {
  AttackState,
  advanceSwingState,
  castTicks,
  createSwingState,
  type FighterView,
  pressSwing,
  type Rules,
  SWEEP_STARTS,
  Swing,
  type SwingContext,
  type SwingState,
  swingTicks,
} from "@matchblade/sim";
import { clamp01 } from "./easing.ts";

/** The swing that a fighter is making, its present part, and the progress through that part. */
export interface SwingMoment {
  state: AttackState;
  swing: Swing;
  progress: number;
  /** An id that differs from one swing to the next. */
  key: number;
}

function stateTicks(state: AttackState, combo: number, weapon: number, rules: Rules): number {
  if (state === AttackState.Casting) return Math.round(castTicks(combo, rules));
  return state === AttackState.Executing ? swingTicks(weapon, rules) : rules.melee.recoverTicks;
}

/** Fills `moment` from a snapshot. A swing that only a newer server knows is drawn as the first basic one. */
export function readSwing(moment: SwingMoment, fighter: FighterView, ageTicks: number, rules: Rules): void {
  moment.state = fighter.attackState;
  moment.swing = fighter.swing in SWEEP_STARTS ? fighter.swing : Swing.Basic1;
  moment.progress = clamp01(ageTicks / stateTicks(fighter.attackState, fighter.combo, fighter.weapon, rules));
  moment.key = fighter.attackTick;
}

/** Snapshots repeat the player's own swing a round trip late, so they are ignored for this many ticks after it. */
const ECHO_TICKS = 12;

type Situation = Omit<SwingContext, "tick">;

/** Runs the simulation's swing for the local fighter on the frame clock, so that the blade moves as the button is pressed. */
export class SwingClock {
  /** The simulated swing. Absent until the first press. */
  private state: SwingState | undefined;
  /** The last whole tick of the frame clock that `state` has been advanced through. */
  private tick = 0;

  reset(): void {
    this.state = undefined;
  }

  press(nowTicks: number, situation: Situation): void {
    const tick = Math.floor(nowTicks);
    this.state ??= createSwingState();
    this.advance(this.state, tick - 1, situation);
    pressSwing(this.state, { ...situation, tick });
  }

  /** Fills `moment` from the local swing. With no recent press it does nothing, and the snapshot should be used. */
  read(moment: SwingMoment, nowTicks: number, situation: Situation): boolean {
    const { state } = this;
    if (state === undefined) return false;
    this.advance(state, Math.floor(nowTicks), situation);
    if (state.attackState === AttackState.Idle && nowTicks - state.attackTick > ECHO_TICKS) return false;
    moment.state = state.attackState;
    moment.swing = state.swing;
    moment.progress = clamp01((nowTicks - state.attackTick) / Math.max(1, state.attackEndTick - state.attackTick));
    moment.key = state.attackTick;
    return true;
  }

  private advance(state: SwingState, toTick: number, situation: Situation): void {
    while (state.attackState !== AttackState.Idle && this.tick < toTick) {
      advanceSwingState(state, { ...situation, tick: ++this.tick });
    }
    this.tick = toTick;
  }
}
