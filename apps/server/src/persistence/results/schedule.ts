/** The raids that are the same for everyone for a time: the host's events, and the daily raid, which lasts one day. */

import { createHmac } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { upgradeRules } from "@matchblade/formats";
import type { EventLabel } from "@matchblade/protocol/records";
import { type Difficulty, dailyRaid, type RaidSetup, type Rules, rankedBossIds } from "@matchblade/sim";
import { idIn, obstacleToEvent } from "../../settings/events.ts";
import { withoutHiddenBosses } from "../../settings/hidden-bosses.ts";
import { dateAt, type Period, periodOf } from "../../settings/local-time.ts";
import type { Settings } from "../../settings/table.ts";

export interface ScheduledRaid extends Period {
  /** In a gauntlet, it only stands behind the first draft. */
  bossId: string;
  difficulty: Difficulty;
  pacts: string[];
  rules: Rules;
  gauntlet?: boolean;
  /** The daily raid's date. */
  daily?: string;
  event?: EventLabel;
}

/** Its rules are the host's as they were when the day's raid was announced. */
export type DailyRaid = ScheduledRaid & { daily: string };
export type EventRaid = ScheduledRaid & { event: EventLabel };

export type HostSettings = Pick<Settings, "server" | "rules">;

interface ScheduleStore {
  readonly secret: Uint8Array | undefined;
  ask(name: "announceDaily", offered: DailyRaid, nowMs: number): Promise<DailyRaid>;
}

interface Day {
  raid: DailyRaid;
  /** The time zone that the raid's end has been fitted to, if any. */
  timeZone?: string;
  /** Whether the database has been asked for this day's raid, and with what outcome. */
  lookup: "pending" | "failed" | "done";
  request?: Promise<void>;
}

export function isUnderWay({ startMs, endMs }: Period, nowMs: number): boolean {
  return startMs <= nowMs && nowMs < endMs;
}

/** The events that can be played under these settings, earliest first. An event may have a hidden boss, and shows no other. */
export function eventsOf({ server, rules }: HostSettings): EventRaid[] {
  const offered = withoutHiddenBosses(rules, server.hiddenBosses);
  return Object.entries(server.events)
    .filter(([, event]) => !obstacleToEvent(event, rules))
    .map(([id, { name, start, end, boss, gauntlet, difficulty, pacts }]) => {
      const bossId = idIn(rules.bosses, boss) ?? rankedBossIds(offered)[0];
      const isHidden = !Object.hasOwn(offered.bosses, bossId);
      return {
        event: { id, name, date: start.slice(0, "YYYY-MM-DD".length) },
        ...periodOf(start, end, server.timeZone),
        bossId,
        gauntlet,
        difficulty,
        pacts: Object.keys(rules.pacts).filter((each) => pacts.some((typed) => idIn(rules.pacts, typed) === each)),
        rules: isHidden ? { ...offered, bosses: { ...offered.bosses, [bossId]: rules.bosses[bossId] } } : offered,
      };
    })
    .sort((one, other) => one.startMs - other.startMs);
}

export class Schedule {
  private readonly store: ScheduleStore;
  private readonly settings: HostSettings;
  private day: Day | undefined;
  /** A cache. Rooms compare raids by identity, so equal settings must give the same objects. */
  private known: (HostSettings & { events: EventRaid[] }) | undefined;

  /** `settings` is read at each use, since a reload replaces its parts. */
  constructor(store: ScheduleStore, settings: HostSettings) {
    this.store = store;
    this.settings = settings;
  }

  /** Past, present and future. */
  events(): EventRaid[] {
    const { server, rules } = this.settings;
    if (this.known?.server !== server || this.known.rules !== rules) {
      this.known = { server, rules, events: eventsOf(this.settings) };
    }
    return this.known.events;
  }

  /** The event with this id, if it is under way. */
  openEvent(id: string): EventRaid | undefined {
    return this.events().find((raid) => raid.event.id === id && isUnderWay(raid, Date.now()));
  }

  /**
   * The first node to be asked for a day's raid stores it, and it then stays the same all day. Until the database
   * answers, or while it is away, this is the raid that this node's own rules give.
   */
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
    return this.keptDay()?.raid ?? day.raid;
  }

  /** The seed comes from the server's secret, so every node has the same one and no player can work it out. */
  setupOf({ bossId, difficulty, pacts, gauntlet, daily, event }: ScheduledRaid): Omit<RaidSetup, "fighters"> {
    const digest = createHmac("sha256", this.store.secret as Uint8Array)
      .update(event ? `event:${event.id}:${event.date}` : `daily:${daily}`)
      .digest();
    return { bossId, difficulty, pacts, gauntlet, daily, seed: digest.readUInt32BE() >>> 1 };
  }

  /** The day that is under way, if it has been announced. A change of time zone can lengthen it, but not cut it short. */
  private keptDay(): Day | undefined {
    const { day } = this;
    const { timeZone } = this.settings.server;
    if (day && day.timeZone !== timeZone) {
      const { endMs } = periodOf(day.raid.daily, day.raid.daily, timeZone);
      if (endMs > day.raid.endMs) day.raid = { ...day.raid, endMs };
      day.timeZone = timeZone;
    }
    return day && isUnderWay(day.raid, Date.now()) ? day : undefined;
  }

  private currentDay(): Day {
    this.day = this.keptDay() ?? { raid: this.ownDailyRaid(), lookup: "pending" };
    if (this.day.lookup !== "done") this.day.request ??= this.lookUp(this.day);
    return this.day;
  }

  private ownDailyRaid(): DailyRaid {
    const { timeZone, hiddenBosses } = this.settings.server;
    const rules = withoutHiddenBosses(this.settings.rules, hiddenBosses);
    const date = dateAt(Date.now(), timeZone);
    const { seed: _seed, ...choices } = dailyRaid(date, rules);
    return { ...choices, ...periodOf(date, date, timeZone), rules };
  }

  private async lookUp(day: Day): Promise<void> {
    const stored = await this.store
      .ask("announceDaily", day.raid, Date.now())
      .then((raid) => ({ ...raid, rules: upgradeRules(raid.rules) }))
      .catch(() => undefined);
    // Rooms compare rules by identity, so an equal raid keeps its object.
    if (stored && !isDeepStrictEqual(stored, day.raid)) Object.assign(day, { raid: stored, timeZone: undefined });
    day.lookup = stored ? "done" : "failed";
    day.request = undefined;
  }
}
