/** A result has a row for each guest or bot who played in it; see `participantsOf`. */
import type { FighterSummary, StoredSummary } from "@matchblade/protocol/records";

/** Returns a row of a summary by its number. It is not a copy, so changing it changes the summary. */
export function rowOf({ fighters, others = [] }: StoredSummary, row: number): FighterSummary {
  return fighters[row] ?? others[row - fighters.length];
}
