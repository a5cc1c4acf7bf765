import type { Mode } from "@matchblade/sim";
import { t } from "../language/text.ts";

export const MODE_NAMES: Record<Mode, string> = { raid: t("Raid"), gauntlet: t("Gauntlet"), daily: t("Daily") };

export const GAUNTLET_BLURB = t("Bosses in a row. Before each, vote on the next and take a relic. One defeat ends it.");

/** Rounded up, so that it never says that no time is left. */
export function timeLeftText(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t("{days} d {hours} h left", { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours === 0
    ? t("{minutes} min left", { minutes })
    : t("{hours} h {minutes} min left", { hours, minutes: minutes % 60 });
}
