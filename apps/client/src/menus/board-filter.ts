/** Which leaderboard is shown. It is kept in the page's address, so that it outlasts a reload and can be linked to. */
import { LEAGUES, type League, type RaidSummary, SEASON_LABEL } from "@matchblade/protocol/records";
import { DIFFICULTIES, type Difficulty, MODES, type Mode } from "@matchblade/sim";
import { t } from "../language/text.ts";

export const PARTY_SIZES = [1, 2, 3, 4];
export const LEAGUE_NAMES: Record<League, string> = {
  standard: t("Players only"),
  bots: t("With bots"),
  custom: t("Changed rules"),
};

export interface BoardFilter {
  mode: Mode;
  /** The boss's id. Empty means the server's first boss. */
  boss: string;
  difficulty: Difficulty;
  party: number;
  league: League;
  /** The date of a daily raid. Empty means today. */
  date: string;
  /** An event's id. Unless it is empty, only `season` counts besides. */
  event: string;
  /** The season. Empty means the current one. */
  season: string;
}

export function queryOf(filter: BoardFilter): string {
  const given = Object.entries(filter).filter(([, value]) => value !== "");
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

/** Reads a filter from an address. A missing or wrong part takes the value of quick play's board. */
export function readFilter(query: string): BoardFilter {
  const values = new URLSearchParams(query);
  const oneOf = <Value>(name: string, allowed: readonly Value[], fallback: Value): Value =>
    allowed.find((value) => String(value) === values.get(name)) ?? fallback;
  const like = (name: string, pattern: RegExp): string => pattern.exec(values.get(name) ?? "")?.[0] ?? "";
  const date = like("date", /^\d{4}-\d\d-\d\d$/);
  return {
    mode: oneOf("mode", MODES, "raid"),
    boss: like("boss", /^[\w-]{1,64}$/),
    difficulty: oneOf("difficulty", DIFFICULTIES, "normal"),
    party: oneOf("party", PARTY_SIZES, 4),
    league: oneOf("league", LEAGUES, "bots"),
    date: new Date(date).toJSON()?.startsWith(date) ? date : "",
    event: like("event", /^[\w-]{1,64}$/),
    season: like("season", SEASON_LABEL),
  };
}

/** Names one board among those of a boss, the gauntlet or a day. */
export function boardName(party: number, league: League): string {
  return `${t("{party, plural, =1 {Solo} other {Party of #}}", { party })} · ${LEAGUE_NAMES[league]}`;
}

/** The address of the board that a raid went to. */
export function boardAddress(raid: RaidSummary): string {
  const { mode, daily = "", event, bossId, difficulty, fighters, league, season } = raid;
  const filter = {
    boss: bossId,
    difficulty,
    party: fighters.length,
    league,
    date: daily,
    event: event?.id ?? "",
    season,
  };
  return `#/leaderboards?${queryOf({ mode: mode ?? "raid", ...filter })}`;
}
