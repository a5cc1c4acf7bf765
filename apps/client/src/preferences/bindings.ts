import { CALLS } from "@matchblade/protocol";
import { isRecord } from "./storage.ts";

/**
 * Keys are bound by position (`KeyboardEvent.code`), so W A S D is Z Q S D on a French keyboard with no set-up.
 * None is Shift: five presses of it open Windows' Sticky Keys, and with it a right click always opens Firefox's menu.
 * `pad` lists buttons of the standard gamepad layout.
 */
export const ACTIONS = {
  up: { label: "Move up", key: "KeyW", pad: [] },
  left: { label: "Move left", key: "KeyA", pad: [] },
  down: { label: "Move down", key: "KeyS", pad: [] },
  right: { label: "Move right", key: "KeyD", pad: [] },
  attack: { label: "Swing, hold to throw", key: "KeyJ", pad: [7] },
  jump: { label: "Jump", key: "Space", pad: [0] },
  dash: { label: "Dash", key: "KeyZ", pad: [1] },
  lob: { label: "Lob a bomb", key: "KeyQ", pad: [6] },
  action: { label: "Toss, take rubble", key: "KeyE", pad: [3] },
  ability: { label: "Your role’s ability", key: "KeyV", pad: [2] },
  grab: { label: "Hold to drag a gem", key: "KeyC", pad: [] },
  nextSwap: { label: "Highlight next swap", key: "KeyR", pad: [4] },
  takeSwap: { label: "Take highlighted swap", key: "KeyF", pad: [5] },
  pass: { label: "Pass your swap", key: "KeyX", pad: [8] },
  ping: { label: "Ping the floor", key: "KeyG", pad: [11] },
  hold: { label: `“${CALLS.hold}”`, key: "Digit1", pad: [12] },
  go: { label: `“${CALLS.go}”`, key: "Digit2", pad: [15] },
  help: { label: `“${CALLS.help}”`, key: "Digit3", pad: [13] },
  bombs: { label: `“${CALLS.bombs}”`, key: "Digit4", pad: [14] },
  thanks: { label: `“${CALLS.thanks}”`, key: "Digit5", pad: [10] },
  chat: { label: "Chat", key: "Enter", pad: [] },
  overlay: { label: "Performance overlay", key: "F3", pad: [] },
} as const satisfies Record<string, { label: string; key: string; pad: readonly number[] }>;

export type Action = keyof typeof ACTIONS;
/** What the `action` key would do from where the fighter stands. */
export type ContextAction = "toss" | "take";
export type Bindings = Readonly<Record<Action, string>>;

export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];
export const DEFAULT_BINDINGS = Object.fromEntries(ACTION_NAMES.map((name) => [name, ACTIONS[name].key])) as Bindings;

/** Second keys for some actions, which work unless the player has bound them. The two Shift keys count as one. */
const SPARE_KEYS: Readonly<Record<string, Action>> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  NumpadEnter: "chat",
};

/** Escape and Tab belong to the menus. With Control, Alt or Meta held, a movement key is a browser shortcut. */
export function isBindable(code: string): boolean {
  return /^[A-Z][A-Za-z0-9]{1,23}$/.test(code) && !/^(Escape|Tab|Unidentified|Meta|Control|Alt)/.test(code);
}

export function actionOfKey(bindings: Bindings, code: string): Action | undefined {
  const holder = ACTION_NAMES.find((name) => bindings[name] === code);
  return holder ?? (code === "ShiftRight" ? actionOfKey(bindings, "ShiftLeft") : SPARE_KEYS[code]);
}

/** Binds a key. If another action had that key, the two trade keys, so that no action is left without one. */
export function rebind(bindings: Bindings, action: Action, code: string): Bindings {
  const holder = ACTION_NAMES.find((name) => bindings[name] === code);
  return { ...bindings, ...(holder && { [holder]: bindings[action] }), [action]: code };
}

/** Reads stored bindings. A missing action keeps its default key, or gets a free one if that key is taken. */
export function readBindings(stored: unknown): Bindings {
  if (!isRecord(stored)) return DEFAULT_BINDINGS;
  return ACTION_NAMES.reduce((bindings, action) => {
    const code = stored[action];
    return typeof code === "string" && isBindable(code) ? rebind(bindings, action, code) : bindings;
  }, DEFAULT_BINDINGS);
}
