/** What follows a guest to another browser, and the recovery code that takes it there. */
import {
  type ProfileChoices,
  RAID_ID_ALPHABET,
  type RaidError,
  RECOVERY_CODE_LENGTH,
  type RecoveredProfile,
  type RecoveryCode,
} from "@matchblade/protocol";
import { effect } from "@preact/signals";
import { DEFAULT_BINDINGS } from "../preferences/bindings.ts";
import { type Preferences, prefer, preferences, readPreferences } from "../preferences/preferences.ts";
import { becomeGuest, fetchAsGuest, keepSecret, readSecret, secrets } from "./server.ts";

/** The preferences that stay with one device. Every other preference follows the guest. */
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
  return code && token === secrets().token ? { code, madeAtMs: Number(madeAtMs), token } : undefined;
}

function keepCode({ code, madeAtMs, token }: RecoveryCode): void {
  becomeGuest(token);
  keepSecret("recovery", `${code} ${madeAtMs} ${token}`);
}

/**
 * Ends any earlier code, and with it this browser's present token. The new code is drawn and stored here first, so that
 * the profile is not lost if the server's answer is.
 */
export async function makeCode(): Promise<RecoveryCode> {
  const bytes = crypto.getRandomValues(new Uint8Array(RECOVERY_CODE_LENGTH));
  const drawn = Array.from(bytes, (byte) => RAID_ID_ALPHABET[byte % RAID_ID_ALPHABET.length]).join("");
  const code = readSecret("pendingCode") ?? drawn;
  keepSecret("pendingCode", code);
  // A browser that knows the code has sent each of its changes, and the rest of its choices may be older than the stored ones.
  const request = { code, choices: knownCode() ? undefined : choicesOf(preferences.peek()) };
  const made = await fetchAsGuest<RecoveryCode>("api/me/recovery", request).catch(
    async (error: RaidError) => (await claimPendingCode()) ?? Promise.reject(error),
  );
  keepCode(made);
  return made;
}

/** Fetches the token that goes with a code whose making this browser never heard the end of. */
export async function claimPendingCode(): Promise<RecoveryCode | undefined> {
  const code = readSecret("pendingCode");
  const made = code ? await fetchAsGuest<RecoveryCode>("api/recover", { code }).catch(() => undefined) : undefined;
  if (made && code === readSecret("pendingCode")) keepCode(made);
  return made;
}

/** Makes this browser that guest. Keys that were rebound here stay. */
export function adoptProfile(profile: RecoveredProfile): void {
  const choices = choicesOf(readPreferences({ ...profile.choices, name: profile.name, version: 1 }));
  // With no token meanwhile, the change is sent as neither guest's.
  becomeGuest("");
  prefer(({ bindings }) => ({ ...choices, ...(!isSame(bindings, DEFAULT_BINDINGS) && { bindings }) }));
  keepCode(profile);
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
