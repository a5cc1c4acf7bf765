/** How the party's size, and who in it can fight, scale the enemies. */
import type { Rules } from "../rules/rules.ts";
import type { Fighter } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import { type FighterView, isHelper, type RaidView } from "../state/view.ts";

export const PARTY_SIZES = ["one", "two", "three", "four"] as const;

/** Whether a fighter has fallen so much more than a teammate that enemies no longer count on them. */
export function isCarried({ fighters }: RaidView, { falls }: FighterView, rules: Rules): boolean {
  const { carriedAfter } = rules.falls;
  return carriedAfter > 0 && fighters.some((other) => falls - other.falls >= carriedAfter);
}

/** The fighters that a mark is sized for. */
export function ableFighters(raid: Raid): Fighter[] {
  return raid.fighters.filter((fighter) => !fighter.downed && !isCarried(raid, fighter, raid.rules));
}

/** The difficulty's and the party's factor for the enemies' damage or pauses, as it is now. */
export function pressure(raid: Raid, key: "damage" | "rest"): number {
  const { rules, roster, fighters } = raid;
  if (roster.boss.practice) return 1;
  const party = fighters.filter((fighter) => !isCarried(raid, fighter, rules)).length;
  return rules.difficulty[raid.difficulty][key] * rules.party[PARTY_SIZES[party - 1]][key];
}

/** How many fighters the heart is sized for. A bot beside people lobs nothing, so it counts for little. */
export function heartScale(raid: Pick<Raid, "roster" | "rules" | "fighters">): number {
  const { botHeartShare } = raid.rules.bossFight;
  return raid.roster.boss.practice
    ? 1
    : raid.fighters.reduce((sum, each) => sum + (isHelper(raid, each) ? botHeartShare : 1), 0);
}
