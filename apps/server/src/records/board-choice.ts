/** Which board a request asks for, and the season that it is in under a server's settings. */
import type { Daily, League } from "@matchblade/protocol/records";
import { type Difficulty, dailyRaid, dayNumber, heatOf, type Mode, type Rules, utcDate } from "@matchblade/sim";
import { type Board, dailyBoard, GAUNTLET_BOARD } from "./board-keys.ts";
import { currentSeason, seasonOf } from "./seasons.ts";

const DAY_MS = 86_400_000;

export interface BoardQuery {
  mode: Mode;
  boss?: string;
  difficulty: Difficulty;
  party: number;
  league: League;
  date?: string;
}

export function dailySeason(date: string, rules: Rules): string {
  return seasonOf(rules, { ...dailyRaid(date, rules), party: 0, seed: 0 });
}

/** The part of `api/daily` that needs no records. */
export function describeDaily(nowMs: number, rules: Rules): Omit<Daily, "raids"> {
  const date = utcDate(nowMs);
  const { bossId, difficulty, pacts } = dailyRaid(date, rules);
  const msLeft = (dayNumber(date) + 1) * DAY_MS - nowMs;
  return { date, bossId, bossName: rules.bosses[bossId].name, difficulty, pacts, heat: heatOf(rules, pacts), msLeft };
}

/** A past day has no current season, so its board is the one that was played last. */
export function chooseBoard(query: BoardQuery, rules: Rules, seed: number): Board & { currentSeason?: string } {
  const today = utcDate(Date.now());
  const { mode, boss = "", date = today, difficulty, party, league } = query;
  if (mode === "daily") {
    return { ...dailyBoard(date), currentSeason: date === today ? dailySeason(date, rules) : undefined };
  }
  const gauntlet = mode === "gauntlet";
  const board = { bossId: gauntlet ? GAUNTLET_BOARD : boss, difficulty, party, league };
  return { ...board, currentSeason: currentSeason(rules, { ...board, gauntlet, seed }, league) };
}
