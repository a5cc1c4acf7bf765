import type { Mode } from "@matchblade/sim";
import { t } from "../language/text.ts";

export const MODE_NAMES: Record<Mode, string> = { raid: t("Raid"), gauntlet: t("Gauntlet"), daily: t("Daily") };

export const GAUNTLET_BLURB = t("Bosses in a row. Before each, vote on the next and take a relic. One defeat ends it.");

/** Rounded up, so that it never says that no time is left. */
export function timeLeftText(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  return minutes < 60
    ? t("{minutes} min left", { minutes })
    : t("{hours} h {minutes} min left", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
