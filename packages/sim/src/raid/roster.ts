import { PARTY_SIZES } from "../combat/party.ts";
import { PATTERNS } from "../content/patterns.ts";
import { RELIC_DEFINITIONS } from "../content/relics.ts";
import { ROLE_HOOKS } from "../content/roles.ts";
import { isAtLeast } from "../rules/difficulties.ts";
import { ROLES } from "../rules/kit.ts";
import type { Rules } from "../rules/rules.ts";
import type { RaidState, Roster } from "../state/state.ts";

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
    relicHooks: Object.values(rules.relics).map(({ effect }) =>
      effect === "none" ? undefined : RELIC_DEFINITIONS[effect].hooks,
    ),
    roleHooks: ROLES.map((role) => ROLE_HOOKS[role]),
    // The compiler cannot tell that each attack has the keys of its own pattern.
    patterns: PATTERNS as Roster["patterns"],
    scale: {
      heart: scaleOf("heart") * handicaps.heart * byFight.heart,
      guard: scaleOf("guard"),
      damage: handicaps.damage * byFight.damage * byRelics,
    },
  };
}
