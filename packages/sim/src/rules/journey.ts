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
  const base = rules.bosses[fight.boss];
  const attacks = { ...base.attacks, ...fight.bossChanges.attacks };
  const boss = { ...(overlay(base, fight.bossChanges) as object), attacks } as BossRules;
  return { ...(overlay(rules, fight.changes) as Rules), bosses: { [fight.boss]: boss }, journey: { [id]: fight } };
}
