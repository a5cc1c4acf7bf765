/** A guest's progress on the journey: one row for each fight that they have tried, however often. */
import {
  type FightProgress,
  type JourneyProgress,
  participantsOf,
  playedEnough,
  type RaidSummary,
} from "@matchblade/protocol/records";
import { FEATURES, type Feature, STARS } from "@matchblade/sim";
import { sql } from "kysely";
import type { Database, Queries } from "../database/tables.ts";

type Tried = JourneyProgress["fights"];

/** Counts a try for each guest in a journey fight's result, and its stars for those who played enough of it. */
export async function storeJourneyTry(
  within: Queries,
  summary: RaidSummary,
  guestIds: (string | null)[],
): Promise<void> {
  const { journey, endedAtMs } = summary;
  if (!journey) return;
  const stars = journey.stars.reduce((bits, star) => bits | (1 << STARS.indexOf(star)), 0);
  const rows = participantsOf(summary).flatMap((participant, row) => {
    const guestId = guestIds[row];
    if (guestId === null) return [];
    const hasWon = stars > 0 && playedEnough(participant, summary);
    return {
      guest_id: guestId,
      fight_id: journey.id,
      stars: hasWon ? stars : 0,
      tries: 1,
      best_turns: hasWon ? journey.turns : null,
      first_ended_ms: endedAtMs,
      last_ended_ms: endedAtMs,
      won_at_ms: hasWon ? endedAtMs : null,
    };
  });
  await within
    .insertInto("journey_progress")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["guest_id", "fight_id"]).doUpdateSet({
        stars: sql`journey_progress.stars | excluded.stars`,
        tries: sql`journey_progress.tries + 1`,
        best_turns: sql`case when excluded.best_turns < journey_progress.best_turns then excluded.best_turns
          else coalesce(journey_progress.best_turns, excluded.best_turns) end`,
        last_ended_ms: endedAtMs,
        won_at_ms: sql`coalesce(journey_progress.won_at_ms, excluded.won_at_ms)`,
      }),
    )
    .execute();
}

export async function fightsTried({ queries }: Database, guestId: string): Promise<Tried> {
  const rows = await queries.selectFrom("journey_progress").selectAll().where("guest_id", "=", guestId).execute();
  return Object.fromEntries(
    rows.map(({ fight_id, stars, tries, best_turns }): [string, FightProgress] => [
      fight_id,
      { stars: STARS.filter((_, bit) => stars & (1 << bit)), tries, bestTurns: best_turns },
    ]),
  );
}

/** Stars stay earned when their fight is no longer offered. */
export function starCount(tried: Tried): number {
  return Object.values(tried).reduce((sum, { stars }) => sum + stars.length, 0);
}

/** For a guest who played before there was a journey, when the last of those raids ended. */
export async function veteranUntilMs({ queries }: Database, guestId: string): Promise<number | undefined> {
  const row = await queries
    .selectFrom("veterans")
    .select("until_ms")
    .where("guest_id", "=", guestId)
    .executeTakeFirst();
  return row?.until_ms;
}

/** `offered` is the journey as the server has it now, in order. */
export async function journeyProgress(
  database: Database,
  guestId: string,
  offered: { id: string; opens: Feature[] }[],
): Promise<JourneyProgress> {
  const fights = await fightsTried(database, guestId);
  const isVeteran = (await veteranUntilMs(database, guestId)) !== undefined;
  const raids = database.queries.selectFrom("result_fighters").select("seat").where("guest_id", "=", guestId);
  const hasRaided = (await raids.limit(1).executeTakeFirst()) !== undefined;
  const isWon = ({ id }: { id: string }): boolean => Object.hasOwn(fights, id) && fights[id].stars.length > 0;
  const furthest = offered.findLastIndex(isWon);
  // A feature that no fight opens has the index −1, and so is always in view.
  const isReached = (feature: Feature): boolean =>
    offered.findIndex(({ opens }) => opens.includes(feature)) <= furthest;
  return {
    fights,
    stars: starCount(fights),
    next: offered.find((fight) => !isWon(fight))?.id ?? null,
    inView: FEATURES.filter((feature) => isVeteran || isReached(feature) || (feature === "raids" && hasRaided)),
  };
}
