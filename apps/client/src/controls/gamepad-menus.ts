import type { Stick } from "./controls.ts";

const ACCEPT_BUTTON = 0;
const BACK_BUTTON = 1;
export const MENU_BUTTON = 9;
const DIRECTION_BUTTONS: Readonly<Record<number, Stick>> = {
  12: { x: 0, z: -1 },
  13: { x: 0, z: 1 },
  14: { x: -1, z: 0 },
  15: { x: 1, z: 0 },
};
const STICK_REPEAT_MS = 240;

let nextStickMs = 0;

function middleOf(element: Element): Stick {
  const box = (element.closest("label") ?? element).getBoundingClientRect();
  return { x: box.left + box.width / 2, z: box.top + box.height / 2 };
}

function moveFocus(direction: Stick): void {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const stops = [...scope.querySelectorAll<HTMLElement>(":is(button, input):enabled, a[href]")].filter(
    (stop) => stop.getClientRects().length > 0,
  );
  const focused = stops.find((stop) => stop === document.activeElement);
  if (focused === undefined) {
    stops[0]?.focus();
    return;
  }
  if (focused instanceof HTMLInputElement && focused.type === "range" && direction.x !== 0) {
    focused.valueAsNumber += (direction.x * Number(focused.max)) / 20;
    focused.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  const from = middleOf(focused);
  let nearest: { stop: HTMLElement; cost: number } | undefined;
  for (const stop of stops) {
    const to = middleOf(stop);
    const ahead = (to.x - from.x) * direction.x + (to.z - from.z) * direction.z;
    const aside = Math.abs((to.x - from.x) * direction.z + (to.z - from.z) * direction.x);
    const cost = ahead + 2 * aside;
    if (ahead > 4 && (nearest === undefined || cost < nearest.cost)) nearest = { stop, cost };
  }
  nearest?.stop.focus();
}

/** Moves the focus to the nearest control in a direction, presses it, or stands in for Escape. */
export function steerMenus(pressed: readonly number[], stick: Stick | undefined): void {
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
  for (const button of pressed) {
    if (button === ACCEPT_BUTTON) focused.click();
    else if (button === BACK_BUTTON || button === MENU_BUTTON) {
      focused.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", code: "Escape", bubbles: true }));
    } else if (button in DIRECTION_BUTTONS) moveFocus(DIRECTION_BUTTONS[button]);
  }
  if (stick === undefined) nextStickMs = 0;
  else if (Math.hypot(stick.x, stick.z) > 0.5 && performance.now() >= nextStickMs) {
    nextStickMs = performance.now() + STICK_REPEAT_MS;
    const sideways = Math.abs(stick.x) > Math.abs(stick.z);
    moveFocus(sideways ? { x: Math.sign(stick.x), z: 0 } : { x: 0, z: Math.sign(stick.z) });
  }
}
