import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Arena } from "../arena/frame.ts";
import { MECHANICS } from "../bosses/index.ts";
import { noFlash, preferences, reducedMotion } from "../preferences/preferences.ts";
import { createSound } from "../sound/index.ts";
import { ClientError } from "./client-error.ts";

export const sound = createSound();

export function listenForSound(): void {
  // Browsers start audio only on a gesture, and for a finger the gesture is the lift.
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, () => sound.unlock());
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, input, button:not(.touch-button)")) sound.cue("click");
  });
  effect(() => sound.setVolumes({ effects: preferences.value.effectsVolume, music: preferences.value.musicVolume }));
  sound.setMood("menu");
}

/** Loads code on demand. It rejects with a `ClientError` if the file is gone, as it is after a server upgrade. */
export function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  return load().catch((cause: unknown) => {
    throw new ClientError("notLoaded", cause);
  });
}

export function loadArena(): Promise<typeof import("../arena/index.ts")> {
  return loadPart(() => import("../arena/index.ts"));
}

let opening: Promise<Arena> | undefined;

/** The page's one arena, made when it is first needed. Rejects with a `ClientError`. */
export function openArena(): Promise<Arena> {
  opening ??= loadArena().then(async ({ createArena }) => {
    const arena = await createArena(document.getElementById("arena") as HTMLElement, MECHANICS, sound).catch(
      (cause: unknown) => {
        throw new ClientError("noWebGl", cause);
      },
    );
    effect(() =>
      arena.setSettings({
        reducedMotion: reducedMotion.value,
        noFlash: noFlash.value,
        hitboxes: preferences.value.overlay,
      }),
    );
    return arena;
  });
  return opening;
}

/**
 * Blurs a control after a click. Otherwise it would keep the focus, and take Space, Enter and the arrows from the game.
 */
function dropClickedFocus({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  // A click made by a key or a gamepad has no count.
  if (detail === 0 || !(focused instanceof HTMLElement) || focused.closest("dialog")) return;
  if (focused.matches("a, button, [type=radio], [type=checkbox], [type=range]")) focused.blur();
}

/** Shows the arena and calls `draw` for each frame, for as long as the component is mounted. */
export function useFrames(draw: (nowMs: number) => void): void {
  const latest = useRef(draw);
  latest.current = draw;
  useEffect(() => {
    let request = requestAnimationFrame(function frame() {
      request = requestAnimationFrame(frame);
      latest.current(performance.now());
      document.body.classList.add("arena-shown");
    });
    // Capture the click, so that a dialog which the control opens does not return the focus to it.
    addEventListener("click", dropClickedFocus, { capture: true });
    return () => {
      cancelAnimationFrame(request);
      removeEventListener("click", dropClickedFocus, { capture: true });
      document.body.classList.remove("arena-shown");
      sound.setMood("menu");
    };
  }, []);
}
