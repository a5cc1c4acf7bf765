import type { Mode } from "@matchblade/sim";

export const MODE_NAMES: Record<Mode, string> = { raid: "Raid", gauntlet: "Gauntlet", daily: "Daily" };

export const GAUNTLET_BLURB = "Bosses in a row. Before each, vote on the next and take a relic. One defeat ends it.";

/** Rounded up, so that it never says that no time is left. */
export function timeLeftText(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  return minutes < 60 ? `${minutes} min left` : `${Math.floor(minutes / 60)} h ${minutes % 60} min left`;
}
