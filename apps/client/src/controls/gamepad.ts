import { ACTION_NAMES, ACTIONS, type Action } from "../preferences/bindings.ts";
import { CENTRED, type Controls, device, type Stick, stickOf } from "./controls.ts";
import { ACCEPT_BUTTON, MENU_BUTTON, steerMenus } from "./gamepad-menus.ts";
import { notePress } from "./press-guard.ts";

const POLL_MS = 12;
const STICK_SLACK = 0.22;

/** The buttons' names, in the order of the standard layout. */
export const PAD_LABELS = "A B X Y LB RB LT RT View Menu L3 R3 ↑ ↓ ← →".split(" ");

interface PadState {
  buttons: Set<number>;
  move: Stick | undefined;
  aim: Stick | undefined;
}

const RESTING: PadState = { buttons: new Set(), move: undefined, aim: undefined };

let fighter: Controls | undefined;
let last = RESTING;
let heldActions = new Set<Action>();
let steering = false;

/** Gives the gamepad to a fighter until `signal` aborts. It steers the menus whenever one is open. */
export function lendGamepad(controls: Controls, signal: AbortSignal): void {
  fighter = controls;
  signal.addEventListener("abort", () => {
    if (fighter === controls) fighter = undefined;
  });
}

function readPad(): PadState {
  if (!document.hasFocus()) return RESTING;
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  // Wheels and some headsets show up as gamepads too, with axes that never rest.
  const pad = pads.findLast((each) => each.mapping === "standard");
  if (pad === undefined) return RESTING;
  return {
    buttons: new Set(pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []))),
    move: stickOf(pad.axes[0], pad.axes[1], STICK_SLACK),
    aim: stickOf(pad.axes[2], pad.axes[3], STICK_SLACK),
  };
}

function steerFighter(controls: Controls, pad: PadState, pressed: readonly number[]): void {
  // Ignore a gamepad at rest, or it would overrule the keyboard.
  const moved = pad.move !== undefined || pad.aim !== undefined;
  if (moved || steering || pressed.length > 0) {
    controls.move(pad.move ?? CENTRED);
    controls.aimAlong(pad.aim);
  }
  steering = moved;
  const held = new Set<Action>();
  for (const action of ACTION_NAMES) {
    const buttons: readonly number[] = ACTIONS[action].pad;
    if (heldActions.has(action)) {
      if (buttons.some((button) => pad.buttons.has(button))) held.add(action);
      else controls.release(action);
    } else if (buttons.some((button) => pressed.includes(button))) {
      held.add(action);
      controls.hold(action);
    }
  }
  heldActions = held;
}

function poll(onPress: () => void): void {
  const pad = readPad();
  const pressed = [...pad.buttons].filter((button) => !last.buttons.has(button));
  last = pad;
  if (pressed.length > 0 || pad.move || pad.aim) device.value = "gamepad";
  if (pressed.length > 0) onPress();
  if (pressed.includes(ACCEPT_BUTTON)) notePress("key");
  if (fighter === undefined || document.querySelector("dialog[open]")) {
    heldActions.clear();
    steerMenus(pressed, pad.move);
  } else {
    steerFighter(fighter, pad, pressed);
    if (pressed.includes(MENU_BUTTON)) steerMenus([MENU_BUTTON], undefined);
  }
}

/**
 * Polls on a timer, because a slow frame must not swallow a press. Browsers may withhold gamepads on plain HTTP.
 * A pad's press fires no event, so `onPress` stands in for one.
 */
export function watchGamepads(onPress: () => void): void {
  addEventListener("gamepadconnected", () => setInterval(poll, POLL_MS, onPress), { once: true });
}
