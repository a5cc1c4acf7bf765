import type { Rules } from "../rules/rules.ts";
import type { RaidSetup, Roster } from "./state.ts";
import { DIFFICULTIES, MAX_FIGHTERS, WEAPONS } from "./view.ts";

const PARTY_SIZES = ["one", "two", "three", "four"] as const;

function expectOneOf(what: string, value: string, allowed: readonly string[]): void {
  if (!allowed.includes(value))
    throw new RangeError(`No ${what} is called "${value}". There are: ${allowed.join(", ")}.`);
}

export function createRoster({ seed, bossId, difficulty, fighters }: RaidSetup, rules: Rules): Roster {
  expectOneOf("boss", bossId, Object.keys(rules.bosses));
  expectOneOf("difficulty", difficulty, DIFFICULTIES);
  for (const { weapon } of fighters) expectOneOf("weapon", weapon, WEAPONS);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  if (fighters.length < 1 || fighters.length > MAX_FIGHTERS) {
    throw new RangeError(`A party has 1 to ${MAX_FIGHTERS} fighters, not ${fighters.length}.`);
  }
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
      for (const id of phase.adds) inUse.add(attackIds.indexOf(id));
      return [...inUse];
    }),
    minions: Object.values(rules.minions),
    minionIds: Object.keys(rules.minions),
    scale: { damage: scaleOf("damage"), heart: scaleOf("heart"), guard: scaleOf("guard"), rest: scaleOf("rest") },
  };
}
