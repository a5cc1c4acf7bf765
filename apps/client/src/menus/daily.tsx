import type { Daily } from "@matchblade/protocol/records";
import { clockText } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { RETRY_MS, usePolled } from "../api/polled.ts";
import { serverInfo } from "../api/server.ts";
import { bossPortrait } from "../content/icons.ts";
import { t } from "../language/text.ts";
import { boardName } from "./board-filter.ts";
import { ShareLine, streakText } from "./daily-share.tsx";
import { Card } from "./event-card.tsx";
import { timeLeftText } from "./mode-words.ts";

export function DailyCard(): JSX.Element | null {
  const daily = usePolled<Daily>("api/daily", ({ raids, msLeft }) => (raids ? msLeft : RETRY_MS));
  if (daily === undefined) return null;
  const { bossId, party, league, streak, best } = daily;
  const appearance = serverInfo.value?.bosses.find(({ id }) => id === bossId)?.appearance;
  const time = best && bestText(best);
  return (
    <Card
      card={daily}
      title={t("Daily raid")}
      when={timeLeftText(daily.msLeft)}
      picture={appearance && bossPortrait(appearance)}
      play={{ href: "#/daily", label: t("Play the daily raid") }}
      board={{
        label: t("Today’s board"),
        name: party && league ? boardName(party, league) : t("All parties"),
        empty: t("Nobody has won it yet today."),
      }}
    >
      {streak && streak.days > 0 && (
        <p class="streak">
          <b>{streakText(streak.days)}</b> · {time ? t("Best today: {time}", { time }) : t("Win today to keep it")}
        </p>
      )}
      <ShareLine daily={daily} outcome={time && t("Won in {time}", { time })} streakDays={streak?.days} />
    </Card>
  );
}

function bestText({ ticks, rank }: { ticks: number; rank: number | null }): string {
  return rank === null ? clockText(ticks) : `${clockText(ticks)} (#${rank})`;
}
