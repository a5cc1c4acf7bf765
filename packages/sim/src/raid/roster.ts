import type { Rules } from "../rules/rules.ts";
import type { Fighter, Raid, RaidState, Roster } from "../state/state.ts";
import type { FighterView, RaidView } from "../state/view.ts";
import { isAtLeast } from "../state/view.ts";

const PARTY_SIZES = ["one", "two", "three", "four"] as const;

/** Whether a fighter has fallen so much more than a teammate that enemies no longer count on them. */
export function isCarried({ fighters }: RaidView, { falls }: FighterView, rules: Rules): boolean {
  const { carriedAfter } = rules.falls;
  return carriedAfter > 0 && fighters.some((other) => falls - other.falls >= carriedAfter);
}

/** The fighters that a seal or a mark is sized for. */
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

/** The bosses that a gauntlet or a daily raid can have. Rules with nothing but practice bosses give those. */
export function rankedBossIds({ bosses }: Rules): string[] {
  const ranked = Object.keys(bosses).filter((id) => !bosses[id].practice);
  return ranked.length > 0 ? ranked : Object.keys(bosses);
}

export function createRoster({ bossId, setup, fight }: RaidState, rules: Rules): Roster {
  const { difficulty, fighters } = setup;
  const { handicaps } = rules;
  const boss = rules.bosses[bossId];
  const byFight = setup.gauntlet ? rules.gauntlet.fights[fight] : { heart: 1, damage: 1 };
  const byRelics = setup.gauntlet ? 1 + rules.gauntlet.damagePerTeammate * (fighters.length - 1) : 1;
  const attackIds = Object.keys(boss.attacks);
  const inUse = new Set<number>();
  const byDifficulty = rules.difficulty[difficulty];
  const byParty = rules.party[PARTY_SIZES[fighters.length - 1]];
  const scaleOf = (key: "heart" | "guard"): number => (boss.practice ? 1 : byDifficulty[key] * byParty[key]);
  return {
    boss,
    attacks: Object.values(boss.attacks),
    phaseAttacks: boss.phases.map((phase) => {
      for (const id of phase.adds) if (isAtLeast(difficulty, boss.attacks[id].from)) inUse.add(attackIds.indexOf(id));
      return [...inUse];
    }),
    minions: Object.values(rules.minions),
    minionIds: Object.keys(rules.minions),
    relics: Object.values(rules.relics),
    scale: {
      heart: scaleOf("heart") * handicaps.heart * byFight.heart,
      guard: scaleOf("guard"),
      damage: handicaps.damage * byFight.damage * byRelics,
    },
  };
}
