import type { Logger } from "pino";
import type { EventDetails, GuestEvent } from "../persistence/guests/guest-events.ts";
import type { GuestHistory } from "../persistence/store/guest-history.ts";

type Kind = GuestEvent["kind"];

/** Who an event is about. A caller who was refused before they were known has only an address. */
export interface Subject {
  address: string;
  /** See `Caller`. */
  limitKey: string;
  guestId?: string;
  name?: string;
  loadTest?: boolean;
}

const MESSAGES: Record<Kind, string> = {
  joined: "Joined",
  refused: "Join refused",
  dropped: "Disconnected",
  left: "Left",
  renamed: "Renamed",
  fightBegan: "Fight began",
  fightEnded: "Fight ended",
};

const MINUTE_MS = 60_000;
/** How many events are logged each minute. Refusals are counted apart, so that they cannot crowd out the rest. */
const ALLOWANCES = {
  refusals: { guest: 10, address: 30, all: 300 },
  others: { guest: 60, address: 1000, all: 20_000 },
};

/** Writes what happens to guests to the log and to their history, as far as each minute's allowance goes. */
export class EventLog {
  private readonly log: Logger;
  private readonly history: Pick<GuestHistory, "add">;
  private readonly counts = new Map<string, number>();
  private readonly timer = setInterval(() => this.endMinute(), MINUTE_MS).unref();
  private leftOut: Record<string, number> = {};

  constructor(log: Logger, history: Pick<GuestHistory, "add">) {
    this.log = log;
    this.history = history;
  }

  /** Anyone can claim to be a load bot, so only one that is exempt from the limits is logged at debug level. */
  record(kind: Kind, subject: Subject, raidId: string, reason = "", { cause, bossId }: EventDetails = {}): void {
    const { guestId = "", name = "", address } = subject;
    const line = { event: kind, guestId, name, address, raidId, reason: reason || undefined, cause, bossId };
    if (subject.loadTest && !subject.limitKey) {
      this.log.debug(line, MESSAGES[kind]);
    } else if (this.isAllowed(kind, subject)) {
      this.log.info(line, MESSAGES[kind]);
      if (guestId) this.history.add({ atMs: Date.now(), kind, guestId, name, address, raidId, reason, cause });
    } else {
      const key = kind === "refused" ? reason : kind;
      this.leftOut[key] = (this.leftOut[key] ?? 0) + 1;
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.endMinute();
  }

  private isAllowed(kind: Kind, { guestId, address, limitKey }: Subject): boolean {
    const group = kind === "refused" ? "refusals" : "others";
    const allowance = ALLOWANCES[group];
    const limits: [string, number][] = [[group, allowance.all]];
    if (address) limits.push([`${group} from ${limitKey || address}`, allowance.address]);
    if (guestId) limits.push([`${group} of ${guestId}`, allowance.guest]);
    if (limits.some(([key, limit]) => (this.counts.get(key) ?? 0) >= limit)) return false;
    for (const [key] of limits) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    return true;
  }

  private endMinute(): void {
    const { leftOut } = this;
    if (Object.keys(leftOut).length > 0) this.log.warn({ leftOut }, "Too many events in a minute to log each one");
    this.leftOut = {};
    this.counts.clear();
  }
}
