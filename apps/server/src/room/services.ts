import type { Rules } from "@matchblade/sim";
import type { Logger } from "pino";
import type { Capacity } from "../guards/capacity.ts";
import type { Moderation } from "../moderation/moderation.ts";
import type { Effect, PartyEnv } from "../party/party.ts";
import type { Recovery } from "../persistence/recovery/index.ts";
import type { Schedule } from "../persistence/results/schedule.ts";
import type { Settings as LoadedSettings, ServerSettings } from "../settings/index.ts";
import type { EventLog } from "./event-log.ts";
import type { GuestSeats, Place } from "./guest-seats.ts";
import type { MetricsSink, Totals } from "./metrics.ts";
import type { Ticker } from "./ticker.ts";

/** Read at each use, so that a reload takes effect by replacing these objects. */
export interface Settings {
  readonly server: ServerSettings;
  readonly rules: Rules;
  /** The files of the pictures that the rules name, by id. */
  readonly pictures?: ReadonlyMap<string, Uint8Array>;
  readonly packs?: LoadedSettings["packs"];
}

/** What the rooms of one process share. */
export interface Services extends PartyEnv {
  settings: Settings;
  log: Logger;
  events: EventLog;
  metrics: MetricsSink;
  totals: Totals;
  ticker: Ticker;
  capacity: Capacity;
  moderation: Moderation;
  seats: GuestSeats;
  schedule: Schedule;
  /** The earned colour that a guest wears. Rejects while the database is away. */
  colourOf(guestId: string): Promise<string | null>;
  /** Stores the name that a guest now goes by. */
  storeName(guestId: string, name: string): void;
  recovery: Pick<Recovery, "begin" | "keepRoom" | "reopen">;
}

/** Carries out those of a party's effects that concern the whole server, and not the room's sockets or its raid. */
export function tellServices(effect: Effect, place: Place, services: Services): void {
  const { totals } = services;
  if (effect.kind === "count") totals[effect.total]++;
  if (effect.kind === "refused") services.metrics.refused(effect.cause);
  if (effect.kind === "seatFreed") services.seats.release(place, effect.guestId);
  if (effect.kind === "extendReport") services.moderation.extendReport(effect.report);
  if (effect.kind !== "log") return;
  const { event, guest, reason = "", details } = effect;
  if (event === "joined") totals.joins++;
  if (event === "dropped") totals.drops.set(reason, (totals.drops.get(reason) ?? 0) + 1);
  if (event === "renamed" && !guest.loadTest) services.storeName(guest.guestId, guest.name);
  services.events.record(event, guest, place.raidId, reason, details);
}
