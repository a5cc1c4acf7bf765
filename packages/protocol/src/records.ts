/**
 * What the server remembers, as its HTTP API gives it. Paths are relative to the game's address.
 *
 *     GET api/leaderboard?boss=&difficulty=&party=&league=   Leaderboard
 *     GET api/me?before=                                     GuestRecord; needs `Authorization: Bearer <guest token>`
 *     GET api/raids/ID                                       RaidSummary
 *     GET api/replays/ID                                     the replay file; 202 until the raid's end is stored
 *
 * A refusal is `{ error }`, in words for the player.
 */
import type { Difficulty, Weapon } from "@matchblade/sim";

/** Raids with changed rules (`custom`), and else those with bots, are ranked apart from the rest. */
export const LEAGUES = ["standard", "bots", "custom"] as const;
export type League = (typeof LEAGUES)[number];

/** An abandoned raid was closed before it was decided. */
export const ENDINGS = ["victory", "wiped", "outOfTime", "abandoned"] as const;
export type Ending = (typeof ENDINGS)[number];

export const LEADERBOARD_LENGTH = 50;
export const HISTORY_PAGE_LENGTH = 25;

export interface Feats {
  heartDamage: number;
  guardDamage: number;
  bestMatch: number;
  bestCombo: number;
  tumorLayers: number;
  revives: number;
}

export interface FighterSummary extends Feats {
  name: string;
  bot: boolean;
  weapon: Weapon;
}

export interface RaidSummary {
  /** Names the result and its replay. */
  id: string;
  bossId: string;
  bossName: string;
  difficulty: Difficulty;
  league: League;
  ending: Ending;
  ticks: number;
  /** Since 1970. */
  endedAtMs: number;
  /** By seat. */
  fighters: FighterSummary[];
  /** False once the server has let the replay go. */
  hasReplay: boolean;
}

/** Each team's fastest victory, fastest first. */
export interface Leaderboard {
  raids: RaidSummary[];
}

/** Totals over every raid, but for the two bests. */
export interface Profile extends Feats {
  /** Null for a guest who has not yet joined a raid. */
  name: string | null;
  firstSeenMs: number | null;
  raids: number;
  victories: number;
  ticksPlayed: number;
}

export interface GuestRecord {
  profile: Profile;
  /** Newest first. For the next page, pass the last one's `endedAtMs` as `before`. */
  history: (RaidSummary & { seat: number })[];
  more: boolean;
}
