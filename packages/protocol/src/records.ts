/**
 * What the server remembers, as its HTTP API gives it. Paths are relative to the game's address.
 *
 *     GET api/leaderboard?boss=&difficulty=&party=&league=&season=   Leaderboard
 *     GET api/me?before=                                             GuestRecord; needs `Authorization: Bearer <guest token>`
 *     GET api/leaderboard?mode=gauntlet&difficulty=&party=&league=   the same
 *     GET api/leaderboard?mode=daily&date=&party=&league=            the same
 *     GET api/leaderboard?event=&season=                             the same
 *     GET api/boards                                                 BoardNames
 *     GET api/events                                                 { events: HostEvent[] }
 *     GET api/me/awards                                              Awards; needs the token
 *     GET api/me/journey                                             JourneyProgress; needs the token
 *     POST api/me/colour, with `{ colour }`                          Awards; needs the token
 *     GET api/daily                                                  Daily; the token is optional
 *     GET api/raids/ID                                               RaidSummary
 *     GET api/replays/ID                                             the replay file; 202 until the raid's end is stored
 *
 * A refusal is `{ error }`, in words for the player.
 */
import {
  type DefeatCause,
  type Difficulty,
  type Feature,
  type Role,
  type Star,
  TICKS_PER_SECOND,
  type Weapon,
} from "@matchblade/sim";
import type { BossAppearance } from "./pictures.ts";

/** Each league has its own boards. A raid with changed rules or a fixed seed is `custom`, even if it had bots. */
export const LEAGUES = ["standard", "bots", "custom"] as const;
export type League = (typeof LEAGUES)[number];

/** An abandoned raid was closed before it was decided. */
export const ENDINGS = ["victory", "wiped", "outOfTime", "abandoned"] as const;
export type Ending = (typeof ENDINGS)[number];

export const SEASON_LABEL = /^[a-z0-9-]{1,24}$/;
export const SEASONS_LISTED = 24;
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

/** What one guest or bot did in a raid. In a result stored before 0.3.0, the figures are the whole seat's. */
export interface FighterSummary extends Feats {
  name: string;
  bot: boolean;
  /** A guest who played through a program, such as one made with the SDK. On a bot's row, a load bot held the seat. */
  automated?: true;
  /** How long they played, without drafts. Absent before 0.3.0. */
  ticks?: number;
  weapon: Weapon;
  role?: Role;
  /** The ids of the relics that the fighter held at the end, if any. */
  relics?: string[];
}

export interface Participant extends FighterSummary {
  seat: number;
  ticks: number;
}

export interface FightSummary {
  bossId: string;
  bossName: string;
  ending: Ending;
  ticks: number;
}

/** From this tick on, the seat is played by the guest or bot in this row of `participantsOf`. */
export interface Handover {
  tick: number;
  seat: number;
  row: number;
}

export interface EventLabel {
  /** Its key in `server.events`. */
  id: string;
  name: string;
  /** Its first day, as YYYY-MM-DD. */
  date: string;
}

export interface RaidSummary {
  /** Names the result and its replay. */
  id: string;
  /** The boss of the first fight. */
  bossId: string;
  bossName: string;
  difficulty: Difficulty;
  league: League;
  season: string;
  ending: Ending;
  ticks: number;
  /** Absent for a plain raid. */
  mode?: "gauntlet" | "daily";
  /** A daily raid's day, as YYYY-MM-DD. */
  daily?: string;
  /** The event during which it began, if it was that event's raid. */
  event?: EventLabel;
  /** The pacts' ids and their heat, if it had any. */
  pacts?: string[];
  heat?: number;
  /** A gauntlet's `ticks` less its drafts; see `timeOf`. */
  fightTicks?: number;
  /** Only for a journey fight: its id, and the stars of this try with the figures that decided them. */
  journey?: { id: string; stars: Star[]; turns: number; featCount: number; featGoal: number };
  /** What most led to a defeat. Absent before 0.4.0. */
  defeatCause?: DefeatCause;
  /** Milliseconds since 1970. */
  endedAtMs: number;
  /** The fights that were begun, in order. */
  fights: FightSummary[];
  /** By seat: the guest who played it longest, or else its bot. */
  fighters: FighterSummary[];
  /** Anyone else who played a seat for a time, such as a stand-in. */
  others?: Participant[];
  /** Each change of a seat's player, in order. Absent if no seat passed from one guest to another. */
  handovers?: Handover[];
  /** A private raid whose party did not choose to publish it. It is on no board. */
  unpublished?: true;
  /** A private raid whose party did choose to publish it. */
  private?: true;
  /** The server was upgraded during this raid, so it is on no board. */
  upgraded?: true;
  /** A moderator struck this victory, so it counts for nobody. */
  struck?: true;
  /** False once the server no longer keeps the replay. */
  hasReplay: boolean;
}

