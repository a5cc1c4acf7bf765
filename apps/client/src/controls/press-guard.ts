/** Keeps a press that was meant for one screen from acting on the next. */
import { useLayoutEffect } from "preact/hooks";

/** A press this soon after a screen opens was meant for the last one. */
const REACTION_MS = 500;
/** A run of presses is over after this pause. Jumps and words come further apart than clicks. */
const PAUSE_MS = { key: 900, pointer: 500 };
const CONTROLS = "button, a, label";

let runEndsMs = 0;
let guardEndsMs = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function guardUntil(endMs: number): void {
  guardEndsMs = endMs;
  clearTimeout(timer);
  const { dataset } = document.documentElement;
  dataset.guarded = "";
  timer = setTimeout(() => delete dataset.guarded, endMs - performance.now());
}

/** Records a press. `atMs` is the event's own time, so that a press delayed by a slow frame is judged correctly. */
export function notePress(kind: keyof typeof PAUSE_MS, atMs = performance.now()): void {
  runEndsMs = Math.max(runEndsMs, atMs + PAUSE_MS[kind]);
  if (atMs < guardEndsMs && runEndsMs > guardEndsMs) guardUntil(runEndsMs);
}

/**
 * For a screen that opens under the player's fingers. Its buttons are dimmed and take no press until the player has
 * paused; text fields work at once. It starts again when `screen` changes, and `false` is no screen.
 */
export function usePressGuard(screen: unknown = true): void {
  useLayoutEffect(() => {
    if (screen !== false) guardUntil(Math.max(runEndsMs, performance.now() + REACTION_MS));
  }, [screen]);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function watchPresses(): void {
  let lastClicked: Element | null = null;

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : document.body;
    const isGuarded = event.timeStamp < guardEndsMs;
    if (event.key === "Tab" || (isGuarded && target.matches("input"))) return;
    notePress("key", event.timeStamp);
    const presses = (event.key === "Enter" || event.key === " ") && target.matches(CONTROLS);
    // A key that is held down would press whatever takes the focus next.
    if (presses && (isGuarded || event.repeat)) swallow(event);
  }

  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const isSecondOfTwo = event.detail > 1 && control !== lastClicked;
    if (control && (event.timeStamp < guardEndsMs || isSecondOfTwo)) swallow(event);
    else lastClicked = control;
  }

  addEventListener("keydown", onKeyDown, true);
  addEventListener("pointerdown", ({ timeStamp }) => notePress("pointer", timeStamp), true);
  addEventListener("click", onClick, true);
}
