import { REFUSALS, type Refusal } from "@matchblade/sim";

const REFUSAL_TEXT: Record<Refusal, string> = {
  swapOffBoard: "Off the board",
  swapNoneLeft: "One match a turn",
  swapNotAdjacent: "Not side by side",
  swapTumor: "Tumors don't move",
  swapEmpty: "No gem there",
  swapStale: "Those gems just changed",
  swapOutOfReach: "Too far: get closer",
  swapNoMatch: "That makes no match",
  lobNoBomb: "No bomb in your satchel",
  lobTooSoon: "Not so fast",
  lobOutOfRange: "Too far to lob",
  lobOnTumor: "Can't lob onto a tumor",
  throwNoSoulfire: "Not enough soulfire",
  dashNoForm: "Not enough form",
  tossNoForm: "Not enough form",
  nothingInReach: "No minion at hand",
};

/** What a fighter says for the `reason` of a `refused` event. */
export function refusalText(reason: number): string {
  return REFUSAL_TEXT[REFUSALS[reason]] ?? "You can't do that now";
}
