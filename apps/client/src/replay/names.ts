import { participantsOf, type RaidSummary } from "@matchblade/protocol/records";
import { Control, type RaidView } from "@matchblade/sim";
import { recordedName } from "../content/words.ts";
import { t } from "../language/text.ts";

/** Who played each seat in this frame of a replay. A stand-in keeps its player's name, as it does in a live raid. */
export function namesAt(summary: RaidSummary, { tick, fighters }: RaidView): string[] {
  const rows = participantsOf(summary);
  return fighters.map(({ seat, control }) => {
    if (control === Control.Bot) return rows.find((row) => row.bot && row.seat === seat)?.name ?? t("Bot");
    const handovers = summary.handovers?.filter((handover) => handover.seat === seat) ?? [];
    const latest = handovers.findLast((handover) => handover.tick <= tick) ?? handovers[0];
    return recordedName(rows[latest?.row ?? seat]?.name ?? "");
  });
}
