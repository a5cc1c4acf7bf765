import { signal } from "@preact/signals";

type Layout = Readonly<Record<string, string>>;

const AZERTY: Layout = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m", KeyM: "," };

const KEY_NAMES: Layout = {
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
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
  if (/^(Digit|Numpad)/.test(code)) return code.replace("Digit", "").replace("Numpad", "Num ");
  const printed = layout.value[code];
  if (printed === undefined) return KEY_NAMES[code] ?? code.replace(/^Key/, "");
  const capital = printed.toUpperCase();
  return capital.length === printed.length ? capital : printed;
}

/** Only Chromium on a secure page tells the layout, so it is also learnt from the keys that the player presses. */
export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  const printed = key?.toLowerCase();
  if (printed?.trim().length !== 1 || shiftKey || altKey || layout.peek()[code] === printed) return;
  const isAzerty = code.startsWith("Key") && AZERTY[code] === printed;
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