/** A summary as any release stored it. `upgradeSummary` in the formats package fills in the rest. */
export type StoredSummary = Omit<RaidSummary, "season" | "fights"> & Partial<RaidSummary>;

/** The time that a raid is ranked and shown by, in ticks. */
export function timeOf({ ticks, fightTicks = ticks }: Pick<RaidSummary, "ticks" | "fightTicks">): number {
  return fightTicks;
}

/** Formats ticks as minutes and seconds, such as 3:07. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(Math.max(0, ticks) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

type Rows = Pick<RaidSummary, "fighters" | "others" | "ticks">;

/** `fighters` and then `others`. A result's rows are numbered in this order. */
export function participantsOf(summary: Rows): Participant[] {
  const { fighters, others = [], ticks } = summary;
  return [...fighters.map((fighter, seat) => ({ ticks, ...fighter, seat })), ...others];
}

/** A victory counts for those who played this much of the raid: in their profile, and as the team on its board. */
export const EARNING_SHARE = 0.25;

/** How long each seat was played, counted as the rows count it: results stored by 0.3.0 include a gauntlet's drafts. */
export function seatTicksOf(summary: Rows): number {
  return participantsOf(summary).reduce((sum, { ticks }) => sum + ticks, 0) / summary.fighters.length;
}

export function playedEnough(participant: { ticks: number }, summary: Rows): boolean {
  return participant.ticks >= seatTicksOf(summary) * EARNING_SHARE;
}

/** Why a raid is on no board, or else why it is not in the `standard` league. */
export type Placing =
  | "practice"
  | "journey"
  | "loadTest"
  | "severalFights"
  | "notWon"
  | "nobodyEarned"
  | "unpublished"
  | "upgraded"
  | "changedRules"
  | "withBots"
  | "standIns"
  | "standard";

/** A raid's result as its room tells it. */
export interface RoomResult {
  summary: RaidSummary;
  placing: Placing;
  /** The receiver's own row, if they played. */
  row?: number;
}

export interface Season {
  id: string;
  firstWinMs: number;
}

/** Each team's best victory: the highest heat first, and then the fastest. */
export interface Leaderboard {
  raids: RaidSummary[];
  /** The season that `raids` is from. Empty if the board has had none and has no current one. */
  season: string;
  /** The season that a fight would enter now. Null for a boss that is gone. */
  currentSeason: string | null;
  /** The seasons in which this board has had a victory: the newest `SEASONS_LISTED`. */
  seasons: Season[];
  /** For the daily raid, which board this is. `party` is 0 on a day that has one board for all parties. */
  party?: number;
  league?: League;
  /** For the daily raid, today's date in the host's time zone. */
  today?: string;
}

/** The leaderboards that `api/info` does not lead to, newest first, under the names in their records. */
export interface BoardNames {
  events: { id: string; name: string }[];
  removedBosses: { id: string; name: string }[];
}

/** A guest's figures. The two bests are from single raids, and the rest are totals. */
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
  /** Newest first. For the next page, pass the last one's `endedAtMs` as `before`. `row` is the guest's own. */
  history: (RaidSummary & { seat: number; row?: number })[];
  more: boolean;
}

