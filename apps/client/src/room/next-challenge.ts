import { DIFFICULTIES, type Difficulty, type Rules } from "@matchblade/sim";

interface Challenge {
  bossId: string;
  difficulty: Difficulty;
}

/** What to take on after beating a boss: the next one, and after the last the first again, a step harder. */
export function nextChallenge({ bosses }: Rules, { bossId, difficulty }: Challenge): Challenge | undefined {
  const ids = Object.keys(bosses).filter((id) => !bosses[id].practice);
  if (!ids.includes(bossId)) return undefined;
  const next = ids.at(ids.indexOf(bossId) + 1);
  if (next) return { bossId: next, difficulty };
  const harder = DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) + 1);
  return harder && { bossId: ids[0], difficulty: harder };
}
