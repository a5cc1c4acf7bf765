/** A guest's own data, as they download it from Profile or a host does for them. */
import type { Ban } from "../database/bans.ts";
import type { GuestEvent } from "../database/guest-events.ts";
import type { Sanction } from "../database/sanctions.ts";
import type { StoredGuestData } from "../records/guest-data.ts";
import type { GuestHistory } from "../storage/guest-history.ts";
import type { Store } from "../storage/store.ts";
import type { Moderation } from "./moderation.ts";

export interface DataHolders {
  store: Store;
  events: GuestHistory;
  services: { moderation: Moderation };
}

export interface PersonalData extends StoredGuestData {
  version: 1;
  guestId: string;
  exportedAtMs: number;
  bans: Ban[];
  sanctions: Sanction[];
  events: GuestEvent[];
}

export async function exportGuest({ store, events, services }: DataHolders, guestId: string): Promise<PersonalData> {
  return {
    version: 1,
    guestId,
    exportedAtMs: Date.now(),
    ...(await store.ask("guestData", guestId)),
    bans: store.bans.list().filter((ban) => ban.guestId === guestId),
    sanctions: services.moderation.sanctions.filter((sanction) => sanction.guestId === guestId),
    events: await events.of(guestId),
  };
}

export async function eraseGuest({ store, events, services }: DataHolders, guestId: string): Promise<void> {
  await services.moderation.change(store.ask("eraseGuest", guestId));
  await events.erase(guestId);
}
