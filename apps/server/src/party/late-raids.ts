import { isDrafting, type Raid } from "@matchblade/sim";
import type { Choices, PartyEnv } from "./party.ts";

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

/** Whether a newcomer would be unlikely to earn this raid's victory, or its day or event has ended. */
export function isTooLateToJoin(raid: Raid, choices: Choices, env: PartyEnv): boolean {
  if (progressOf(raid) > MAX_PROGRESS) return true;
  if (choices.event) return !env.schedule.openEvent(choices.event);
  return choices.daily !== "" && choices.daily !== env.schedule.today().daily;
}
