import { clockText, type Daily, participantsOf, playedEnough, type RoomResult } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { fetchAsGuest } from "../api/server.ts";
import { t, translated } from "../language/text.ts";
import { linkTo } from "../platform/routes.ts";
import { CopyLink } from "../widgets/copy-link.tsx";
import { useLoaded } from "../widgets/page.tsx";

export function streakText(days: number): string {
  return t("{days}-day streak", { days });
}

interface ShareLineProps {
  daily: Pick<Daily, "date" | "bossName" | "heat">;
  outcome: string | undefined;
  streakDays: number | undefined;
}

export function ShareLine({ daily: { date, bossName, heat }, outcome, streakDays = 0 }: ShareLineProps): JSX.Element {
  const parts = [
    t("Matchblade daily {date}", { date }),
    t("{boss}, heat {heat}", { boss: translated(bossName), heat }),
    outcome,
    streakDays > 1 && streakText(streakDays),
  ];
  const line = `${parts.filter(Boolean).join(" · ")} ${linkTo("daily")}`;
  return <CopyLink label={t("Line to share")} action={t("Copy line")} link={line} />;
}

/** On the results of a daily raid, for those who played enough of it to call it theirs. */
export function DailyShare({ summary, row }: RoomResult): JSX.Element | null {
  const { id, daily: date, bossName, heat = 0, ending, ticks } = summary;
  const today = useLoaded(async () => (date ? fetchAsGuest<Daily>("api/daily") : undefined), [id]).value.value;
  if (date === undefined || row === undefined || !playedEnough(participantsOf(summary)[row], summary)) return null;
  const won = ending === "victory";
  const streak = won && today?.date === date ? today.streak : undefined;
  // The server may not have stored this victory yet.
  const streakDays = streak && streak.days + Number(!streak.wonToday);
  const time = clockText(ticks);
  const outcome = won ? t("Won in {time}", { time }) : t("Lost after {time}", { time });
  return <ShareLine daily={{ date, bossName, heat }} outcome={outcome} streakDays={streakDays} />;
}
