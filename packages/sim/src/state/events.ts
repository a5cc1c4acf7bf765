/**
 * One-off things that happened in a tick, for effects and sounds. State alone is enough to draw a raid.
 *
 * Every field is a whole number from 0 to 2³¹ − 1, so the wire can pack any event from this table. Replays store a kind
 * by its name. `by`, `target` and `creature` are creature ids, or `NOBODY`.
 */
export const EVENT_FIELDS = {
  swap: ["by", "from", "to"],
  /** The swap before it matched nothing. */
  setUp: ["by"],
  /** `reason` indexes `REFUSALS`. `from` and `to` are a refused swap's tiles, else 0. */
  refused: ["by", "reason", "from", "to"],
  /** `cascade` counts from 1; it is 0 for a swap's match. A `gemCleared` follows for each tile. */
  match: ["by", "tile", "gem", "size", "cascade"],
  gemCleared: ["tile", "gem"],
  /** Bit z of `holes` is set for each row of the column that was empty and has been filled from above. */
  slide: ["column", "holes"],
  reshuffle: [],
  clashSignalled: [],
  clashBegan: [],
  /** The next calm begins. */
  turnEnded: [],
  bombMade: ["bomb", "tile", "damage"],
  bombLobbed: ["by", "bomb", "tile"],
  /** Taken by a fighter, given by a relic or a bot, or stolen by a minion. */
  bombTaken: ["by", "tile", "damage"],
  blast: ["tile", "damage"],
  /** `spared` is 1 when one-shot protection held the heart at 1. `amount` may be 0, as under a ward. */
  heartHit: ["amount", "spared"],
  tumorSown: ["tile", "tier"],
  tumorDamaged: ["tile", "tier", "hp"],
  tumorLayerBroken: ["tile", "tier"],
  tumorDestroyed: ["tile"],
  /** A blade bounced off a tumor. */
  tumorDeflected: ["by", "tile"],
  /** What each layer took, rounded. `cause` is a `HitCause`. */
  hit: ["by", "target", "cause", "shards", "toughness", "health"],
  /** A weapon met a boss that is immune. */
  immune: ["by", "target"],
  thrown: ["by", "itemKind"],
  /** A flying item ended on a wall, a tumor or the floor. */
  itemLanded: ["itemKind", "tile"],
  impaled: ["target", "itemKind", "head"],
  pinned: ["target"],
  pulledOut: ["by", "target"],
  tossed: ["by", "target"],
  downed: ["target"],
  revived: ["by", "target"],
  minionSpawned: ["creature"],
  /** `tile` is where it fell. */
  minionDied: ["creature", "minionKind", "tile"],
  /** A warning reached its strike tick. It stays in the state for at least this tick. */
  struck: ["warning"],
  /** A charge ended against a wall or a tumor. */
  crashed: ["tile"],
  staggered: [],
  rose: [],
  phaseBegan: ["phase"],
  enraged: [],
  ended: ["outcome"],
  /** A boss has fallen or a draft has ended, and the raid's next fight is laid out. */
  fightBegan: ["fight"],
  weakColourChanged: ["gem"],
  /** A gift or a relic raised a fighter's bomb by `gain`. `bomb` is its id if it is on the floor, else 0. */
  bombStrengthened: ["by", "bomb", "gain", "damage"],
  healed: ["by", "target", "health"],
  /** The boss spent its form on its signature. `attack` is as in `boss.attack`. */
  signatureBegan: ["attack"],
  /** Nobody stood in a soak, a rampage met no pillar or a mirror stayed whole, so the whole party is hit. */
  partyHit: ["tile"],
  tumorGrew: ["tile", "tier"],
  /** `tile` is where the healing came from. */
  heartHealed: ["tile", "amount"],
  /** A match, a crash into a pillar or a shattered mirror took this much of the guard's health. `tile` is where. */
  guardStripped: ["amount", "tile"],
  /** A minion took a bomb out of a satchel. */
  robbed: ["by", "target", "damage"],
  /** A blast met a whole egg. `spared` is 1 when one-shot protection held its heart at 1. */
  eggCracked: ["target", "spared"],
  eggHatched: ["tile"],
  /** `fight` is the one that will follow. */
  draftBegan: ["fight"],
  /** `relic` is as in a fighter's `relics`. The events of what it did come just before. */
  relicFired: ["by", "relic", "tile"],
  sigilBroken: ["by", "tile"],
  sigilClosed: ["tile"],
  /** A mirror sent a fighter's blow or throw back. */
  reflected: ["target"],
  mirrorCracked: ["by", "hitsLeft"],
  mirrorShattered: [],
} as const;

export type EventKind = keyof typeof EVENT_FIELDS;

export type EventOf<Kind extends EventKind> = { kind: Kind } & Record<(typeof EVENT_FIELDS)[Kind][number], number>;

export type RaidEvent = { [Kind in EventKind]: EventOf<Kind> }[EventKind];

export const HitCause = { Melee: 0, Throw: 1, Toss: 2, Impalement: 3, Blast: 4, Enemy: 5 } as const;
export type HitCause = (typeof HitCause)[keyof typeof HitCause];

export const SWAP_REFUSALS = [
  "swapOffBoard",
  "swapNoneLeft",
  "swapNotAdjacent",
  "swapTumor",
  "swapEmpty",
  "swapStale",
  "swapOutOfReach",
  "swapNoMatch",
] as const;
export type SwapRefusal = (typeof SWAP_REFUSALS)[number];

export const REFUSALS = [
  ...SWAP_REFUSALS,
  "lobNoBomb",
  "lobTooSoon",
  "lobOutOfRange",
  "lobOnTumor",
  "throwNoSoulfire",
  "dashNoForm",
  "tossNoForm",
  "nothingInReach",
] as const;
export type Refusal = (typeof REFUSALS)[number];
