import { signal } from "@preact/signals";
import type { ScreenPoint } from "../arena/frame.ts";
import type { Action } from "../preferences/bindings.ts";

export type Device = "keyboard" | "gamepad" | "touch";

/** The device that the player used last. Prompts and on-screen buttons follow it. */
export const device = signal<Device>(globalThis.matchMedia?.("(pointer: coarse)").matches ? "touch" : "keyboard");

export function isTyping(): boolean {
  return document.activeElement?.matches("input:not([type])") ?? false;
}

/** A direction on the floor, no longer than 1. */
export interface Stick {
  x: number;
  z: number;
}

/** A bound action, the left mouse button, or a finger on the board. */
export type Press = Action | "click" | "touch";

/** What every device can ask of the player's fighter. */
export interface Controls {
  /** Moves in a direction. `atMs` is the input event's own time, which a slow frame does not delay. */
  move(stick: Stick, atMs?: number): void;
  /** Aims at the place of the mouse, or of a finger on the board. */
  pointAt(point: ScreenPoint): void;
  /** Aims by direction, and moves the cursor in the calm. With neither a stick nor a mouse, aim goes to the nearest enemy. */
  aimAlong(stick: Stick | undefined): void;
  hold(press: Press): void;
  release(press: Press): void;
  /** Lets go of everything, without finishing a drag or a lob. */
  letGo(): void;
}

export const CENTRED: Stick = { x: 0, z: 0 };

/** Applies a dead zone to a stick, and scales the rest of its travel from 0 to 1. */
export function stickOf(x: number, z: number, slack: number): Stick | undefined {
  const length = Math.hypot(x, z);
  if (!(length > slack)) return undefined;
  const scale = Math.min(1, (length - slack) / (0.9 - slack)) / length;
  return { x: x * scale, z: z * scale };
}
