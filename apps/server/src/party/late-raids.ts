import { dayNumber, isDrafting, type Raid, utcDate } from "@matchblade/sim";
import type { PartyEnv } from "./party.ts";

/**
 * A win counts only for those who fought a quarter of it. The rest of a heart can fall in a few staggers, so the limit is
 * well short of three quarters.
 */
const MAX_PROGRESS = 0.35;

/** From 0 to 1: the fights won, and how far the present one is towards a broken heart or the enrage. */
function progressOf(raid: Raid): number {
  const { boss, wonTicks, startTicks, roster } = raid;
  const fightTicks = raid.tick - (startTicks.at(-1) ?? 0);
  const ofFight = isDrafting(raid) ? 0 : Math.max(1 - boss.heart / boss.maxHeart, fightTicks / roster.boss.enrageTicks);
  return (wonTicks.length + ofFight) / (raid.gauntletFights || 1);
}

/** Whether a newcomer would be unlikely to earn this raid's victory, or it is the daily raid of a day that has ended. */
export function isTooLateToJoin(raid: Raid, env: Pick<PartyEnv, "nowMs">): boolean {
  return progressOf(raid) > MAX_PROGRESS || (raid.dailyDay > 0 && raid.dailyDay !== dayNumber(utcDate(env.nowMs())));
}
