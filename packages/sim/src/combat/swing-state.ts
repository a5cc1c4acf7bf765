import { roundMilli } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { AttackState, Swing } from "../state/codes.ts";
import { blank, type Values } from "../state/field.ts";
import { SWING_FIELDS, SWING_TIMING_FIELDS } from "../state/fields.ts";
import { castTicks, swingTicks } from "./swings.ts";

/**
 * The attack state machine: idle, casting, executing, recovering. It runs on ticks, however fast inputs come. The
 * client runs it too, to move its own blade before the server has heard of the press.
 */

const STATE_FIELDS = { ...SWING_FIELDS, ...SWING_TIMING_FIELDS };
export type SwingState = Values<typeof STATE_FIELDS>;

export interface SwingContext {
  tick: number;
  /** The fighter's own. */
  rules: Rules;
  weapon: number;
  /** False while a throw charges or the weapon is away. */
  canSwing: boolean;
  /** The swing that the fighter would make now, if it is in the air. */
  airSwing: Swing | undefined;
}

const BASICS = [Swing.Basic1, Swing.Basic2, Swing.Basic3];
const MAX_COMBO = 255;

export function createSwingState(): SwingState {
  return blank(STATE_FIELDS);
}

function enter(state: SwingState, next: AttackState, tick: number, ticks: number): void {
  state.attackState = next;
  state.attackTick = tick;
  state.attackEndTick = tick + ticks;
}

function cast(state: SwingState, { tick, rules, airSwing }: SwingContext): void {
  const chained = tick <= state.comboEndTick;
  // Stepping back by three at the top keeps the basics in their cycle.
  state.combo = !chained ? 0 : state.combo < MAX_COMBO ? state.combo + 1 : MAX_COMBO - BASICS.length + 1;
  const owed = roundMilli((chained ? state.castCarryTicks : 0) + castTicks(state.combo, rules));
  const ticks = Math.ceil(owed);
  state.castCarryTicks = roundMilli(owed - ticks);
  state.swing = airSwing ?? BASICS[state.combo % BASICS.length];
  state.swingDeflected = false;
  enter(state, AttackState.Casting, tick, ticks);
}

export function pressSwing(state: SwingState, context: SwingContext): void {
  if (!context.canSwing) return;
  if (state.attackState === AttackState.Idle) cast(state, context);
  else if (state.attackState !== AttackState.Casting) state.swingBuffered = true;
}

/** Ends whatever swing is under way, and its combo. */
export function abandonSwing(state: SwingState, tick: number): void {
  state.swingBuffered = false;
  state.comboEndTick = 0;
  if (state.attackState !== AttackState.Idle) enter(state, AttackState.Idle, tick, 0);
}

export function isSwingDue(state: SwingState, tick: number): boolean {
  return state.attackState !== AttackState.Idle && tick >= state.attackEndTick;
}

/** Call once a tick, after any press. */
export function advanceSwingState(state: SwingState, context: SwingContext): void {
  const { tick, rules } = context;
  if (!isSwingDue(state, tick)) return;
  if (state.attackState === AttackState.Casting) {
    enter(state, AttackState.Executing, tick, swingTicks(context.weapon, rules));
  } else if (state.attackState === AttackState.Executing) {
    enter(state, AttackState.Recovering, tick, rules.melee.recoverTicks);
  } else {
    state.comboEndTick = tick + rules.melee.comboWindowTicks;
    enter(state, AttackState.Idle, tick, 0);
    if (state.swingBuffered && context.canSwing) cast(state, context);
    state.swingBuffered = false;
  }
}
