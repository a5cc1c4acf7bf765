import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ScreenPoint } from "../arena/frame.ts";
import { CENTRED, type Controls, device, type Stick, stickOf } from "./controls.ts";

const STICK_TRAVEL_PX = 42;
const AIM_TRAVEL_PX = 70;
const LONG_PRESS_MS = 550;
const LONG_PRESS_SLACK_PX = 8;

/**
 * Listens for touches on the board until `signal` aborts. Dragging swaps gems, and a long press that is lifted pings.
 */
export function listenToBoardTouches(controls: Controls, surface: HTMLElement, signal: AbortSignal): void {
  let finger: (ScreenPoint & { id: number; downMs: number; hasMoved: boolean }) | undefined;

  function onDown(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    // Otherwise the browser follows a tap with a mouse click, which would swing.
    event.preventDefault();
    if (finger) return;
    device.value = "touch";
    const point = { x: event.clientX, y: event.clientY };
    finger = { ...point, id: event.pointerId, downMs: event.timeStamp, hasMoved: false };
    controls.pointAt(point);
    controls.hold("touch");
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== finger?.id) return;
    const travel = Math.hypot(event.clientX - finger.x, event.clientY - finger.y);
    if (travel > LONG_PRESS_SLACK_PX) finger.hasMoved = true;
    controls.pointAt({ x: event.clientX, y: event.clientY });
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== finger?.id) return;
    const hasRested = !finger.hasMoved && event.timeStamp - finger.downMs >= LONG_PRESS_MS;
    if (hasRested && event.type === "pointerup") controls.hold("ping");
    finger = undefined;
    controls.release("touch");
  }

  surface.addEventListener("pointerdown", onDown, { signal });
  surface.addEventListener("pointermove", onMove, { signal });
  surface.addEventListener("pointerup", onUp, { signal });
  surface.addEventListener("pointercancel", onUp, { signal });
}

interface Thumb {
  onDown?(): void;
  /** How far the thumb has slid since it came down, in pixels. */
  onSlide?(x: number, y: number): void;
  onUp(): void;
}

type PointerHandlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>;

function useThumb({ onDown, onSlide, onUp }: Thumb): PointerHandlers {
  const start = useRef<(ScreenPoint & { id: number }) | undefined>(undefined);
  function lift(event: PointerEvent): void {
    if (event.pointerId !== start.current?.id) return;
    start.current = undefined;
    onUp();
  }
  return {
    onPointerDown(event) {
      event.preventDefault();
      start.current = { id: event.pointerId, x: event.clientX, y: event.clientY };
      onDown?.();
    },
    onPointerMove(event) {
      if (event.pointerId !== start.current?.id) return;
      onSlide?.(event.clientX - start.current.x, event.clientY - start.current.y);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

export function MoveStick({ controls }: { controls: Controls }): JSX.Element {
  const lean = useSignal(CENTRED);
  function steer(stick: Stick): void {
    lean.value = stick;
    controls.move(stick);
  }
  const handlers = useThumb({
    onSlide: (x, y) => steer(stickOf(x / STICK_TRAVEL_PX, y / STICK_TRAVEL_PX, 0.15) ?? CENTRED),
    onUp: () => steer(CENTRED),
  });
  return (
    <div class="stick-zone" {...handlers}>
      <div class="stick">
        <div class="stick-knob" style={{ translate: `${lean.value.x * 60}% ${lean.value.z * 60}%` }} />
      </div>
    </div>
  );
}

/** Makes an element a button for a thumb. Attack and Bomb aim while the thumb slides off them. */
export function useThumbButton(controls: Controls | undefined, action: "attack" | "leap" | "bomb"): PointerHandlers {
  const aims = action !== "leap";
  return useThumb({
    onDown: () => controls?.hold(action),
    onSlide: (x, y) => aims && controls?.aimAlong(stickOf(x / AIM_TRAVEL_PX, y / AIM_TRAVEL_PX, 0.25)),
    onUp() {
      controls?.release(action);
      if (aims) controls?.aimAlong(undefined);
    },
  });
}
