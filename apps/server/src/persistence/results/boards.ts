/** Reads and changes leaderboards. A board's id is `boss/difficulty/party/league/season`. */
import { LEADERBOARD_LENGTH, type RaidSummary, type StoredSummary, timeOf } from "@matchblade/protocol/records";
import type { Database, Queries } from "../database/tables.ts";
import { bannedAmong } from "../guests/bans.ts";
import type { NamedGuest } from "../guests/reports.ts";
import { type Board, boardKey, scoreOf } from "./board-keys.ts";
import { rowOf } from "./rows.ts";

const ROWS_PER_READ = 4 * LEADERBOARD_LENGTH;
const MAX_BOARDS_LISTED = 1000;

export interface BoardEntry {
  resultId: string;
  ticks: number;
  /** Absent for a raid with no pacts. */
  heat?: number;
  endedAtMs: number;
  /** The people in the party, under the names that the board shows. */
  guests: NamedGuest[];
}

export function boardIdOf(key: string): string {
  return JSON.parse(key).join("/");
}

function parseBoardId(id: string): [Board, season: string] {
  const [bossId, difficulty, party, league, season] = id.split("/");
  return [{ bossId, difficulty, party: Number(party), league } as Board, season];
}

/** Puts a victory on a board, unless the team has a better one there. `team` is its sorted guest ids, with spaces. */
export async function storeTeamBest(within: Queries, key: string, team: string, summary: RaidSummary): Promise<void> {
  const best = { result_id: summary.id, ticks: scoreOf(summary), ended_at_ms: summary.endedAtMs };
  await within
    .insertInto("team_bests")
    .values({ board: key, team, ...best })
    .onConflict((conflict) =>
      conflict.columns(["board", "team"]).doUpdateSet(best).where("team_bests.ticks", ">", best.ticks),
    )
    .execute();
}

/** The ids of a board's results, best first, without the teams of banned guests. */
export async function rankedResults(database: Database, key: string): Promise<string[]> {
  const ranked: string[] = [];
  for (let offset = 0; ; offset += ROWS_PER_READ) {
    const rows = await database.queries
      .selectFrom("team_bests")
      .select(["team", "result_id"])
      .where("board", "=", key)
      .orderBy("ticks")
      .orderBy("ended_at_ms")
      .limit(ROWS_PER_READ)
      .offset(offset)
      .execute();
    const banned = await bannedAmong(
      database,
      rows.flatMap(({ team }) => team.split(" ")),
    );
    for (const row of rows) if (!row.team.split(" ").some((id) => banned.has(id))) ranked.push(row.result_id);
    if (ranked.length >= LEADERBOARD_LENGTH || rows.length < ROWS_PER_READ) return ranked.slice(0, LEADERBOARD_LENGTH);
  }
}

/** Lists the boards that hold a record, most recently won first. */
export async function listBoards({ queries }: Database): Promise<{ id: string; records: number }[]> {
  const rows = await queries
    .selectFrom("team_bests")
    .select(({ fn }) => ["board", fn.countAll<number>().as("records")])
    .groupBy("board")
    .orderBy(({ fn }) => fn.max("ended_at_ms"), "desc")
    .limit(MAX_BOARDS_LISTED)
    .execute();
  return rows.map(({ board, records }) => ({ id: boardIdOf(board), records }));
}

export async function boardEntries(database: Database, id: string): Promise<BoardEntry[]> {
  const { queries } = database;
  const entries: BoardEntry[] = [];
  for (const resultId of await rankedResults(database, boardKey(...parseBoardId(id)))) {
    const result = await queries
      .selectFrom("results")
      .select("summary")
      .where("id", "=", resultId)
      .executeTakeFirstOrThrow();
    const summary: StoredSummary = JSON.parse(result.summary);
    const rows = await queries
      .selectFrom("result_fighters")
      .where("result_id", "=", resultId)
      .select(["guest_id", "seat"])
      .orderBy("seat")
      .execute();
    const guests = rows.map(({ guest_id, seat }) => ({ guestId: guest_id, name: rowOf(summary, seat).name }));
    const { heat, endedAtMs } = summary;
    entries.push({ resultId, ticks: timeOf(summary), ...(heat !== undefined && { heat }), endedAtMs, guests });
  }
  return entries;
}

/** Returns how many records the board held. */
export function resetBoard({ queries }: Database, id: string): Promise<number> {
  const [board, season] = parseBoardId(id);
  return queries.transaction().execute(async (within) => {
    await within.deleteFrom("seasons").where("board", "=", boardKey(board)).where("season", "=", season).execute();
    const emptied = within.deleteFrom("team_bests").where("board", "=", boardKey(board, season));
    return Number((await emptied.executeTakeFirstOrThrow()).numDeletedRows);
  });
}
