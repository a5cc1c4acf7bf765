/** Which leaderboard a raid goes to, and its place there. */
import { CLASSIC_SEASON, type League, type RaidSummary, timeOf } from "@matchblade/protocol/records";
import type { Difficulty } from "@matchblade/sim";

export interface Board {
  /** Or a mode's name. It starts with a colon, which no boss's id can. */
  bossId: string;
  difficulty: Difficulty;
  party: number;
  league: League;
}

export const GAUNTLET_BOARD = ":gauntlet";

/** More than a raid can last, so that any rise in heat beats any time. */
const TICKS_PER_HEAT = 100_000;

/** A day has one board, for parties of every size and league. */
export function dailyBoard(date: string): Board {
  return { bossId: `:daily:${date}`, difficulty: "normal", party: 0, league: "standard" };
}

/** A run of chosen bosses has no leaderboard, and a private raid is on one only if its party chose so. */
export function isPublished({ mode, fights, unpublished }: RaidSummary): boolean {
  return !unpublished && (mode === "gauntlet" || fights.length === 1);
}

export function boardOf({ mode, daily, bossId, difficulty, fighters, league }: RaidSummary): Board {
  if (daily !== undefined) return dailyBoard(daily);
  return { bossId: mode === "gauntlet" ? GAUNTLET_BOARD : bossId, difficulty, party: fighters.length, league };
}

/** The classic season's key is the one that release 1 reads and writes. It also names the board in `seasons`. */
export function boardKey({ bossId, difficulty, party, league }: Board, season: string = CLASSIC_SEASON): string {
  return JSON.stringify([bossId, difficulty, party, league, ...(season === CLASSIC_SEASON ? [] : [season])]);
}

/** Heat and time as one number, lowest first. It is stored where older releases keep the time, so they rank it rightly too. */
export function scoreOf(summary: RaidSummary): number {
  return timeOf(summary) - (summary.heat ?? 0) * TICKS_PER_HEAT;
}

export function timeOfScore(score: number): number {
  return ((score % TICKS_PER_HEAT) + TICKS_PER_HEAT) % TICKS_PER_HEAT;
}
