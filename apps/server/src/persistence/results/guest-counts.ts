/** How far guests get. Load bots and spectators have no row in these tables. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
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

const GUESTS_PER_READ = 2000;
const DAY_MS = 86_400_000;
/** A first evening that runs past midnight is not a return. */
const MIN_ABSENCE_MS = 6 * 3_600_000;

/** `offsetMs` is how far the host's clock is ahead of UTC. Other requests run between its short reads. */
export async function guestCounts(
  { queries }: Database,
  offsetMs: number,
): Promise<{ guests: GuestCounts; journey: Map<string, JourneyCount> }> {
  const guests: GuestCounts = { began: 0, firstRaid: 0, secondRaid: 0, cameBack: 0 };
  const journey = new Map<string, JourneyCount>();
  const dayOf = (ms: number): number => Math.floor((ms + offsetMs) / DAY_MS);
  for (let after = ""; ; await nextTurn()) {
    const rows = await queries
      .selectFrom("guests")
      .select(["id", "first_seen_ms", "last_seen_ms"])
      .select(
        sql<number>`(select count(*) from (select 1 from result_fighters where guest_id = guests.id limit 2) as few)`.as(
          "raids",
        ),
      )
      .where("id", ">", after)
      .orderBy("id")
      .limit(GUESTS_PER_READ)
      .execute();
    if (rows.length === 0) return { guests, journey };
    for (const { first_seen_ms: first, last_seen_ms: last, raids } of rows) {
      guests.began++;
      if (raids >= 1) guests.firstRaid++;
      if (raids >= 2) guests.secondRaid++;
      if (dayOf(last) > dayOf(first) && last - first >= MIN_ABSENCE_MS) guests.cameBack++;
    }
    const lastId = rows[rows.length - 1].id;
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
