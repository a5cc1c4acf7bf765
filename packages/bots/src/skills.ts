export const SKILLS = ["novice", "average", "expert"] as const;
export type Skill = (typeof SKILLS)[number];

/** How well a bot sees, aims and reacts. Skill changes nothing about the fighter itself. */
export interface Traits {
  /** Least and most ticks before it notices a warning. */
  reactionTicks: readonly [number, number];
  /** The share of attacks that it notices too late, because its eyes were on the gems. */
  lapseShare: number;
  /** Most angle units by which its aim is off. */
  aimError: number;
  /** Most ticks by which it mistimes a jump, or lags with its next press. */
  timingError: number;
  /** Least and most ticks spent looking for a swap. */
  searchTicks: readonly [number, number];
  /** How many steps from itself it looks for one. */
  lookSteps: number;
  /** The chance that it spots each swap there. */
  spotShare: number;
}

export const TRAITS: Record<Skill, Traits> = {
  novice: {
    reactionTicks: [8, 20],
    lapseShare: 0.4,
    aimError: 14,
    timingError: 7,
    searchTicks: [55, 90],
    lookSteps: 2,
    spotShare: 0.5,
  },
  average: {
    reactionTicks: [6, 16],
    lapseShare: 0.28,
    aimError: 8,
    timingError: 5,
    searchTicks: [40, 60],
    lookSteps: 3,
    spotShare: 0.7,
  },
  expert: {
    reactionTicks: [4, 12],
    lapseShare: 0.18,
    aimError: 3,
    timingError: 3,
    searchTicks: [22, 38],
    lookSteps: 4,
    spotShare: 0.95,
  },
};
