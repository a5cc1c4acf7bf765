/** What lately happened to each guest, so that a host can tell them why they were disconnected. */

import { DAY_MS } from "@matchblade/sim";
import { fold } from "../database/fold.ts";
import type { Database } from "../database/tables.ts";
import { nameOverrides } from "./sanctions.ts";

export interface GuestEvent {
  atMs: number;
  /** A guest who `dropped` lost their socket, and may be back. One who `left` no longer has a place in the room. */
  kind: "joined" | "refused" | "dropped" | "left" | "renamed" | "fightBegan" | "fightEnded";
  guestId: string;
  name: string;
  address: string;
  /** This and `reason` are empty where there is none. */
  raidId: string;
  reason: string;
  /** The code of the sentence that the guest was told, where that says more than `reason`. */
  cause?: string;
}

/** What only some events have. `bossId` goes to the log alone. */
export interface EventDetails {
  cause?: string;
  bossId?: string;
}

export interface StoredGuestEvent extends GuestEvent {
  /** Unique. Among one node's events, a later one has a greater id. */
  id: string;
}

export const EVENTS_PER_GUEST = 100;
export const EVENT_LIFETIME_MS = 7 * DAY_MS;
const MAX_EVENTS = 200_000;

/** Safe to repeat. */
export async function writeGuestEvents({ queries }: Database, all: StoredGuestEvent[]): Promise<void> {
  // A guest who is erased while playing leaves their room afterwards.
  const overrides = await nameOverrides(
    queries,
    all.map(({ guestId }) => guestId),
  );
  const events = all.filter(({ guestId }) => overrides.get(guestId) !== null);
  if (events.length === 0) return;
  await queries
    .insertInto("guest_events")
    .values(
      events.map((event) => ({
        id: event.id,
        guest_id: event.guestId,
        at_ms: event.atMs,
        event: JSON.stringify(event),
        folded: fold(event.name),
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function latestGuestEvents({ queries }: Database, guestId: string): Promise<StoredGuestEvent[]> {
  const rows = await queries
    .selectFrom("guest_events")
    .select("event")
    .where("guest_id", "=", guestId)
    .where("at_ms", ">", Date.now() - EVENT_LIFETIME_MS)
    .orderBy("at_ms", "desc")
    .orderBy("id", "desc")
    .limit(EVENTS_PER_GUEST)
    .execute();
  return rows.map((row) => JSON.parse(row.event));
}

/** Removes the events that are too old, and the oldest of the rest if there are too many. */
export async function pruneGuestEvents({ queries }: Database, nowMs: number, maxEvents = MAX_EVENTS): Promise<void> {
  const surplus = await queries
    .selectFrom("guest_events")
    .select("at_ms")
    .orderBy("at_ms", "desc")
    .limit(1)
    .offset(maxEvents)
    .executeTakeFirst();
  const untilMs = Math.max(surplus?.at_ms ?? 0, nowMs - EVENT_LIFETIME_MS);
  await queries.deleteFrom("guest_events").where("at_ms", "<=", untilMs).execute();
}
