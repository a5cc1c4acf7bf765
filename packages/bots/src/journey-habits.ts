import { hasShown, IDEAS, type Idea, type JourneyFight } from "@matchblade/sim";
import type { Habits } from "./strategies.ts";

/** How a player who lacks each idea plays. Any other idea is the answer to a signature. */
const WITHOUT: Partial<Record<Idea, Partial<Habits>>> = {
  bomb: { bomb: false },
  dodge: { readsWarnings: false },
  guard: { attack: false, savesBombs: false },
  fours: { weighsMatches: false },
  tumors: { throws: false },
  weak: { weakColour: false },
  wave: { leap: false, stepsOffBombs: true },
  minions: { minions: false },
  marks: { marks: false },
};

/** The habits of a player who knows what the journey has shown up to this fight, with or without its own idea. */
export function journeyHabits(fight: JourneyFight, ignoresIdea = false): Partial<Habits> {
  const lacking = IDEAS.filter((idea) => !hasShown(fight, idea)).map((idea) => WITHOUT[idea]);
  if (ignoresIdea) lacking.push(WITHOUT[fight.idea] ?? { signature: false });
  return Object.assign({}, ...lacking);
}