export const DAILY_BOARD_LENGTH = 10;

/** A guest's wins of the daily raid on one day after another. */
export interface Streak {
  /** Up to today, or to yesterday while today's is still to be won. */
  days: number;
  longest: number;
  wonToday: boolean;
}

/** What the daily raid and the host's events have in common. */
export interface EventCard {
  bossId: string;
  bossName: string;
  difficulty: Difficulty;
  /** The ids of its pacts. */
  pacts: string[];
  heat: number;
  /** The time until it ends, by the server's clock. Negative once it has. */
  msLeft: number;
  /** The first `DAILY_BOARD_LENGTH` of its board. Null while the records cannot be read. */
  raids: RaidSummary[] | null;
}

export interface HostEvent extends EventCard, EventLabel {
  /** If so, `bossId`, `bossName` and `appearance` mean nothing. */
  gauntlet: boolean;
  appearance: BossAppearance;
  startMs: number;
  endMs: number;
}

/** Today's raid, which stays as announced until midnight in the host's time zone. */
export interface Daily extends EventCard {
  /** As YYYY-MM-DD. */
  date: string;
  /** Which of today's boards `raids` is from, as in `Leaderboard`. */
  party?: number;
  league?: League;
  /** Only for a request with a guest's token. */
  streak?: Streak;
  /** That guest's fastest victory of today. `rank` counts from 1, and is null if it is not among `LEADERBOARD_LENGTH`. */
  best?: { id: string; ticks: number; rank: number | null };
}

export interface FightProgress {
  /** Each was earned in some try, and not all in the same one. */
  stars: Star[];
  tries: number;
  /** Null until it is won. */
  bestTurns: number | null;
}

export interface JourneyProgress {
  /** By id, the fights that the guest has tried. */
  fights: Record<string, FightProgress>;
  stars: number;
  /** The first fight that they have not won. */
  next: string | null;
  /** What their menus show. A link opens the rest too. */
  inView: Feature[];
}

/** Each colour for a fighter, with what earns it. They change only how it looks. */
export const COLOURS = {
  ivory: { measure: "victories", need: 1 },
  amethyst: { measure: "bestMatch", need: 6 },
  lagoon: { measure: "revives", need: 10 },
  copper: { measure: "rolesWon", need: 4 },
  crimson: { measure: "wonHard", need: 1 },
  midnight: { measure: "wonGauntlet", need: 1 },
  blossom: { measure: "longestStreak", need: 3 },
  gold: { measure: "heat", need: 5 },
  moss: { measure: "stars", need: 6 },
  ember: { measure: "stars", need: 18 },
  frost: { measure: "stars", need: 30 },
  starlight: { measure: "stars", need: 39 },
} as const;
export type Colour = keyof typeof COLOURS;
export type Measure = (typeof COLOURS)[Colour]["measure"];

export function hasEarned({ progress }: Pick<Awards, "progress">, colour: Colour): boolean {
  return progress[COLOURS[colour].measure] >= COLOURS[colour].need;
}

/** A victory over one boss, or the gauntlet, at one heat. */
export interface Badge {
  /** Null for the gauntlet. */
  bossId: string | null;
  bossName: string;
  heat: number;
  /** The hardest difficulty at which it was won. */
  difficulty: Difficulty;
  /** When it was first won. */
  earnedAtMs: number;
}

/** The best of each figure in any one victory in a role. A run of several fights counts only among `victories`. */
export interface RoleBests extends Feats {
  role: Role;
  victories: number;
  fastestTicks: number | null;
}

/** What a guest has earned. It is worked out from their history at each request. */
export interface Awards {
  /** By heat, lowest first. */
  badges: Badge[];
  roles: RoleBests[];
  streak: Streak;
  progress: Record<Measure, number>;
  /** The colour that they wear. */
  colour: Colour | null;
}
