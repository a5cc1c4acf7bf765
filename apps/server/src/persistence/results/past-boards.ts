/** The bosses and events that have a leaderboard, under the names in their records. These outlast the settings. */
import type { BoardNames, StoredSummary } from "@matchblade/protocol/records";
import type { Database } from "../database/tables.ts";
import { EVENT_BOARD } from "./board-keys.ts";

const MAX_NAMES = 100;

/** Newest first, without the bosses in `knownBossIds`. */
export async function boardNames({ queries }: Database, knownBossIds: string[]): Promise<BoardNames> {
  const seasons = await queries
    .selectFrom("seasons")
    .select(["board", "season"])
    .where("board", "not like", '[":daily:%')
    .orderBy("first_win_ms", "desc")
    .execute();
  const names: BoardNames = { events: [], removedBosses: [] };
  const named = new Set(knownBossIds);
  for (const { board, season } of seasons) {
    const parts: [string] = JSON.parse(board);
    const [subject] = parts;
    const isEvent = subject.startsWith(EVENT_BOARD);
    const list = isEvent ? names.events : names.removedBosses;
    if (named.has(subject) || (subject.startsWith(":") && !isEvent) || list.length >= MAX_NAMES) continue;
    const latest = queries
      .selectFrom("team_bests")
      .select("result_id")
      .where("board", "=", JSON.stringify([...parts, season]))
      .orderBy("ended_at_ms", "desc")
      .limit(1);
    const row = await queries.selectFrom("results").select("summary").where("id", "=", latest).executeTakeFirst();
    if (!row) continue;
    const { event, bossId, bossName }: StoredSummary = JSON.parse(row.summary);
    list.push(event ? { id: event.id, name: event.name } : { id: bossId, name: bossName });
    named.add(subject);
  }
  return names;
}
