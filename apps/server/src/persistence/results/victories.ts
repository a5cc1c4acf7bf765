import { setImmediate as nextTurn } from "node:timers/promises";
import { upgradeSummary } from "@matchblade/formats";
import type { RaidSummary } from "@matchblade/protocol/records";
import type { Queries } from "../database/tables.ts";

const RESULTS_PER_READ = 500;

/** A guest's part in one result. */
export interface Part {
  result_id: string;
  seat: number;
  ended_at_ms: number;
  victory: number;
}

/** Lists a guest's results that ended after a time, oldest first. */
export function partsOf(queries: Queries, guestId: string, afterMs = -1): Promise<Part[]> {
  return queries
    .selectFrom("result_fighters")
    .select(["result_id", "seat", "ended_at_ms", "victory"])
    .where("guest_id", "=", guestId)
    .where("ended_at_ms", ">", afterMs)
    .orderBy("ended_at_ms")
    .execute();
}

/** Yields the victories among them, each with the number of the guest's row. Other requests run between its reads. */
export async function* victoriesAmong(queries: Queries, parts: Part[]): AsyncGenerator<[RaidSummary, number]> {
  const won = parts.filter(({ victory }) => victory);
  for (let first = 0; first < won.length; first += RESULTS_PER_READ) {
    const some = won.slice(first, first + RESULTS_PER_READ);
    const ids = some.map(({ result_id }) => result_id);
    const rows = await queries.selectFrom("results").select(["id", "summary"]).where("id", "in", ids).execute();
    const summaries = new Map(rows.map(({ id, summary }) => [id, summary]));
    for (const { result_id, seat } of some) {
      const summary = summaries.get(result_id);
      if (summary) yield [upgradeSummary(JSON.parse(summary)), seat];
    }
    await nextTurn();
  }
}
