/** What the records have to tell a webhook. It is read as each post is sent, so renames, bans and strikes reach it. */
import { LEAGUES, participantsOf, type RaidSummary } from "@matchblade/protocol/records";
import type { Database } from "../database/tables.ts";
import { boardKey, boardOf } from "./board-keys.ts";
import { rankedResults } from "./boards.ts";
import { dailyLeaderboard, hasCombinedBoard, LARGEST_FIRST, readAnnounced } from "./dailies.ts";
import { raidSummary } from "./queries.ts";
import { REMEMBERED_MS } from "./webhook-posts.ts";

/** A raid that begins just before midnight has been stored by this long after it. */
const STORING_MS = 5000;

/** A private raid is never posted, even if it is on a board, and nor is one that a load bot played in. */
export function mayBePosted(summary: RaidSummary): boolean {
  const hadLoadBot = participantsOf(summary).some(({ bot, automated }) => bot && automated);
  return summary.ending === "victory" && !summary.private && !summary.unpublished && !hadLoadBot;
}

/** The result, if it heads its leaderboard. */
export async function recordNews(database: Database, id: string): Promise<RaidSummary | undefined> {
  const summary = await raidSummary(database, id);
  if (!summary || !mayBePosted(summary)) return undefined;
  const board = boardOf(summary, await hasCombinedBoard(database.queries, summary.daily));
  const [best] = await rankedResults(database, boardKey(board, summary.season));
  return best === id ? summary : undefined;
}

/** The best victory on each of a day's boards. */
export async function dailyWinners(database: Database, date: string): Promise<RaidSummary[]> {
  const winners = new Map<string, RaidSummary>();
  for (const league of LEAGUES) {
    for (const party of LARGEST_FIRST) {
      const [best] = (await dailyLeaderboard(database, { date, party, league })).raids;
      if (best && mayBePosted(best)) winners.set(best.id, best);
    }
  }
  return [...winners.values()];
}

/**
 * The date of the last daily raid before `today`, if it is recent. `isOver` is false while it can still be won, by a
 * raid that began before midnight.
 */
export async function lastDaily(
  { queries }: Database,
  today: string,
  nowMs: number,
): Promise<{ date: string; isOver: boolean } | undefined> {
  const earlier = queries.selectFrom("daily_raids").selectAll().where("date", "<", today);
  const row = await earlier.orderBy("date", "desc").limit(1).executeTakeFirst();
  const sinceEndMs = row ? nowMs - readAnnounced(row.raid).endMs : Number.POSITIVE_INFINITY;
  if (!row || sinceEndMs >= REMEMBERED_MS) return undefined;
  const running = queries.selectFrom("live_raids").select("id").where("party", "like", `%"daily":"${row.date}"%`);
  return { date: row.date, isOver: sinceEndMs >= STORING_MS && !(await running.limit(1).executeTakeFirst()) };
}

export async function isReportOpen({ queries }: Database, id: string): Promise<boolean> {
  return (await queries.selectFrom("reports").select("id").where("id", "=", id).executeTakeFirst()) !== undefined;
}
