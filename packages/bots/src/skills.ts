export const SKILLS = ["person", "slow", "quick", "novice", "average", "expert"] as const;
export type Skill = (typeof SKILLS)[number];

/** Skills differ as people do. Each has only a player's controls, and sees no warning while it reads the gems. */
export interface Traits {
  /** The least and most ticks before it notices a warning. */
  reactionTicks: readonly [number, number];
  /** The share of attacks that it notices a second later still. */
  lapseShare: number;
  /** The most by which its aim is off, in angle units. */
  aimError: number;
  /** The most ticks by which it mistimes a jump or a press. */
  timingError: number;
  /** The least and most ticks that it needs to find a swap. Looking for a set-up takes half as long again. */
  searchTicks: readonly [number, number];
  /** How many steps from itself it looks. */
  lookSteps: number;
  /** The chance that it spots each match there, and that it thinks each set-up through. */
  spotShare: number;
  planShare: number;
}

/** The player that the game is balanced for. */
const PERSON: Traits = {
  reactionTicks: [5, 5],
  lapseShare: 0.2,
  aimError: 8,
  timingError: 3,
  searchTicks: [30, 80],
  lookSteps: 3,
  spotShare: 0.7,
  planShare: 0.25,
};

export const TRAITS: Record<Skill, Traits> = {
  person: PERSON,
  slow: { ...PERSON, searchTicks: [60, 120] },
  quick: { ...PERSON, searchTicks: [20, 40], lookSteps: 4 },
  novice: {
    reactionTicks: [8, 20],
    lapseShare: 0.4,
    aimError: 14,
    timingError: 7,
    searchTicks: [55, 120],
    lookSteps: 2,
    spotShare: 0.5,
    planShare: 0,
  },
  average: { ...PERSON, reactionTicks: [5, 10], timingError: 4, searchTicks: [30, 50] },
  expert: {
    reactionTicks: [4, 6],
    lapseShare: 0.1,
    aimError: 3,
    timingError: 2,
    searchTicks: [20, 36],
    lookSteps: 4,
    spotShare: 0.95,
    planShare: 0.4,
  },
};

/** The skill of the server's own bots, as helpers and as stand-ins. */
export const BOT_SKILL: Skill = "average";
