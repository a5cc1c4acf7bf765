import type { BossRules } from "./enemy-rules.ts";
import { overlay } from "./overlay.ts";
import type { Rules } from "./rules.ts";

export type JourneyFight = Rules["journey"][string];

/**
 * The rules of one of the journey's fights, with no other fight or boss in them. Laying the changes over them again changes
 * nothing, so a raid's own rules can create that raid again.
 */
export function underFight(rules: Rules, id: string): Rules {
  const fight = rules.journey[id];
  const boss = overlay(rules.bosses[fight.boss], fight.bossChanges) as BossRules;
  return { ...(overlay(rules, fight.changes) as Rules), bosses: { [fight.boss]: boss }, journey: { [id]: fight } };
}
