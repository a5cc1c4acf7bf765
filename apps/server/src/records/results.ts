import {
  CLASSIC_SEASON,
  type Placing,
  participantsOf,
  playedEnough,
  type RaidSummary,
} from "@matchblade/protocol/records";
import { encodeRecord } from "../database/record-codec.ts";
import { nameOverrides } from "../database/sanctions.ts";
import type { Queries } from "../database/tables.ts";
import { boardKey, boardOf, scoreOf } from "./board-keys.ts";
import { storeDailyWin } from "./dailies.ts";
import { rowOf } from "./rows.ts";

export const ERASED_NAME = "Former player";

export interface FinishedRaid {
  raidId: string;
  /** Load tests and practice have a result and a replay for a day, and appear in no list. */
  listed: boolean;
  /** A run of several fights that is no gauntlet has no leaderboard. It is only in its players' histories. */
  ranked: boolean;
  placing: Placing;
  /** By row; see `participantsOf`. */
  guestIds: (string | null)[];
  summary: RaidSummary;
  /** JSON of what a replay needs besides the summary: `setup`, `rules` and `stateHash`. */
  origin: string;
}

async function rank(within: Queries, { summary, guestIds }: FinishedRaid): Promise<void> {
  const team = participantsOf(summary).flatMap((each, row) => (playedEnough(each, summary) && guestIds[row]) || []);
  if (summary.ending !== "victory" || team.length === 0) return;
  const board = boardOf(summary);
  if (summary.season !== CLASSIC_SEASON) {
    await within
      .insertInto("seasons")
      .values({ board: boardKey(board), season: summary.season, first_win_ms: summary.endedAtMs })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const best = { result_id: summary.id, ticks: scoreOf(summary), ended_at_ms: summary.endedAtMs };
  await within
    .insertInto("team_bests")
    .values({ board: boardKey(board, summary.season), team: team.sort().join(" "), ...best })
    .onConflict((conflict) =>
      conflict.columns(["board", "team"]).doUpdateSet(best).where("team_bests.ticks", ">", best.ticks),
    )
    .execute();
  await storeDailyWin(within, summary, team);
}

/** A guest may have been renamed or erased since the room last saw them. */
async function withOverrides(within: Queries, finish: FinishedRaid): Promise<FinishedRaid> {
  const overrides = await nameOverrides(
    within,
    finish.guestIds.filter((guestId) => guestId !== null),
  );
  const summary = structuredClone(finish.summary);
  const guestIds = finish.guestIds.map((guestId, row) => {
    const name = overrides.get(guestId ?? "");
    if (name !== undefined) rowOf(summary, row).name = name ?? ERASED_NAME;
    return name === null ? null : guestId;
  });
  return { ...finish, guestIds, summary };
}

/** The result's id is its primary key and all else follows its insertion, so a second attempt changes nothing. */
export async function storeResult(within: Queries, played: FinishedRaid): Promise<void> {
  const finish = await withOverrides(within, played);
  const { summary, guestIds } = finish;
  const common = { id: summary.id, ended_at_ms: summary.endedAtMs, listed: Number(finish.listed) };
  const inserted = await within
    .insertInto("results")
    .values({ ...common, raid_id: finish.raidId, summary: JSON.stringify(summary) })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!inserted) return;

  const header = encodeRecord(finish.origin);
  await within
    .insertInto("replays")
    .values({ ...common, developed: -1, bytes: header.length, header })
    .execute();

  const fighters = participantsOf(summary).flatMap((fighter, row) => {
    const guestId = guestIds[row];
    if (guestId === null) return [];
    return {
      result_id: summary.id,
      seat: row,
      guest_id: guestId,
      ended_at_ms: summary.endedAtMs,
      victory: Number(summary.ending === "victory" && playedEnough(fighter, summary)),
      ticks: fighter.ticks,
      heart_damage: fighter.heartDamage,
      guard_damage: fighter.guardDamage,
      best_match: fighter.bestMatch,
      best_combo: fighter.bestCombo,
      tumor_layers: fighter.tumorLayers,
      revives: fighter.revives,
    };
  });
  if (fighters.length === 0) return;
  if (!finish.listed) {
    const seats = fighters.map(({ result_id, seat, guest_id }) => ({ result_id, seat, guest_id }));
    await within.insertInto("unlisted_fighters").values(seats).execute();
    return;
  }
  const party = summary.fighters.length;
  for (const [table, rows] of [
    ["result_fighters", fighters.filter(({ seat }) => seat < party)],
    ["result_others", fighters.filter(({ seat }) => seat >= party)],
  ] as const) {
    if (rows.length > 0) await within.insertInto(table).values(rows).execute();
  }
  if (finish.ranked) await rank(within, finish);
}
