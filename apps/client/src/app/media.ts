import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Arena } from "../arena/frame.ts";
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

/** Rejects with a `ClientError`: a part of the game that is fetched late is gone once the server has been upgraded. */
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
    const arena = await createArena(document.getElementById("arena") as HTMLElement, sound).catch((cause: unknown) => {
      throw new ClientError("noWebGl", cause);
    });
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
    return () => {
      cancelAnimationFrame(request);
      document.body.classList.remove("arena-shown");
      sound.setMood("menu");
    };
  }, []);
}
