export const DIFFICULTIES = ["easy", "normal", "hard"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export function isAtLeast(difficulty: Difficulty, lowest: Difficulty): boolean {
  return DIFFICULTIES.indexOf(difficulty) >= DIFFICULTIES.indexOf(lowest);
}
