/** How far guests get. Load bots and spectators have no row in these tables. */

import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY_MS } from "@matchblade/sim";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "../database/tables.ts";

export interface GuestCounts {
  /** Those who have taken a seat. */
  began: number;
  /** A fight of the journey is not a raid. */
  firstRaid: number;
  secondRaid: number;
  cameBack: number;
}

/** How many guests have tried and won a fight of the journey, and their tries in all. */
export interface JourneyCount {
  tried: number;
  won: number;
  tries: number;
}

const GUESTS_PER_READ = 5000;
/** A first evening that runs past midnight is not a return. */
const MIN_ABSENCE_MS = 6 * 3_600_000;

function countWhere(test: RawBuilder<unknown>): RawBuilder<number> {
  return sql`count(*) filter (where ${test})`;
}

/** `offsetMs` is how far the host's clock is ahead of UTC. Other requests run between its short reads. */
export async function guestCounts(
  { queries }: Database,
  offsetMs: number,
): Promise<{ guests: GuestCounts; journey: Map<string, JourneyCount> }> {
  const dayOf = (column: string) => sql`(${sql.ref(column)} + ${sql.lit(offsetMs)}) / ${sql.lit(DAY_MS)}`;
  const isBack = sql`${dayOf("last_seen_ms")} > ${dayOf("first_seen_ms")} and last_seen_ms - first_seen_ms >= ${MIN_ABSENCE_MS}`;
  const visits = await queries
    .selectFrom("guests")
    .select([sql<number>`count(*)`.as("began"), countWhere(isBack).as("cameBack")])
    .executeTakeFirstOrThrow();
  const guests: GuestCounts = { began: visits.began, firstRaid: 0, secondRaid: 0, cameBack: visits.cameBack };
  const journey = new Map<string, JourneyCount>();
  for (let after = ""; ; await nextTurn()) {
    const page = queries
      .selectFrom("guests")
      .select([
        "id",
        sql`(select count(*) from (select 1 from result_fighters where guest_id = guests.id limit 2) as few)`.as(
          "raids",
        ),
      ])
      .where("id", ">", after)
      .orderBy("id")
      .limit(GUESTS_PER_READ);
    const { lastId, first, second } = await queries
      .selectFrom(page.as("page"))
      .select([
        sql<string | null>`max(id)`.as("lastId"),
        countWhere(sql`raids >= 1`).as("first"),
        countWhere(sql`raids >= 2`).as("second"),
      ])
      .executeTakeFirstOrThrow();
    if (lastId === null) return { guests, journey };
    guests.firstRaid += first;
    guests.secondRaid += second;
    const fights = await queries
      .selectFrom("journey_progress")
      .select(({ fn }) => [
        "fight_id",
        fn.countAll<number>().as("tried"),
        fn.count<number>("won_at_ms").as("won"),
        fn.sum<number>("tries").as("tries"),
      ])
      .where("guest_id", ">", after)
      .where("guest_id", "<=", lastId)
      .groupBy("fight_id")
      .execute();
    for (const { fight_id, tried, won, tries } of fights) {
      const sum = journey.get(fight_id) ?? { tried: 0, won: 0, tries: 0 };
      journey.set(fight_id, { tried: sum.tried + tried, won: sum.won + won, tries: sum.tries + tries });
    }
    after = lastId;
  }
}
