import { CLASSIC_SEASON, type League, type RaidSummary } from "@matchblade/protocol/records";
import type { Difficulty } from "@matchblade/sim";
import { encodeRecord } from "../database/record-codec.ts";
import { nameOverrides } from "../database/sanctions.ts";
import type { Queries } from "../database/tables.ts";

export const ERASED_NAME = "Former player";

export interface FinishedRaid {
  raidId: string;
  /** Load tests and practice have a result and a replay for a day, and appear in no list. */
  listed: boolean;
  /** Leaderboards are for single fights. A run of several is only in its players' histories. */
  ranked: boolean;
  /** By seat. */
  guestIds: (string | null)[];
  summary: RaidSummary;
  /** JSON of what a replay needs besides the summary: `setup`, `rules` and `stateHash`. */
  origin: string;
}

export interface Board {
  bossId: string;
  difficulty: Difficulty;
  party: number;
  league: League;
}

/** The classic season's key is the one that release 1 reads and writes. It also names the board in `seasons`. */
export function boardKey({ bossId, difficulty, party, league }: Board, season: string = CLASSIC_SEASON): string {
  return JSON.stringify([bossId, difficulty, party, league, ...(season === CLASSIC_SEASON ? [] : [season])]);
}

async function rank(within: Queries, { summary, guestIds }: FinishedRaid): Promise<void> {
  const team = guestIds.filter((guestId) => guestId !== null);
  if (summary.ending !== "victory" || team.length === 0) return;
  const board = { ...summary, party: guestIds.length };
  if (summary.season !== CLASSIC_SEASON) {
    await within
      .insertInto("seasons")
      .values({ board: boardKey(board), season: summary.season, first_win_ms: summary.endedAtMs })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const best = { result_id: summary.id, ticks: summary.ticks, ended_at_ms: summary.endedAtMs };
  await within
    .insertInto("team_bests")
    .values({ board: boardKey(board, summary.season), team: team.sort().join(" "), ...best })
    .onConflict((conflict) =>
      conflict.columns(["board", "team"]).doUpdateSet(best).where("team_bests.ticks", ">", summary.ticks),
    )
    .execute();
}

/** A guest may have been renamed or erased since the room last saw them. */
async function withOverrides(within: Queries, finish: FinishedRaid): Promise<FinishedRaid> {
  const overrides = await nameOverrides(
    within,
    finish.guestIds.filter((guestId) => guestId !== null),
  );
  const bySeat = finish.guestIds.map((guestId) => overrides.get(guestId ?? ""));
  const fighters = finish.summary.fighters.map((fighter, seat) => ({
    ...fighter,
    name: bySeat[seat] === null ? ERASED_NAME : (bySeat[seat] ?? fighter.name),
  }));
  const guestIds = finish.guestIds.map((guestId, seat) => (bySeat[seat] === null ? null : guestId));
  return { ...finish, guestIds, summary: { ...finish.summary, fighters } };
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

  const fighters = summary.fighters.flatMap((fighter, seat) => {
    const guestId = guestIds[seat];
    if (guestId === null) return [];
    return {
      result_id: summary.id,
      seat,
      guest_id: guestId,
      ended_at_ms: summary.endedAtMs,
      victory: Number(summary.ending === "victory"),
      ticks: summary.ticks,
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
  await within.insertInto("result_fighters").values(fighters).execute();
  if (finish.ranked) await rank(within, finish);
}
