/** Today's daily raid. The first node to be asked for it stores it, and it then stays the same for the whole UTC day. */
import { createHmac } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { upgradeRules } from "@matchblade/formats";
import { dailyRaid, dateOfDay, dayNumber, type Rules, utcDate } from "@matchblade/sim";
import type { Database } from "../database/tables.ts";

type DailySetup = ReturnType<typeof dailyRaid>;

/** A day's raid, with the host's rules as they were when it was announced. */
export interface DailyRaid extends Omit<DailySetup, "seed"> {
  rules: Rules;
}

const FORMAT = 1;

/** Stores a day's raid unless one is already stored, and returns the stored one. Earlier days are deleted. */
export async function announceDaily({ queries }: Database, offered: DailyRaid): Promise<DailyRaid> {
  const date = offered.daily;
  const raid = JSON.stringify({ version: FORMAT, ...offered });
  await queries
    .insertInto("daily_raids")
    .values({ date, raid })
    .onConflict((conflict) => conflict.column("date").doNothing())
    .execute();
  const row = await queries.selectFrom("daily_raids").selectAll().where("date", "=", date).executeTakeFirstOrThrow();
  // Yesterday's is kept for a node whose clock is behind.
  await queries
    .deleteFrom("daily_raids")
    .where("date", "<", dateOfDay(dayNumber(date) - 1))
    .execute();
  const { version: _version, rules, ...choices } = JSON.parse(row.raid);
  return { ...choices, rules: upgradeRules(rules) };
}

interface DailyStore {
  readonly secret: Uint8Array | undefined;
  ask(name: "announceDaily", offered: DailyRaid): Promise<DailyRaid>;
}

interface Day {
  raid: DailyRaid;
  /** Whether the database has been asked for this day's raid, and with what outcome. */
  lookup: "pending" | "failed" | "done";
  request?: Promise<void>;
}

export class DailySchedule {
  private readonly store: DailyStore;
  private readonly hostRules: () => Rules;
  private day: Day | undefined;

  constructor(store: DailyStore, hostRules: () => Rules) {
    this.store = store;
    this.hostRules = hostRules;
  }

  /** Until the database answers, or while it is away, this is the raid that this node's own rules give. */
  today(): DailyRaid {
    return this.currentDay().raid;
  }

  /** False while the database may still answer that today's raid is another one. */
  get isSettled(): boolean {
    return this.currentDay().lookup !== "pending";
  }

  async settled(): Promise<DailyRaid> {
    const day = this.currentDay();
    if (day.lookup === "pending") await day.request;
    return day.raid;
  }

  /** The seed comes from the server's secret, so every node has the same one and no player can work it out. */
  setupOf({ rules: _rules, ...choices }: DailyRaid): DailySetup {
    const digest = createHmac("sha256", this.store.secret as Uint8Array)
      .update(`daily:${choices.daily}`)
      .digest();
    return { ...choices, seed: digest.readUInt32BE() >>> 1 };
  }

  private currentDay(): Day {
    const date = utcDate(Date.now());
    if (this.day?.raid.daily !== date) {
      const rules = this.hostRules();
      const { seed: _seed, ...choices } = dailyRaid(date, rules);
      this.day = { raid: { ...choices, rules }, lookup: "pending" };
    }
    if (this.day.lookup !== "done") this.day.request ??= this.lookUp(this.day);
    return this.day;
  }

  private async lookUp(day: Day): Promise<void> {
    const stored = await this.store.ask("announceDaily", day.raid).catch(() => undefined);
    // Rooms compare rules by identity, so an equal raid keeps its object.
    if (stored && !isDeepStrictEqual(stored, day.raid)) day.raid = stored;
    day.lookup = stored ? "done" : "failed";
    day.request = undefined;
  }
}
