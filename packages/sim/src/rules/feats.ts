/**
 * What a feat can count, over the whole party. A limit is met at or under its goal, and any other counter at or over it.
 * With `perFighter`, the goal is multiplied by the size of the party.
 */
export const FEAT_COUNTERS = {
  bestMatch: { perFighter: false, isLimit: false },
  /** The most that one bomb took from the heart. */
  bestBlast: { perFighter: false, isLimit: false },
  hitsTaken: { perFighter: true, isLimit: true },
  staggers: { perFighter: false, isLimit: false },
  setUps: { perFighter: true, isLimit: false },
  tumorLayers: { perFighter: false, isLimit: false },
  weakMatches: { perFighter: true, isLimit: false },
  tosses: { perFighter: true, isLimit: false },
  /** Soaks left empty, rampages that met no pillar, and mirrors left whole. */
  partyHits: { perFighter: false, isLimit: true },
  eggsCracked: { perFighter: true, isLimit: false },
  sigilsBroken: { perFighter: false, isLimit: false },
  reflections: { perFighter: true, isLimit: true },
} as const;
export type FeatCounter = keyof typeof FEAT_COUNTERS;
