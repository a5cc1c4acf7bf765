/** What the journey teaches, in order. A fight counts on the ideas before its own, and one with `none` on all of them. */
export const IDEAS = [
  "bomb",
  "dodge",
  "guard",
  "tumors",
  "weak",
  "fours",
  "wave",
  "minions",
  "marks",
  "rampage",
  "eggs",
  "sigils",
  "mirror",
  "none",
] as const;
export type Idea = (typeof IDEAS)[number];

/** What a menu leaves out until the journey reaches it. A link opens any of them. */
export const FEATURES = ["raids", "roles", "gauntlet", "pacts", "daily"] as const;
export type Feature = (typeof FEATURES)[number];

export const STARS = ["win", "par", "feat"] as const;
export type Star = (typeof STARS)[number];

/** Whether a player has met `idea` by the time that they play `fight`. */
export function hasShown(fight: { idea: Idea }, idea: Idea): boolean {
  return IDEAS.indexOf(idea) <= IDEAS.indexOf(fight.idea);
}
