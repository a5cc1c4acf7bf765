/** Fetches the page's one catalogue. Every module that has words waits for it. */
import type { Catalogue } from "@matchblade/protocol";
import { requestJson } from "@matchblade/protocol/link";

const KEY = "matchblade.language";
const ENGLISH: Catalogue = { language: "en", messages: {} };

/** The language that the player chose on this device, or "" for the browser's. */
export function chosenLanguage(): string {
  try {
    return String(JSON.parse(localStorage.getItem(KEY) ?? "{}").language ?? "");
  } catch {
    // If storage is blocked, only the history entry survives a reload.
    return history.state?.language ?? "";
  }
}

/** The address names the room, so a player in a raid is back in it at once. */
export function chooseLanguage(language: string): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, language }));
  } catch {
    history.replaceState({ ...history.state, language }, "");
  }
  location.reload();
}

function fetchCatalogue(): Promise<Catalogue> | undefined {
  const wanted = [chosenLanguage(), ...navigator.languages].filter(Boolean).join();
  // The source is in English, so that costs no request unless the server says that its host has changed some.
  if (/^en\b/i.test(wanted) && !document.querySelector("meta[name=english-corrected]")) return undefined;
  const path = `languages/catalogue.json?${new URLSearchParams({ wanted })}`;
  return requestJson<Catalogue>({ url: location.href }, path).catch(() => ENGLISH);
}

const fetching = globalThis.document && fetchCatalogue();
export const catalogue = fetching ? await fetching : ENGLISH;
