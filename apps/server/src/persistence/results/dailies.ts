/** The daily raid's announcement, boards and streaks. A raid belongs to the day on which it began. */
import {
  DAILY_BOARD_LENGTH,
  type Daily,
  LEAGUES,
  type Leaderboard,
  type League,
  type RaidSummary,
  type Streak,
  timeOf,
} from "@matchblade/protocol/records";
import { DAY_MS, dateOfDay, dayNumber } from "@matchblade/sim";
import type { Database, Queries } from "../database/tables.ts";
import { type Board, boardKey, combinedDailyBoard, dailyBoard } from "./board-keys.ts";
import { leaderboard, raidSummary } from "./queries.ts";
import type { DailyRaid } from "./schedule.ts";

export const LARGEST_FIRST = [4, 3, 2, 1];
const RAID_FORMAT = 1;
/** How many days' announcements are kept, for a node whose clock is behind and for posting a day's winners. */
const DAYS_KEPT = 7;

/** A raid that is stored with no period lasts for its UTC day. */
export function readAnnounced(text: string): DailyRaid {
  const { version: _version, ...raid } = JSON.parse(text);
  const startMs = dayNumber(raid.daily) * DAY_MS;
  return { startMs, endMs: startMs + DAY_MS, ...raid };
}

/**
 * Returns the stored raid that is under way, which may be of another date if the time zone has changed. Otherwise it
 * stores the offered one, unless its date already has a raid. The rules are as they were stored.
 */
export async function announceDaily({ queries }: Database, offered: DailyRaid, nowMs: number): Promise<DailyRaid> {
  const date = offered.daily;
  const stored = queries.selectFrom("daily_raids").select("raid");
  const near = stored.where("date", ">=", dateOfDay(dayNumber(date) - 1)).orderBy("date");
  let raid = (await near.execute())
    .map((row) => readAnnounced(row.raid))
    .find(({ startMs, endMs }) => startMs <= nowMs && nowMs < endMs);
  if (!raid) {
    await queries
      .insertInto("daily_raids")
      .values({ date, raid: JSON.stringify({ version: RAID_FORMAT, ...offered }) })
      .onConflict((conflict) => conflict.column("date").doNothing())
      .execute();
    await queries
      .deleteFrom("daily_raids")
      .where("date", "<", dateOfDay(dayNumber(date) - DAYS_KEPT))
      .execute();
    const row = await stored.where("date", "=", date).executeTakeFirstOrThrow();
    raid = { ...readAnnounced(row.raid), startMs: offered.startMs, endMs: offered.endMs };
  }
  return raid;
}

/** Records a win for each guest's streak, and as their best of the day unless they have a faster one. */
export async function storeDailyWin(within: Queries, summary: RaidSummary, team: string[]): Promise<void> {
  if (summary.daily === undefined) return;
  const day = dayNumber(summary.daily);
  const best = { result_id: summary.id, ticks: timeOf(summary) };
  await within
    .insertInto("daily_wins")
    .values(team.map((guestId) => ({ guest_id: guestId, day, ...best })))
    .onConflict((conflict) =>
      conflict.columns(["guest_id", "day"]).doUpdateSet(best).where("daily_wins.ticks", ">", best.ticks),
    )
    .execute();
}

export async function streakOf({ queries }: Database, guestId: string, today: number): Promise<Streak> {
  const wins = await queries
    .selectFrom("daily_wins")
    .select("day")
    .where("guest_id", "=", guestId)
    .orderBy("day")
    .execute();
  let [run, longest, last] = [0, 0, Number.NEGATIVE_INFINITY];
  for (const { day } of wins) {
    run = day === last + 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = day;
  }
  return { days: last >= today - 1 ? run : 0, longest, wonToday: last >= today };
}

/** A day that was played on one board for all parties keeps that board. */
export async function hasCombinedBoard(within: Queries, date: string | undefined): Promise<boolean> {
  if (date === undefined) return false;
  const seasons = within.selectFrom("seasons").where("board", "=", boardKey(combinedDailyBoard(date)));
  return (await seasons.select("season").executeTakeFirst()) !== undefined;
}

interface DailyQuery {
  date: string;
  party?: number;
  league?: League;
  season?: string;
  currentSeason?: string;
}

/** If the query leaves the party size or the league open, this is the first board with a win, largest party first. */
export async function dailyLeaderboard(database: Database, query: DailyQuery): Promise<Leaderboard> {
  const { date, party, league, ...seasons } = query;
  const boards = (await hasCombinedBoard(database.queries, date))
    ? [combinedDailyBoard(date)]
    : (party ? [party] : LARGEST_FIRST).flatMap((size) =>
        (league ? [league] : LEAGUES).map((each) => dailyBoard(date, size, each)),
      );
  const won = await database.queries
    .selectFrom("seasons")
    .select("board")
    .where(
      "board",
      "in",
      boards.map((board) => boardKey(board)),
    )
    .execute();
  const read = async (board: Board): Promise<Leaderboard> => ({
    ...(await leaderboard(database, { ...board, ...seasons })),
    party: board.party,
    league: board.league,
  });
  for (const board of boards.filter((each) => won.some((row) => row.board === boardKey(each)))) {
    const found = await read(board);
    if (found.raids.length > 0) return found;
  }
  return read(boards[0]);
}

/** The part of `api/daily` that comes from the records. A guest with a published win sees the board that it went to. */
export async function dailyStandings(
  database: Database,
  date: string,
  season: string,
  guestId: string | undefined,
): Promise<Pick<Daily, "raids" | "party" | "league" | "streak" | "best">> {
  const best = await database.queries
    .selectFrom("daily_wins")
    .select(["result_id as id", "ticks"])
    .where("guest_id", "=", guestId ?? "")
    .where("day", "=", dayNumber(date))
    .executeTakeFirst();
  const own = best && (await raidSummary(database, best.id));
  const ownBoard = own && !own.unpublished && { party: own.fighters.length, league: own.league };
  const { raids, party, league } = await dailyLeaderboard(database, { date, season, ...ownBoard });
  const standings = { raids: raids.slice(0, DAILY_BOARD_LENGTH), party, league };
  if (guestId === undefined) return standings;
  return {
    ...standings,
    streak: await streakOf(database, guestId, dayNumber(date)),
    best: best && { ...best, rank: raids.findIndex(({ id }) => id === best.id) + 1 || null },
  };
}
