import { type Placing, participantsOf, playedEnough, type RaidSummary } from "@matchblade/protocol/records";
import { encodeRecord } from "../database/record-codec.ts";
import type { Queries } from "../database/tables.ts";
import { nameColumns } from "../guests/guests.ts";
import { nameOverrides } from "../guests/sanctions.ts";
import { boardKey, boardOf, isPublished } from "./board-keys.ts";
import { storeTeamBest } from "./boards.ts";
import { hasCombinedBoard, storeDailyWin } from "./dailies.ts";
import { storeJourneyTry } from "./journey-progress.ts";
import { rowOf } from "./rows.ts";

export const ERASED_NAME = "Former player";

export interface FinishedRaid {
  raidId: string;
  /** Load tests, practice and journey fights have a result and a replay for a day, and appear in no list. */
  listed: boolean;
  placing: Placing;
  /** The guest of each row of `participantsOf(summary)`, or null for a bot. */
  guestIds: (string | null)[];
  summary: RaidSummary;
  /** JSON of what a replay needs besides the summary: `setup`, `rules` and `stateHash`. */
  origin: string;
}

async function storeVictory(within: Queries, { summary, guestIds }: FinishedRaid): Promise<void> {
  const team = participantsOf(summary).flatMap((each, row) => (playedEnough(each, summary) && guestIds[row]) || []);
  if (summary.ending !== "victory" || team.length === 0) return;
  await storeDailyWin(within, summary, team);
  if (!isPublished(summary)) return;
  const board = boardOf(summary, await hasCombinedBoard(within, summary.daily));
  await within
    .insertInto("seasons")
    .values({ board: boardKey(board), season: summary.season, first_win_ms: summary.endedAtMs })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await storeTeamBest(within, boardKey(board, summary.season), team.sort().join(" "), summary);
  const names = guestIds.flatMap((id, row) => (id ? { guest_id: id, ...nameColumns(rowOf(summary, row).name) } : []));
  await within
    .insertInto("winner_names")
    .values(names)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Applies any rename or deletion of a guest that happened after the room last saw them. */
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

/** Stores a result with its histories and board entry. Safe to repeat: it stops if the result's id is already stored. */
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
    .values({ ...common, encoded: 0, bytes: header.length, header })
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
    await storeJourneyTry(within, summary, guestIds);
    return;
  }
  await within.insertInto("result_fighters").values(fighters).execute();
  await storeVictory(within, finish);
}
