/** Which leaderboard a raid goes to, and its place there. */
import { type League, type RaidSummary, timeOf } from "@matchblade/protocol/records";
import type { Difficulty } from "@matchblade/sim";

export interface Board {
  /** A boss's id, `:gauntlet`, `:daily:DATE` or `:event:ID`. No boss's id can start with a colon. */
  bossId: string;
  difficulty: Difficulty;
  party: number;
  league: League;
}

export const GAUNTLET_BOARD = ":gauntlet";
export const EVENT_BOARD = ":event:";

/** What one point of heat takes off a score. It is longer than any raid, so higher heat beats any time. */
const TICKS_PER_HEAT = 100_000;

export function dailyBoard(date: string, party: number, league: League): Board {
  return { bossId: `:daily:${date}`, difficulty: "normal", party, league };
}

/** The one board that release 0.3.0 gave a day, for parties of every size and league. */
export function combinedDailyBoard(date: string): Board {
  return dailyBoard(date, 0, "standard");
}

/** An event has one board, for parties of every size and league. */
export function eventBoard(id: string): Board {
  return { bossId: EVENT_BOARD + id, difficulty: "normal", party: 0, league: "standard" };
}

/** A run of chosen bosses and a raid that two releases played go on no board. A private raid does if its party chose so. */
export function isPublished({ mode, fights, unpublished, upgraded }: RaidSummary): boolean {
  return !unpublished && !upgraded && (mode === "gauntlet" || fights.length === 1);
}

/** `isCombined` is for the daily raid of a day that has a `combinedDailyBoard`. */
export function boardOf(summary: RaidSummary, isCombined: boolean): Board {
  const { mode, daily, event, bossId, difficulty, fighters, league } = summary;
  if (event) return eventBoard(event.id);
  if (daily !== undefined) return isCombined ? combinedDailyBoard(daily) : dailyBoard(daily, fighters.length, league);
  return { bossId: mode === "gauntlet" ? GAUNTLET_BOARD : bossId, difficulty, party: fighters.length, league };
}

/** With a season, this is a board's key in `team_bests`. Without one, it is its key in `seasons`. */
export function boardKey({ bossId, difficulty, party, league }: Board, ...season: [string?]): string {
  return JSON.stringify([bossId, difficulty, party, league, ...season]);
}

/** Combines heat and time into the number that a board sorts by, lowest first. It is stored in `team_bests.ticks`. */
export function scoreOf(summary: RaidSummary): number {
  return timeOf(summary) - (summary.heat ?? 0) * TICKS_PER_HEAT;
}

export function timeOfScore(score: number): number {
  return ((score % TICKS_PER_HEAT) + TICKS_PER_HEAT) % TICKS_PER_HEAT;
}
