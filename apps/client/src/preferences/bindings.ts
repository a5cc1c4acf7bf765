import { CALLS } from "@matchblade/protocol";
import { t, translated } from "../language/text.ts";
import { isRecord } from "./storage.ts";

function quoted(call: string): string {
  // Translators: a quick call, in your language's quotation marks.
  return t("“{call}”", { call: translated(call) });
}

/**
 * Keys are bound by position (`KeyboardEvent.code`), so W A S D is Z Q S D on a French keyboard with no set-up.
 * None is Shift: five presses of it open Windows' Sticky Keys, and with it a right click always opens Firefox's menu.
 * `pad` lists buttons of the standard gamepad layout.
 */
export const ACTIONS = {
  up: { label: t("Move up"), key: "KeyW", pad: [] },
  left: { label: t("Move left"), key: "KeyA", pad: [] },
  down: { label: t("Move down"), key: "KeyS", pad: [] },
  right: { label: t("Move right"), key: "KeyD", pad: [] },
  attack: { label: t("Attack, or pick up a gem"), key: "KeyJ", pad: [7, 2] },
  leap: { label: t("Leap"), key: "Space", pad: [0, 4] },
  bomb: { label: t("Bomb"), key: "KeyQ", pad: [6, 1] },
  ping: { label: t("Ping the floor"), key: "KeyG", pad: [11] },
  help: { label: quoted(CALLS.help), key: "Digit1", pad: [13] },
  bombs: { label: quoted(CALLS.bombs), key: "Digit2", pad: [14] },
  thanks: { label: quoted(CALLS.thanks), key: "Digit3", pad: [15] },
  chat: { label: t("Chat"), key: "Enter", pad: [] },
  overlay: { label: t("Performance overlay"), key: "F3", pad: [] },
} as const satisfies Record<string, { label: string; key: string; pad: readonly number[] }>;

export type Action = keyof typeof ACTIONS;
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

/** Stored bindings may hold a jump, a dash and a lob. Leap takes the jump's key, unless only the dash's was chosen. */
function withLeapAndBomb(stored: Record<string, unknown>): Record<string, unknown> {
  const { jump, dash, lob } = stored;
  const choseOnlyDash =
    jump === DEFAULT_BINDINGS.leap && typeof dash === "string" && !["KeyZ", "ShiftLeft"].includes(dash);
  return { leap: choseOnlyDash ? dash : jump, bomb: lob, ...stored };
}

/** Reads stored bindings. A missing action keeps its default key, or gets a free one if that key is taken. */
export function readBindings(stored: unknown): Bindings {
  if (!isRecord(stored)) return DEFAULT_BINDINGS;
  const codes = withLeapAndBomb(stored);
  return ACTION_NAMES.reduce((bindings, action) => {
    const code = codes[action];
    return typeof code === "string" && isBindable(code) ? rebind(bindings, action, code) : bindings;
  }, DEFAULT_BINDINGS);
}
