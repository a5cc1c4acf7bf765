/** Guests' victories in the daily raid. A raid belongs to the UTC day on which it began, which its summary names. */
import { DAILY_BOARD_LENGTH, type Daily, type RaidSummary, type Streak, timeOf } from "@matchblade/protocol/records";
import { dayNumber } from "@matchblade/sim";
import type { Database, Queries } from "../database/tables.ts";
import { boardKey, dailyBoard } from "./board-keys.ts";
import { rankedResults } from "./boards.ts";
import { summariesOf } from "./queries.ts";

/** Keeps each guest's fastest. */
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

/** The part of `api/daily` that comes from the records. */
export async function dailyStandings(
  database: Database,
  date: string,
  season: string,
  guestId: string | undefined,
): Promise<Pick<Daily, "raids" | "streak" | "best">> {
  const ranked = await rankedResults(database, boardKey(dailyBoard(date), season));
  const raids = await summariesOf(database, ranked.slice(0, DAILY_BOARD_LENGTH));
  if (guestId === undefined) return { raids };
  const best = await database.queries
    .selectFrom("daily_wins")
    .select(["result_id as id", "ticks"])
    .where("guest_id", "=", guestId)
    .where("day", "=", dayNumber(date))
    .executeTakeFirst();
  const streak = await streakOf(database, guestId, dayNumber(date));
  return { raids, streak, best: best && { ...best, rank: ranked.indexOf(best.id) + 1 || null } };
}
