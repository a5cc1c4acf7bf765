import {
  AttackState,
  castTicks,
  type FighterView,
  type Rules,
  Swing,
  swingTicks,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { clamp01 } from "./easing.ts";

/** How far through which part of which swing a fighter is. */
export interface SwingMoment {
  state: AttackState;
  swing: Swing;
  progress: number;
  /** Tells one swing from the next. */
  key: number;
}

function stateTicks(state: AttackState, combo: number, weapon: number, rules: Rules): number {
  if (state === AttackState.Casting) return Math.round(castTicks(combo, rules));
  return state === AttackState.Executing ? swingTicks(weapon, rules) : rules.melee.recoverTicks;
}

export function readSwing(moment: SwingMoment, fighter: FighterView, ageTicks: number, rules: Rules): void {
  moment.state = fighter.attackState;
  moment.swing = fighter.swing;
  moment.progress = clamp01(ageTicks / stateTicks(fighter.attackState, fighter.combo, fighter.weapon, rules));
  moment.key = fighter.attackTick;
}

/** The server's account of a swing trails ours by a round trip. For this long after ours ends, it is not shown. */
const ECHO_SECONDS = 0.6;

/** Times the local fighter's swings from the button press, so that the blade moves before the server has heard. */
export class SwingClock {
  private state: AttackState = AttackState.Idle;
  private swing: Swing = Swing.Basic1;
  private combo = 0;
  private buffered = false;
  private startTick = -Infinity;

  reset(): void {
    this.state = AttackState.Idle;
    this.buffered = false;
    this.startTick = -Infinity;
  }

  /** `airSwing` is the swing that the fighter would make now if it is in the air. */
  press(seconds: number, airSwing: Swing | undefined, rules: Rules): void {
    const tick = seconds * TICKS_PER_SECOND;
    if (this.state === AttackState.Idle)
      this.cast(tick, tick - this.startTick <= rules.melee.comboWindowTicks, airSwing);
    else if (this.state !== AttackState.Casting) this.buffered = true;
  }

  private cast(tick: number, continues: boolean, airSwing: Swing | undefined): void {
    this.combo = continues ? this.combo + 1 : 0;
    this.swing = airSwing ?? ((this.combo % 3) as Swing);
    this.state = AttackState.Casting;
    this.buffered = false;
    this.startTick = tick;
  }

  /** Fills `moment`, unless there was no recent press and the snapshot should be believed instead. */
  read(moment: SwingMoment, seconds: number, weapon: number, airSwing: Swing | undefined, rules: Rules): boolean {
    const tick = seconds * TICKS_PER_SECOND;
    let length = stateTicks(this.state, this.combo, weapon, rules);
    while (this.state !== AttackState.Idle && tick >= this.startTick + length) {
      this.startTick += length;
      if (this.state === AttackState.Casting) this.state = AttackState.Executing;
      else if (this.state === AttackState.Executing) this.state = AttackState.Recovering;
      else if (this.buffered) this.cast(this.startTick, true, airSwing);
      else this.state = AttackState.Idle;
      length = stateTicks(this.state, this.combo, weapon, rules);
    }
    if (this.state === AttackState.Idle && tick - this.startTick > ECHO_SECONDS * TICKS_PER_SECOND) return false;
    moment.state = this.state;
    moment.swing = this.swing;
    moment.progress = clamp01((tick - this.startTick) / length);
    moment.key = this.startTick;
    return true;
  }
}
