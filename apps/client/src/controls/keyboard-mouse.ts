import { actionOfKey } from "../preferences/bindings.ts";
import { preferences } from "../preferences/preferences.ts";
import { CENTRED, type Controls, device, type Press, stickOf } from "./controls.ts";

/** By `MouseEvent.button`. */
const MOUSE_ACTIONS: readonly Press[] = ["click", "ping", "bomb"];

/** Whether a key belongs to a text field, a dialog, or a button that was reached with Tab. */
export function isMenuKey(event: KeyboardEvent): boolean {
  if (!(event.target instanceof Element)) return false;
  if (event.target.closest("input, textarea, select, dialog")) return true;
  return /^(Enter|Space)$/.test(event.code) && event.target.matches("button, a");
}

/** Listens until `signal` aborts. `surface` is the element that covers the arena. */
export function listenToKeyboardAndMouse(controls: Controls, surface: HTMLElement, signal: AbortSignal): void {
  /** The action that each held key or mouse button started, so that its release ends that same action. */
  const held = new Map<string | number, Press>();

  function steer({ timeStamp }: Event): void {
    const actions = new Set(held.values());
    const x = Number(actions.has("right")) - Number(actions.has("left"));
    const z = Number(actions.has("down")) - Number(actions.has("up"));
    controls.move(stickOf(x, z, 0) ?? CENTRED, timeStamp);
  }

  function press(source: string | number, action: Press, event: Event): void {
    device.value = "keyboard";
    held.set(source, action);
    steer(event);
    controls.hold(action);
  }

  function lift(source: string | number, event: Event): void {
    const action = held.get(source);
    if (action === undefined) return;
    held.delete(source);
    steer(event);
    controls.release(action);
  }

  function letGo(): void {
    held.clear();
    controls.letGo();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // macOS reports no release for a key that is lifted while Meta is down.
    if (event.metaKey) letGo();
    if (event.metaKey || event.ctrlKey || event.altKey || isMenuKey(event)) return;
    const action = actionOfKey(preferences.peek().bindings, event.code);
    if (action === undefined) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, action, event);
  }

  // Pointer events report only the first of two buttons held together, so buttons use mouse events.
  function onMouseDown(event: MouseEvent): void {
    // Control-click is a one-button trackpad's second button.
    const action = event.ctrlKey && event.button === 0 ? "bomb" : MOUSE_ACTIONS[event.button];
    if (action === undefined) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    controls.pointAt({ x: event.clientX, y: event.clientY });
    press(event.button, action, event);
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.pointerType !== "mouse") return;
    if (event.movementX !== 0 || event.movementY !== 0) device.value = "keyboard";
    controls.pointAt({ x: event.clientX, y: event.clientY });
  }

  function onFocusIn({ target }: FocusEvent): void {
    if (target instanceof Element && target.closest("input, dialog")) letGo();
  }

  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", (event) => lift(event.code, event), { signal });
  surface.addEventListener("mousedown", onMouseDown, { signal });
  addEventListener("mouseup", (event) => lift(event.button, event), { signal });
  addEventListener("pointermove", onPointerMove, { signal });
  // A drag may end over the HUD, and Windows opens its menu on release.
  addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault(), {
    signal,
  });
  addEventListener("blur", letGo, { signal });
  addEventListener("focusin", onFocusIn, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
}
