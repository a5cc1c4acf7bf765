import { overlay } from "./overlay.ts";
import type { Rules } from "./rules.ts";

/** What the journey teaches, in order. A fight counts on the ideas before its own, and one with `none` on all of them. */
export const IDEAS = [
  "bomb",
  "dodge",
  "guard",
  "fours",
  "tumors",
  "weak",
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

export type JourneyFight = Rules["journey"][string];

/** Whether a player has met `idea` by the time that they play `fight`. */
export function hasShown(fight: Pick<JourneyFight, "idea">, idea: Idea): boolean {
  return IDEAS.indexOf(idea) <= IDEAS.indexOf(fight.idea);
}

/**
 * The rules of one of the journey's fights, with no other fight in them. Laying the changes over them again changes
 * nothing, so a raid's own rules can create that raid again.
 */
export function underFight(rules: Rules, id: string): Rules {
  const fight = rules.journey[id];
  const changed = overlay(rules, { ...fight.changes, bosses: { [fight.boss]: fight.bossChanges } }) as Rules;
  return { ...changed, journey: { [id]: fight } };
}
