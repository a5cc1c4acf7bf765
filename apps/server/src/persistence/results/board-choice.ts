/** Which board a request asks for, and the season that it is in under a server's settings. */
import type { EventCard, League } from "@matchblade/protocol/records";
import { type Difficulty, heatOf, MAX_FIGHTERS, type Mode, type Rules } from "@matchblade/sim";
import { type Board, GAUNTLET_BOARD } from "./board-keys.ts";
import type { ScheduledRaid } from "./schedule.ts";
import { currentSeason, seasonOf } from "./seasons.ts";

export interface BoardQuery {
  mode: Mode;
  boss?: string;
  difficulty: Difficulty;
  party?: number;
  league?: League;
}

/** A cache, since every home screen asks for these, and each takes a walk through the rules. */
const seasons = new WeakMap<ScheduledRaid, string>();

export function scheduledSeason(raid: ScheduledRaid): string {
  const season = seasons.get(raid) ?? seasonOf(raid.rules, { ...raid, party: 0 });
  seasons.set(raid, season);
  return season;
}

/** The part of a card that needs no records. */
export function describeScheduled(raid: ScheduledRaid, nowMs: number): Omit<EventCard, "raids"> {
  const { bossId, difficulty, pacts, rules, endMs } = raid;
  const bossName = rules.bosses[bossId].name;
  return { bossId, bossName, difficulty, pacts, heat: heatOf(rules, pacts), msLeft: endMs - nowMs };
}

/** The board of a boss or of the gauntlet, with the season that a raid begun now would enter. */
export function chooseBoard(query: BoardQuery, rules: Rules, seed: number): Board & { currentSeason?: string } {
  const { mode, boss = "", difficulty, party = MAX_FIGHTERS, league = "standard" } = query;
  const gauntlet = mode === "gauntlet";
  const board = { bossId: gauntlet ? GAUNTLET_BOARD : boss, difficulty, party, league };
  return { ...board, currentSeason: currentSeason(rules, { ...board, gauntlet, seed }, league) };
}
