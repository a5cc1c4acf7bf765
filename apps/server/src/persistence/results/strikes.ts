/** Strikes a victory from the records, and puts its players' next best victories in its place. */

import { upgradeSummary } from "@matchblade/formats";
import { participantsOf, playedEnough, type RaidSummary, timeOf } from "@matchblade/protocol/records";
import type { Database, Queries, Tables } from "../database/tables.ts";
import type { AdminAction } from "../guests/audit-log.ts";
import { boardKey, boardOf, isPublished, scoreOf } from "./board-keys.ts";
import { boardIdOf, storeTeamBest } from "./boards.ts";
import { hasCombinedBoard, storeDailyWin } from "./dailies.ts";

/** A guest's victories, oldest first. */
async function victoriesOf(within: Queries, guestId: string): Promise<RaidSummary[]> {
  const rows = await within
    .selectFrom("result_fighters")
    .where("guest_id", "=", guestId)
    .innerJoin("results", "results.id", "result_id")
    .select("summary")
    .where("victory", "=", 1)
    .orderBy("results.ended_at_ms")
    .execute();
  return rows.map(({ summary }) => upgradeSummary(JSON.parse(summary)));
}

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
  daily: string | undefined,
  winners: string[],
  victories: RaidSummary[],
): Promise<void> {
  const isCombined = await hasCombinedBoard(within, daily);
  const candidates = victories
    .filter((win) => isPublished(win) && boardKey(boardOf(win, isCombined), win.season) === board)
    .filter((win) => teamSizeOf(win) === team.split(" ").length)
    .sort((one, other) => scoreOf(one) - scoreOf(other));
  for (const win of candidates) {
    if (String(await winnersOf(within, win.id)) !== String(winners)) continue;
    const isListed = await within.selectFrom("team_bests").select("team").where("result_id", "=", win.id).execute();
    if (isListed.length === 0) return storeTeamBest(within, board, team, win);
  }
}

/** The result stays in its players' histories, but no longer counts as a victory there. */
async function markStruck(within: Queries, id: string): Promise<RaidSummary> {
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
  return struck;
}

/** Returns the id of the board that held the record. If none did, nothing changes. */
export function strikeRecord({ queries }: Database, resultId: string): Promise<string | undefined> {
  return queries.transaction().execute(async (within) => {
    const record = await within
      .deleteFrom("team_bests")
      .where("result_id", "=", resultId)
      .returningAll()
      .executeTakeFirst();
    if (!record) return undefined;
    const boardId = boardIdOf(record.board);
    const winners = await winnersOf(within, resultId);
    const { daily } = await markStruck(within, resultId);
    await within.deleteFrom("daily_wins").where("result_id", "=", resultId).execute();

    const removed = await removalTimes(within);
    for (const guestId of winners) {
      const victories = (await victoriesOf(within, guestId)).filter(({ id }) => !removed.has(id));
      const [fastest] = victories
        .filter((win) => daily && win.daily === daily)
        .sort((one, other) => timeOf(one) - timeOf(other));
      if (fastest) await storeDailyWin(within, fastest, [guestId]);
      if (guestId !== winners[0]) continue;
      const sinceReset = victories.filter(({ endedAtMs }) => endedAtMs > (removed.get(boardId) ?? 0));
      await restoreTeamBest(within, record, daily, winners, sinceReset);
    }
    return boardId;
  });
}
