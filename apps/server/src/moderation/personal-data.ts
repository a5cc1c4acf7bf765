/** Downloads, renames and deletes a guest's data, for the guest or for the host. */

import type { Ban } from "../persistence/guests/bans.ts";
import type { GuestEvent } from "../persistence/guests/guest-events.ts";
import type { Sanction } from "../persistence/guests/sanctions.ts";
import type { StoredGuestData } from "../persistence/results/guest-data.ts";
import type { Schedule } from "../persistence/results/schedule.ts";
import type { GuestHistory } from "../persistence/store/guest-history.ts";
import type { Store } from "../persistence/store/store.ts";
import type { Moderation } from "./moderation.ts";

/** A rename or a deletion waits until the old name has left this many results. Older ones follow in the next seconds. */
const RESULTS_AT_ONCE = 400;

export interface GuestStores {
  store: Store;
  events: GuestHistory;
  services: { schedule: Schedule; moderation: Moderation };
}

export interface PersonalData extends StoredGuestData {
  version: 1;
  guestId: string;
  exportedAtMs: number;
  bans: Ban[];
  sanctions: Sanction[];
  events: GuestEvent[];
}

export async function exportGuest({ store, events, services }: GuestStores, guestId: string): Promise<PersonalData> {
  return {
    version: 1,
    guestId,
    exportedAtMs: Date.now(),
    ...(await store.ask("guestData", guestId, (await services.schedule.settled()).daily)),
    bans: store.bans.list().filter((ban) => ban.guestId === guestId),
    sanctions: services.moderation.sanctions.filter((sanction) => sanction.guestId === guestId),
    events: await events.of(guestId),
  };
}

/** If this fails, moderation's upkeep repeats it. */
function finishInBackground(store: Store): void {
  store.ask("finishRewrites").catch(() => {});
}

/** Returns how many results the guest is in, or nothing if too many names are fixed. */
export async function renameGuest(
  { store, services }: GuestStores,
  guestId: string,
  name: string,
): Promise<number | undefined> {
  const results = await services.moderation.change(store.ask("renameGuest", guestId, name, RESULTS_AT_ONCE));
  if (results !== undefined && results > RESULTS_AT_ONCE) finishInBackground(store);
  return results;
}

export async function eraseGuest({ store, events, services }: GuestStores, guestId: string): Promise<void> {
  // A ban that is still in memory must be stored before it can pass to the guest's successor.
  await Promise.all([store.bans.sync(), events.discard(guestId)]);
  const erased = services.moderation.change(store.ask("eraseGuest", guestId, RESULTS_AT_ONCE));
  const isWhole = await erased.finally(() => store.bans.reload());
  if (!isWhole) finishInBackground(store);
}
