/** Strikes a victory from the records, and puts its players' next best victories in its place. */

import { participantsOf, playedEnough, type RaidSummary } from "@matchblade/protocol/records";
import type { Database, Queries, Tables } from "../database/tables.ts";
import type { AdminAction } from "../guests/audit-log.ts";
import { boardKey, boardOf, isPublished, scoreOf } from "./board-keys.ts";
import { boardIdOf, storeTeamBest } from "./boards.ts";
import { hasCombinedBoard, storeDailyWin } from "./dailies.ts";
import { partsOf, victoriesAmong } from "./victories.ts";

/** The sorted ids of the guests for whom a victory counts, without those who have since deleted their data. */
async function winnersOf(within: Queries, resultId: string): Promise<string[]> {
  const rows = within.selectFrom("result_fighters").where("result_id", "=", resultId).select("guest_id");
  return (await rows.where("victory", "=", 1).execute()).map(({ guest_id }) => guest_id).sort();
}

function teamSizeOf(summary: RaidSummary): number {
  return participantsOf(summary).filter((each) => !each.bot && playedEnough(each, summary)).length;
}

/** When each result was struck and each board last reset, by its id. The audit log keeps these for good. */
async function removalTimes(within: Queries): Promise<Map<string | undefined, number>> {
  const rows = await within
    .selectFrom("admin_actions")
    .select("action")
    .where((where) =>
      where.or(["strike", "reset-board"].map((name) => where("action", "like", `%"action":"${name}"%`))),
    )
    .orderBy("at_ms")
    .execute();
  const actions = rows.map((row): AdminAction => JSON.parse(row.action));
  return new Map(actions.map(({ target, atMs }) => [target, atMs]));
}

/** Gives a team's place on a board to its best remaining victory there, out of one member's victories. */
async function restoreTeamBest(
  within: Queries,
  { board, team }: Tables["team_bests"],
  winners: string[],
  victories: RaidSummary[],
): Promise<void> {
  const candidates = victories
    .filter((win) => teamSizeOf(win) === team.split(" ").length)
    .sort((one, other) => scoreOf(one) - scoreOf(other));
  for (const win of candidates) {
    if (String(await winnersOf(within, win.id)) !== String(winners)) continue;
    const isListed = await within.selectFrom("team_bests").select("team").where("result_id", "=", win.id).execute();
    if (isListed.length === 0) return storeTeamBest(within, board, team, win);
  }
}

/** The result stays in its players' histories, but no longer counts as a victory there. */
async function markStruck(within: Queries, id: string): Promise<void> {
  await within.updateTable("result_fighters").set({ victory: 0 }).where("result_id", "=", id).execute();
  // An update that changes nothing locks the row on both databases, so a rename cannot come in between.
  const { summary } = await within
    .updateTable("results")
    .set(({ ref }) => ({ listed: ref("listed") }))
    .where("id", "=", id)
    .returning("summary")
    .executeTakeFirstOrThrow();
  const struck = { ...JSON.parse(summary), struck: true };
  await within
    .updateTable("results")
    .set({ summary: JSON.stringify(struck) })
    .where("id", "=", id)
    .execute();
}

/** For one winner of a record, their victories that could take its place. */
interface Substitutes {
  onBoard: RaidSummary[];
  ofDay: RaidSummary[];
}

/** It may read thousands of results, so it must not run in a transaction, where the journal would wait for it. */
async function substitutesFor(queries: Queries, resultId: string): Promise<Map<string, Substitutes>> {
  const found = new Map<string, Substitutes>();
  const record = await queries
    .selectFrom("team_bests")
    .innerJoin("results", "id", "result_id")
    .select(["board", "summary"])
    .where("result_id", "=", resultId)
    .executeTakeFirst();
  if (!record) return found;
  const { daily }: RaidSummary = JSON.parse(record.summary);
  const isCombined = await hasCombinedBoard(queries, daily);
  for (const guestId of await winnersOf(queries, resultId)) {
    const own: Substitutes = { onBoard: [], ofDay: [] };
    for await (const [win] of victoriesAmong(queries, await partsOf(queries, guestId))) {
      if (isPublished(win) && boardKey(boardOf(win, isCombined), win.season) === record.board) own.onBoard.push(win);
      if (daily && win.daily === daily) own.ofDay.push(win);
    }
    found.set(guestId, own);
  }
  return found;
}

/** Returns the id of the board that held the record. If none did, nothing changes. */
export async function strikeRecord({ queries }: Database, resultId: string): Promise<string | undefined> {
  const substitutes = await substitutesFor(queries, resultId);
  const removed = await removalTimes(queries);
  return queries.transaction().execute(async (within) => {
    const record = await within
      .deleteFrom("team_bests")
      .where("result_id", "=", resultId)
      .returningAll()
      .executeTakeFirst();
    if (!record) return undefined;
    const boardId = boardIdOf(record.board);
    const winners = await winnersOf(within, resultId);
    await markStruck(within, resultId);
    await within.deleteFrom("daily_wins").where("result_id", "=", resultId).execute();

    for (const guestId of winners) {
      const { onBoard = [], ofDay = [] } = substitutes.get(guestId) ?? {};
      for (const win of ofDay.filter(({ id }) => !removed.has(id))) {
        if ((await winnersOf(within, win.id)).includes(guestId)) await storeDailyWin(within, win, [guestId]);
      }
      if (guestId !== winners[0]) continue;
      const resetAtMs = removed.get(boardId) ?? 0;
      const standing = onBoard.filter(({ id, endedAtMs }) => !removed.has(id) && endedAtMs > resetAtMs);
      await restoreTeamBest(within, record, winners, standing);
    }
    return boardId;
  });
}
