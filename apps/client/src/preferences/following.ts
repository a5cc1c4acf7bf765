/** What follows a guest to another browser, and the recovery code that takes it there. */
import type { ProfileChoices, RecoveredProfile, RecoveryCode } from "@matchblade/protocol";
import { effect } from "@preact/signals";
import { fetchAsGuest, forgetGuest, keepSecret, readSecret, secrets } from "../app/server.ts";
import { DEFAULT_BINDINGS } from "../controls/bindings.ts";
import { type Preferences, prefer, preferences, readPreferences } from "./preferences.ts";

/** These suit one device's speakers and screen. Every other preference follows the guest. */
const DEVICE_FIELDS = ["effectsVolume", "musicVolume", "reducedMotion", "noFlash", "overlay"];

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function choicesOf(all: Preferences): ProfileChoices {
  return Object.fromEntries(Object.entries(all).filter(([field]) => !DEVICE_FIELDS.includes(field)));
}

/** The server has only a hash, so a code can be shown again only by a browser that made it or used it. */
export function knownCode(): RecoveryCode | undefined {
  const [code, madeAtMs, token] = readSecret("recovery")?.split(" ") ?? [];
  return code && token === secrets().token ? { code, madeAtMs: Number(madeAtMs) } : undefined;
}

function keepCode({ code, madeAtMs }: RecoveryCode, token = ""): void {
  keepSecret("recovery", `${code} ${madeAtMs} ${token}`);
}

/** Ends any earlier code. */
export async function makeCode(): Promise<RecoveryCode> {
  const { token } = secrets();
  const made = await fetchAsGuest<RecoveryCode>("api/me/recovery", { choices: choicesOf(preferences.peek()) });
  keepCode(made, token);
  return made;
}

/** Makes this browser that guest. Keys that were rebound here stay. */
export function adoptProfile(profile: RecoveredProfile): void {
  const choices = choicesOf(readPreferences({ ...profile.choices, name: profile.name, version: 1 }));
  // With no token meanwhile, the change is sent as neither guest's.
  forgetGuest();
  prefer(({ bindings }) => ({ ...choices, ...(!isSame(bindings, DEFAULT_BINDINGS) && { bindings }) }));
  keepSecret("token", profile.token);
  keepCode(profile, profile.token);
}

/** Tells the server of each change. One that does not arrive goes with the next. */
export function sendChangedChoices(): void {
  let before = choicesOf(preferences.peek());
  let unsent: ProfileChoices = {};
  effect(() => {
    const now = choicesOf(preferences.value);
    const changed = Object.entries(now).filter(([field, value]) => !isSame(value, before[field]));
    before = now;
    if (changed.length === 0 || !knownCode()) return;
    const choices = { ...unsent, ...Object.fromEntries(changed) };
    unsent = {};
    fetchAsGuest("api/me/choices", { choices }).catch(() => {
      unsent = { ...choices, ...unsent };
    });
  });
}
