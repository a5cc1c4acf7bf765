import { REFUSALS, type Refusal } from "@matchblade/sim";
import { t } from "../language/text.ts";

const REFUSAL_TEXT: Record<Refusal, string> = {
  swapOffBoard: t("Off the board"),
  swapNoneLeft: t("One match a turn"),
  swapNotAdjacent: t("Not side by side"),
  swapTumor: t("Tumors don't move"),
  swapEmpty: t("No gem there"),
  swapStale: t("Those gems just changed"),
  swapOutOfReach: t("Too far: get closer"),
  swapNoMatch: t("That makes no match"),
  lobNoBomb: t("No bomb in your satchel"),
  lobTooSoon: t("Not so fast"),
  lobOutOfRange: t("Too far to lob"),
  lobOnTumor: t("Can't lob onto a tumor"),
  throwNoSoulfire: t("Not enough soulfire"),
  dashNoForm: t("Not enough form"),
  tossNoForm: t("Not enough form"),
  nothingInReach: t("No minion at hand"),
};

/** What a fighter says for the `reason` of a `refused` event. */
export function refusalText(reason: number): string {
  return REFUSAL_TEXT[REFUSALS[reason]] ?? t("You can't do that now");
}
