/** A result has a row for each guest or bot who played in it; see `participantsOf`. */
import type { FighterSummary, StoredSummary } from "@matchblade/protocol/records";
import type { AliasedSelectQueryBuilder } from "kysely";
import type { Queries, Tables } from "../database/tables.ts";

/** The summary's own entry for a row, which may be changed in place. */
export function rowOf({ fighters, others = [] }: StoredSummary, row: number): FighterSummary {
  return fighters[row] ?? others[row - fighters.length];
}

/** Every row of one guest or of one result, from both tables that hold them, to select from. */
export function rowsWith(
  queries: Queries,
  column: "guest_id" | "result_id",
  id: string,
): AliasedSelectQueryBuilder<Tables["result_fighters"], "played"> {
  const from = (table: "result_fighters" | "result_others") =>
    queries.selectFrom(table).selectAll().where(column, "=", id);
  return from("result_fighters").unionAll(from("result_others")).as("played");
}
