import type { Rules } from "../rules/rules.ts";
import type { Raid, RaidSetup, Roster } from "../state/state.ts";
import { isAtLeast } from "../state/view.ts";

const PARTY_SIZES = ["one", "two", "three", "four"] as const;

/** The difficulty's and the party's factor for the enemies' damage or pauses, as it is now. */
export function pressure({ roster, rules, difficulty, fighters }: Raid, key: "damage" | "rest"): number {
  if (!rules.falls.easesEnemies || roster.boss.practice) return roster.scale[key];
  const standing = Math.max(1, fighters.filter(({ downed }) => !downed).length);
  return rules.difficulty[difficulty][key] * rules.party[PARTY_SIZES[standing - 1]][key];
}

export function createRoster(bossId: string, { difficulty, fighters }: RaidSetup, rules: Rules): Roster {
  const boss = rules.bosses[bossId];
  const attackIds = Object.keys(boss.attacks);
  const inUse = new Set<number>();
  const byDifficulty = rules.difficulty[difficulty];
  const byParty = rules.party[PARTY_SIZES[fighters.length - 1]];
  const scaleOf = (key: keyof Roster["scale"]): number => (boss.practice ? 1 : byDifficulty[key] * byParty[key]);
  return {
    boss,
    attacks: Object.values(boss.attacks),
    phaseAttacks: boss.phases.map((phase) => {
      for (const id of phase.adds) if (isAtLeast(difficulty, boss.attacks[id].from)) inUse.add(attackIds.indexOf(id));
      return [...inUse];
    }),
    minions: Object.values(rules.minions),
    minionIds: Object.keys(rules.minions),
    scale: { damage: scaleOf("damage"), heart: scaleOf("heart"), guard: scaleOf("guard"), rest: scaleOf("rest") },
  };
}
