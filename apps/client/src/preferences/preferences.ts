import { ROLES, type Role } from "@matchblade/sim";
import { computed, signal } from "@preact/signals";
import { type Bindings, readBindings } from "./bindings.ts";
import { defaultName } from "./default-name.ts";
import { isRecord, storedRecord } from "./storage.ts";

const VERSION = 1;
const STARTING_NAME = defaultName();

export const SYSTEM_CHOICES = ["system", "on", "off"] as const;
export type SystemChoice = (typeof SYSTEM_CHOICES)[number];

export interface Preferences {
  name: string;
  /** The preferred role. With none, the player gets a role that the party lacks. */
  role: Role | undefined;
  /** From 0 to 1. */
  effectsVolume: number;
  musicVolume: number;
  reducedMotion: SystemChoice;
  noFlash: SystemChoice;
  swapHints: boolean;
  /** Whether the HUD shows every gauge of the fighter and the boss. */
  allAspects: boolean;
  /** Whether the stick is on the right of a touch screen, and the buttons on the left. */
  leftHanded: boolean;
  showChat: boolean;
  overlay: boolean;
  /** Whether every mode is in view, however little of the journey is done. */
  allModes: boolean;
  bindings: Bindings;
}

function oneOf<T>(value: unknown, choices: readonly T[]): T {
  return choices.find((choice) => choice === value) ?? choices[0];
}

function volume(value: unknown, fallback: number): number {
  return typeof value === "number" && value >= 0 && value <= 1 ? value : fallback;
}

/** Reads stored preferences. A bad field takes its default, and the others are kept. */
export function readPreferences(stored: unknown): Preferences {
  const saved = isRecord(stored) && stored.version === VERSION ? stored : {};
  const name = typeof saved.name === "string" ? saved.name.trim().slice(0, 200) : "";
  return {
    name: name || STARTING_NAME,
    role: ROLES.find((role) => role === saved.role),
    effectsVolume: volume(saved.effectsVolume, 0.8),
    musicVolume: volume(saved.musicVolume, 0.5),
    reducedMotion: oneOf(saved.reducedMotion, SYSTEM_CHOICES),
    noFlash: oneOf(saved.noFlash, SYSTEM_CHOICES),
    swapHints: saved.swapHints !== false,
    allAspects: saved.allAspects === true,
    leftHanded: saved.leftHanded === true,
    showChat: saved.showChat !== false,
    overlay: saved.overlay === true,
    // A first visit stores this as false. Preferences without it are older than the journey, and lose nothing to it.
    allModes: typeof saved.allModes === "boolean" ? saved.allModes : saved.version === VERSION,
    bindings: readBindings(saved.bindings),
  };
}

export const { current: preferences, change: prefer } = storedRecord("preferences", VERSION, readPreferences);

// Browsers have no query for flashes, so both settings follow the one for motion.
const motionQuery = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
const systemWantsCalm = signal(motionQuery?.matches ?? false);
motionQuery?.addEventListener("change", (event) => {
  systemWantsCalm.value = event.matches;
});

function resolved(choice: SystemChoice): boolean {
  return choice === "system" ? systemWantsCalm.value : choice === "on";
}

export const reducedMotion = computed(() => resolved(preferences.value.reducedMotion));
export const noFlash = computed(() => resolved(preferences.value.noFlash));
