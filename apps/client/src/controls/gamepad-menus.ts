import type { Stick } from "./controls.ts";

export const ACCEPT_BUTTON = 0;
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

/** How far off `to` is, in pixels with sideways ones counting more; infinite if it does not lie in that direction. */
function costOfMove(from: Element, to: Element, direction: Stick): number {
  const [a, b] = [from, to].map((element) => (element.closest("label") ?? element).getBoundingClientRect());
  const gaps = { left: a.left - b.right, right: b.left - a.right, up: a.top - b.bottom, down: b.top - a.bottom };
  const ahead = direction.x === 0 ? gaps[direction.z < 0 ? "up" : "down"] : gaps[direction.x < 0 ? "left" : "right"];
  const aside = direction.x === 0 ? Math.max(0, gaps.left, gaps.right) : Math.max(0, gaps.up, gaps.down);
  return ahead < -1 ? Number.POSITIVE_INFINITY : ahead + 4 * aside;
}

export function moveFocus(direction: Stick): void {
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
  const costs = stops.map((stop) => costOfMove(focused, stop, direction));
  const least = Math.min(...costs);
  if (Number.isFinite(least)) stops[costs.indexOf(least)].focus();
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
