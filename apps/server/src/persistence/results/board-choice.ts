/** Which board a request asks for, and the season that it is in under a server's settings. */
import type { Daily, League } from "@matchblade/protocol/records";
import { type Difficulty, dayNumber, heatOf, MAX_FIGHTERS, type Mode, type Rules } from "@matchblade/sim";
import { type Board, GAUNTLET_BOARD } from "./board-keys.ts";
import type { DailyRaid } from "./daily-schedule.ts";
import { currentSeason, seasonOf } from "./seasons.ts";

const DAY_MS = 86_400_000;

export interface BoardQuery {
  mode: Mode;
  boss?: string;
  difficulty: Difficulty;
  party?: number;
  league?: League;
}

export function dailySeason({ rules, ...choices }: DailyRaid): string {
  return seasonOf(rules, { ...choices, party: 0, seed: 0 });
}

/** The part of `api/daily` that needs no records. */
export function describeDaily(today: DailyRaid, nowMs: number): Omit<Daily, "raids"> {
  const { daily: date, bossId, difficulty, pacts, rules } = today;
  const msLeft = (dayNumber(date) + 1) * DAY_MS - nowMs;
  return { date, bossId, bossName: rules.bosses[bossId].name, difficulty, pacts, heat: heatOf(rules, pacts), msLeft };
}

/** The board of a boss or of the gauntlet, with the season that a raid begun now would enter. */
export function chooseBoard(query: BoardQuery, rules: Rules, seed: number): Board & { currentSeason?: string } {
  const { mode, boss = "", difficulty, party = MAX_FIGHTERS, league = "standard" } = query;
  const gauntlet = mode === "gauntlet";
  const board = { bossId: gauntlet ? GAUNTLET_BOARD : boss, difficulty, party, league };
  return { ...board, currentSeason: currentSeason(rules, { ...board, gauntlet, seed }, league) };
}
