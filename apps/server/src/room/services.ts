import type { Failure, RaidChoices, RaidKind } from "@matchblade/protocol";
import type { Role, Rules, Weapon } from "@matchblade/sim";
import type { Logger } from "pino";
import type { Capacity } from "../guards/capacity.ts";
import type { Moderation } from "../moderation/moderation.ts";
import type { DailySchedule } from "../records/daily-schedule.ts";
import type { Recovery } from "../recovery/index.ts";
import type { ServerSettings } from "../settings/index.ts";
import type { EventLog } from "./event-log.ts";
import type { GuestSeats } from "./guest-seats.ts";
import type { MetricsSink, Totals } from "./metrics.ts";
import type { Ticker } from "./ticker.ts";

/** Read at each use, so that a reload takes effect by replacing these objects. */
export interface Settings {
  readonly server: ServerSettings;
  readonly rules: Rules;
  /** The files of the pictures that the rules name, by id. */
  readonly pictures?: ReadonlyMap<string, Uint8Array>;
}

/** What the rooms of one process share. */
export interface Services {
  settings: Settings;
  log: Logger;
  events: EventLog;
  metrics: MetricsSink;
  totals: Totals;
  ticker: Ticker;
  capacity: Capacity;
  moderation: Moderation;
  seats: GuestSeats;
  daily: DailySchedule;
  /** The earned colour that a guest wears. Rejects while the database is away. */
  colourOf(guestId: string): Promise<string | null>;
  /** Stores the name that a guest now goes by. */
  storeName(guestId: string, name: string): void;
  recovery: Pick<Recovery, "begin" | "keepRoom" | "reopen">;
}

/** A join that the matchmaker has checked. It is plain JSON, because the room may be on another node. */
export interface Ticket {
  sessionId: string;
  guestId: string;
  /** The generation of the guest's token; see `Guest`. */
  generation?: number;
  /** The ids that the guest's browser had before, so that a kick outlasts a deletion. */
  formerIds?: string[];
  name: string;
  weapon: Weapon;
  role?: Role;
  spectate: boolean;
  /** Will wait for the next raid's seat; see `JoinOptions`. */
  queue?: boolean;
  /** Quick play chose this room, not the guest. */
  quick?: boolean;
  /** The raid that quick play must pass over. */
  avoid?: string;
  loadTest: boolean;
  /** See `JoinOptions`. */
  automated?: boolean;
  tab: string;
  resume: boolean;
  shortPatches?: boolean;
  keptRules?: number;
  address: string;
  limitKey: string;
  /** The page's origin, which the socket must come from too. */
  origin?: string;
  /** Of the password that was given, since the room's node may have another. A restored player has none. */
  passwordDigest?: string;
  /** Set when only someone already in the raid may enter: anyone else gets this refusal. */
  barred?: Failure;
}

/** A request to open a room. Like a ticket, it may come from another node. */
export interface NewRaid extends RaidChoices {
  kind: RaidKind;
  loadTest: boolean;
  /** See `queueOf`. */
  queue?: string;
  /** Of the player who opens it. */
  founder: Ticket;
  /** The node to open it on. */
  processId?: string;
}
