/** What a strategy lets a bot do. The balance table plays each strategy, to check that skipping a part of the game costs wins. */
export interface Habits {
  blades: boolean;
  board: boolean;
  /** Whether it throws, tosses and clears tumors. */
  specials: boolean;
  /** Whether it acts on any warning at all. */
  readsWarnings: boolean;
  /** Whether it answers the boss's signature. */
  signature: boolean;
  /** Whether colour plays any part in its choice of swap. */
  readsColour: boolean;
  /** `byEye` takes time and misses swaps. The others see every swap in reach, at once. */
  swaps: "byEye" | "best" | "any";
  /** What it does instead of playing, if anything. */
  insteadOfPlaying?: "idler" | "feeder";
}

const STOCK: Habits = {
  blades: true,
  board: true,
  specials: true,
  readsWarnings: true,
  signature: true,
  readsColour: true,
  swaps: "byEye",
};

export const HABITS = {
  both: STOCK,
  "blades-only": { ...STOCK, board: false },
  "board-only": { ...STOCK, blades: false, specials: false },
  "no-specials": { ...STOCK, specials: false },
  "any-swap": { ...STOCK, swaps: "any" },
  "perfect-largest-swap": { ...STOCK, swaps: "best", readsColour: false },
  "largest-swap": { ...STOCK, readsColour: false },
  "no-dodging": { ...STOCK, readsWarnings: false, swaps: "best" },
  "no-signature": { ...STOCK, signature: false },
  idler: { ...STOCK, insteadOfPlaying: "idler" },
  feeder: { ...STOCK, insteadOfPlaying: "feeder" },
} satisfies Record<string, Habits>;

export type Strategy = keyof typeof HABITS;
export const STRATEGIES = Object.keys(HABITS) as readonly Strategy[];
