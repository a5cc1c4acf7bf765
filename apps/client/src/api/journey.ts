/** How far this guest has come on the journey, and what that brings into view. */
import type { JourneyProgress } from "@matchblade/protocol/records";
import type { Feature } from "@matchblade/sim";
import { signal } from "@preact/signals";
import { preferences } from "../preferences/preferences.ts";
import { fetchAsGuest, secrets, serverInfo } from "./server.ts";

const fetched = signal<{ token: string | undefined; progress: JourneyProgress } | undefined>(undefined);

/** Absent until it has loaded, and for a guest who has never played. */
export function journeyProgress(): JourneyProgress | undefined {
  const { token, progress } = fetched.value ?? {};
  return token === secrets().token ? progress : undefined;
}

export async function refreshProgress(): Promise<void> {
  const { token } = secrets();
  if (token !== undefined) fetched.value = { token, progress: await fetchAsGuest("api/me/journey") };
}

/** The id of the fight to play now. Absent once all are won, and on a server with no journey. */
export function nextFightId(): string | undefined {
  const progress = journeyProgress();
  return progress ? (progress.next ?? undefined) : serverInfo.value?.journey?.[0]?.id;
}

/** Whether the menus offer a mode. A link opens it either way. */
export function isInView(feature: Feature): boolean {
  if (preferences.value.allModes || serverInfo.value?.journey?.length === 0) return true;
  return journeyProgress()?.inView.includes(feature) ?? false;
}
