import { upgradeSummary } from "@matchblade/formats";
import {
  type GuestRecord,
  HISTORY_PAGE_LENGTH,
  type Leaderboard,
  type Profile,
  participantsOf,
  type RaidSummary,
  SEASONS_LISTED,
  type Season,
} from "@matchblade/protocol/records";
import { type RawBuilder, sql } from "kysely";
import type { Database, Tables } from "../database/tables.ts";
import { type Board, boardKey } from "./board-keys.ts";
import { rankedResults } from "./boards.ts";

function readSummary(row: { summary: string; replay: string | null }): RaidSummary {
  return { ...upgradeSummary(JSON.parse(row.summary)), hasReplay: row.replay !== null };
}

export async function raidSummary({ queries }: Database, id: string): Promise<RaidSummary | undefined> {
  const row = await queries
    .selectFrom("results")
    .leftJoin("replays", "replays.id", "results.id")
    .select(["summary", "replays.id as replay"])
    .where("results.id", "=", id)
    .executeTakeFirst();
  return row && readSummary(row);
}

/** Reads some results, in the order of `ids`. */
async function summariesOf({ queries }: Database, ids: string[]): Promise<RaidSummary[]> {
  if (ids.length === 0) return [];
  const rows = await queries
    .selectFrom("results")
    .leftJoin("replays", "replays.id", "results.id")
    .select(["summary", "replays.id as replay"])
    .where("results.id", "in", ids)
    .execute();
  return rows.map(readSummary).sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** The seasons in which a board has had a victory, newest first. */
function seasonsOf({ queries }: Database, board: Board): Promise<Season[]> {
  return queries
    .selectFrom("seasons")
    .select(["season as id", "first_win_ms as firstWinMs"])
    .where("board", "=", boardKey(board))
    .orderBy("first_win_ms", "desc")
    .limit(SEASONS_LISTED)
    .execute();
}

/** Reads a board in the season asked for. The default is the current season, or the latest if there is no current one. */
export async function leaderboard(
  database: Database,
  board: Board & { season?: string; currentSeason?: string },
): Promise<Leaderboard> {
  const { currentSeason = null } = board;
  const seasons = await seasonsOf(database, board);
  const season = board.season ?? currentSeason ?? seasons[0]?.id ?? "";
  const raids = await summariesOf(database, await rankedResults(database, boardKey(board, season)));
  return { raids, season, currentSeason, seasons };
}

function over(how: "sum" | "max", column: keyof Tables["result_fighters"]): RawBuilder<number> {
  return sql`coalesce(${sql.raw(how)}(${sql.ref(column)}), 0)`;
}

export async function profile({ queries }: Database, guestId: string): Promise<Profile> {
  const guest = await queries.selectFrom("guests").selectAll().where("id", "=", guestId).executeTakeFirst();
  const totals = await queries
    .selectFrom("result_fighters")
    .where("guest_id", "=", guestId)
    .select([
      sql<number>`count(*)`.as("raids"),
      over("sum", "victory").as("victories"),
      over("sum", "ticks").as("ticksPlayed"),
      over("sum", "heart_damage").as("heartDamage"),
      over("sum", "guard_damage").as("guardDamage"),
      over("max", "best_match").as("bestMatch"),
      over("max", "best_combo").as("bestCombo"),
      over("sum", "tumor_layers").as("tumorLayers"),
      over("sum", "revives").as("revives"),
    ])
    .executeTakeFirstOrThrow();
  return { name: guest?.name ?? null, firstSeenMs: guest?.first_seen_ms ?? null, ...totals };
}

export async function hasWon({ queries }: Database, guestId: string): Promise<boolean> {
  const wins = queries.selectFrom("result_fighters").where("guest_id", "=", guestId).where("victory", "=", 1);
  return (await wins.select("seat").limit(1).executeTakeFirst()) !== undefined;
}

export async function guestRecord(
  database: Database,
  guestId: string,
  beforeMs: number,
  length: number = HISTORY_PAGE_LENGTH,
): Promise<GuestRecord> {
  const { queries } = database;
  const page = queries
    .selectFrom("result_fighters")
    .where("guest_id", "=", guestId)
    .select(["result_id", "seat as row", "ended_at_ms"])
    .where("ended_at_ms", "<", beforeMs)
    .orderBy("ended_at_ms", "desc")
    .limit(length + 1);
  const rows = await queries
    .selectFrom(page.as("page"))
    .innerJoin("results", "results.id", "result_id")
    .leftJoin("replays", "replays.id", "result_id")
    .select(["summary", "row", "replays.id as replay"])
    .orderBy("page.ended_at_ms", "desc")
    .execute();
  return {
    profile: await profile(database, guestId),
    history: rows.slice(0, length).map(({ row, ...stored }) => {
      const summary = readSummary(stored);
      return { ...summary, seat: participantsOf(summary)[row].seat, row };
    }),
    more: rows.length > length,
  };
}
