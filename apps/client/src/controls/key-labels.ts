import { signal } from "@preact/signals";
import { t } from "../language/text.ts";

type Layout = Readonly<Record<string, string>>;

const AZERTY: Layout = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m", KeyM: "," };

const KEY_NAMES: Layout = {
  // Translators: a key, as a keyboard labels it.
  ShiftLeft: t("Shift"),
  // Translators: the right Shift key.
  ShiftRight: t("R Shift"),
  // Translators: the space bar.
  Space: t("Space"),
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** What is printed on each key, by position, as far as it is known. */
const layout = signal<Layout>({});

export function keyLabel(code: string): string {
  // A French top row types symbols, but its keys are still known by their digits.
  if (/^Digit/.test(code)) return code.replace(/^Digit/, "");
  // Translators: a key of the number pad.
  if (/^Numpad/.test(code)) return t("Num {key}", { key: code.replace(/^Numpad/, "") });
  const printed = layout.value[code];
  if (printed === undefined) return KEY_NAMES[code] ?? code.replace(/^Key/, "");
  const capital = printed.toUpperCase();
  return capital.length === printed.length ? capital : printed;
}

/** Only Chromium on a secure page tells the layout, so it is also learnt from the keys that the player presses. */
export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const printed = key?.toLowerCase();
  if (printed?.trim().length !== 1 || shiftKey || altKey || layout.peek()[code] === printed) return;
  const isAzerty = /^Key/.test(code) && AZERTY[code] === printed;
  layout.value = { ...(isAzerty && AZERTY), ...layout.peek(), [code]: printed };
}

export function watchKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };
  keyboard?.getLayoutMap?.().then(
    (map) => {
      layout.value = { ...Object.fromEntries(map), ...layout.peek() };
    },
    () => {},
  );
  addEventListener("keydown", learnKey, { capture: true });
}
