/** Ways to play, good and bad. The balance table measures the game against each. */
export interface Habits {
  /** Whether it uses each control. */
  attack: boolean;
  leap: boolean;
  bomb: boolean;
  /** Whether it acts on any warning at all. */
  readsWarnings: boolean;
  /** Whether it keeps its bombs for a stagger, or lobs each at once. */
  savesBombs: boolean;
  /** Whether it weighs one match against another and sets matches up, or takes the nearest that it spots. */
  weighsMatches: boolean;
  /** Whether it knows of throws, of the weak colour, of what to do about minions, and of the marks to stand in. */
  throws: boolean;
  weakColour: boolean;
  minions: boolean;
  marks: boolean;
  /** Whether it pockets a bomb underfoot by stepping off and on again, and not with a leap. */
  stepsOffBombs: boolean;
  /** Whether it answers the boss's signature. */
  signature: boolean;
  /**
   * `byEye` misses some matches and most set-ups. `best` sees every match and never sets one up. `planned` sees every
   * match and every set-up. `nearest` does not read, and takes the nearest match at once.
   */
  swaps: "byEye" | "best" | "planned" | "nearest";
  /** What it does instead of playing, if anything. */
  instead?: "idles" | "strolls";
}

const STOCK: Habits = {
  attack: true,
  leap: true,
  bomb: true,
  readsWarnings: true,
  savesBombs: true,
  weighsMatches: true,
  throws: true,
  weakColour: true,
  minions: true,
  marks: true,
  stepsOffBombs: false,
  signature: true,
  swaps: "byEye",
};

export const HABITS = {
  both: STOCK,
  "nearest-swap": { ...STOCK, swaps: "nearest" },
  "best-swap": { ...STOCK, swaps: "best" },
  "two-swaps": { ...STOCK, swaps: "planned" },
  "no-attack": { ...STOCK, attack: false },
  "no-leap": { ...STOCK, leap: false },
  "no-bomb": { ...STOCK, bomb: false },
  "no-dodging": { ...STOCK, readsWarnings: false },
  "no-signature": { ...STOCK, signature: false },
  idler: { ...STOCK, instead: "idles" },
  stroller: { ...STOCK, instead: "strolls" },
} satisfies Record<string, Habits>;

export type Strategy = keyof typeof HABITS;
export const STRATEGIES = Object.keys(HABITS) as readonly Strategy[];
