/** The steps of migrations that SQL cannot do alike on both databases. Like migrations, they never change once released. */
import { sql } from "kysely";
import { setColumn } from "./bulk-writes.ts";
import { fold } from "./fold.ts";
import type { Queries, Tables } from "./tables.ts";

const ROWS_PER_READ = 1000;

export type Backfill = (within: Queries) => Promise<void>;

/** One damaged row must not stop an upgrade. */
function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function derive(
  table: keyof Tables,
  to: string,
  from: string,
  convert: (text: string) => string | undefined,
): Backfill {
  return async (within) => {
    for (let after = ""; ; ) {
      const { rows } = await sql<{ id: string; text: string }>`select id, ${sql.ref(from)} as text
        from ${sql.table(table)} where id > ${after} order by id limit ${ROWS_PER_READ}`.execute(within);
      if (rows.length === 0) return;
      await setColumn(
        within,
        table,
        to,
        rows.map(({ id, text }) => [id, unlessDamaged(() => convert(text)) ?? ""]),
      );
      after = rows[rows.length - 1].id;
    }
  };
}

export const foldGuestNames: Backfill = derive("guests", "folded", "name", fold);
export const foldEventNames: Backfill = derive("guest_events", "folded", "event", (event) =>
  fold(JSON.parse(event).name),
);
export const noteBannedGuests: Backfill = derive("bans", "guest_id", "ban", (ban) => JSON.parse(ban).guestId);

/** Reads only the results that are on a board. */
export async function collectWinnerNames(within: Queries): Promise<void> {
  for (let after = ""; ; ) {
    const bests = within.selectFrom("team_bests").select("result_id").where("result_id", ">", after);
    const ids = (await bests.orderBy("result_id").limit(ROWS_PER_READ).execute()).map((row) => row.result_id);
    if (ids.length === 0) return;
    after = ids[ids.length - 1];
    const results = await within.selectFrom("results").select(["id", "summary"]).where("id", "in", ids).execute();
    const summaries = new Map(results.map(({ id, summary }) => [id, unlessDamaged(() => JSON.parse(summary))]));
    const seats = within.selectFrom("result_fighters").select(["result_id", "seat", "guest_id"]);
    const names = (await seats.where("result_id", "in", ids).execute()).flatMap(({ result_id, seat, guest_id }) => {
      const { fighters = [], others = [] } = summaries.get(result_id) ?? {};
      const name: string | undefined = [...fighters, ...others][seat]?.name.replaceAll("\0", "");
      return name === undefined ? [] : { folded: fold(name), guest_id, name };
    });
    if (names.length === 0) continue;
    await within
      .insertInto("winner_names")
      .values(names)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
