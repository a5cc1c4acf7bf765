/** A result has a row for each guest or bot who played in it; see `participantsOf`. */
import type { FighterSummary, StoredSummary } from "@matchblade/protocol/records";
import type { AliasedSelectQueryBuilder } from "kysely";
import type { Queries, Tables } from "../database/tables.ts";

/** Returns a row of a summary by its number. It is not a copy, so changing it changes the summary. */
export function rowOf({ fighters, others = [] }: StoredSummary, row: number): FighterSummary {
  return fighters[row] ?? others[row - fighters.length];
}

/** A subquery for all rows of one guest or one result, from `result_fighters` and `result_others`. */
export function rowsWith(
  queries: Queries,
  column: "guest_id" | "result_id",
  id: string,
): AliasedSelectQueryBuilder<Tables["result_fighters"], "played"> {
  const from = (table: "result_fighters" | "result_others") =>
    queries.selectFrom(table).selectAll().where(column, "=", id);
  return from("result_fighters").unionAll(from("result_others")).as("played");
}
