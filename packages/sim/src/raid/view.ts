/**
 * Everything that a player can see of a raid, as plain data. The simulation's own state extends these types and the
 * wire carries a copy, so bots, hints and the renderer read one shape wherever they run.
 *
 * x runs right, z runs down the screen and y is up, in blocks. Tile `z * width + x` covers [x, x + 1) × [z, z + 1).
 * An angle is a whole number from 0 to 255: 0 points along +x and 64 along +z. Positions and velocities are multiples
 * of 0.001, gauges of 0.01. Ticks and ids stay below 65,536.
 */

type ValueOf<T> = T[keyof T];

export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const MAX_FIGHTERS = 4;
export const NO_TILE = -1;

/** A fighter's creature id is its seat plus one. */
export const NOBODY = 0;
export const BOSS_ID = MAX_FIGHTERS + 1;

/** Each colour restores the gauge it is named for. `Plain` appears only when the rules ask for six colours. */
export const Gem = { None: 0, Health: 1, Shards: 2, Toughness: 3, Soulfire: 4, Form: 5, Plain: 6 } as const;

export const Outcome = { Running: 0, Victory: 1, Wiped: 2, OutOfTime: 3 } as const;
export type Outcome = ValueOf<typeof Outcome>;

/** A stand-in is a bot that holds an absent player's seat. The turn does not wait for it. */
export const Control = { Human: 0, Bot: 1, StandIn: 2 } as const;
export type Control = ValueOf<typeof Control>;

export const WEAPONS = ["sword", "axe"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const AttackState = { Idle: 0, Casting: 1, Executing: 2, Recovering: 3 } as const;
export type AttackState = ValueOf<typeof AttackState>;

export const Swing = { Basic1: 0, Basic2: 1, Basic3: 2, NeutralAir: 3, DownAir: 4 } as const;
export type Swing = ValueOf<typeof Swing>;

/** `Rising` follows a stagger and is immune to weapons. `Dazed` follows a charge that crashed. */
export const BossState = {
  Roaming: 0,
  WindingUp: 1,
  Charging: 2,
  Recovering: 3,
  Dazed: 4,
  Staggered: 5,
  Rising: 6,
  Dead: 7,
} as const;
export type BossState = ValueOf<typeof BossState>;

export const MinionState = { Roaming: 0, WindingUp: 1, Tossed: 2 } as const;
export type MinionState = ValueOf<typeof MinionState>;

export const ItemKind = { Sword: 0, Axe: 1, Rubble: 2, Spike: 3 } as const;
export type ItemKind = ValueOf<typeof ItemKind>;

export const Shape = { Circle: 0, Cone: 1, Lane: 2, Ring: 3, Tile: 4 } as const;
export type Shape = ValueOf<typeof Shape>;

/** What a warning does at its strike tick. `Sow` and `Summon` hurt nobody. */
export const Threat = { Strike: 0, Wave: 1, Charge: 2, Spike: 3, Burst: 4, Sow: 5, Summon: 6 } as const;
export type Threat = ValueOf<typeof Threat>;

export const DECORATION_KINDS = [
  "armor_stand",
  "item_frame",
  "glow_item_frame",
  "painting",
  "item_display",
  "block_display",
  "text_display",
  "interaction",
] as const;

export interface BoardView {
  /** At most 24 each way. */
  width: number;
  height: number;
  /** Per tile, a `Gem`. A tumor's tile holds none. */
  gems: number[];
  /** Per tile, the tumor's exposed tier from 1 to 7, or 0 for open floor. */
  tiers: number[];
  /** Per tile, what is left of the exposed layer. */
  tumorHp: number[];
  /** Changes whenever any tile does, so that readers can cache. Stays below 65,536. */
  revision: number;
}

export interface TurnView {
  number: number;
  startTick: number;
  /** A player has called "hold the turn", so bots keep their swaps until it is nearly over. */
  held: boolean;
}

export interface Gauges {
  health: number;
  shards: number;
  toughness: number;
  soulfire: number;
  form: number;
}

/** x and z are the middle of a square footprint; y is the height of the feet. */
export interface CreatureView extends Gauges {
  id: number;
  x: number;
  y: number;
  z: number;
  facing: number;
  pinned: boolean;
}

/** Every field of a fighter that `moveFighter` reads or writes. Prediction needs exact copies of these. */
export interface FighterBody {
  x: number;
  y: number;
  z: number;
  /** Blocks a step. */
  vy: number;
  /** The velocity of a dash or a knock-back, in blocks a step. */
  pushX: number;
  pushZ: number;
  /** Steps until the next dash is allowed. */
  dashSteps: number;
  form: number;
  pinned: boolean;
  downed: boolean;
}

export interface FighterView extends CreatureView, FighterBody {
  seat: number;
  control: Control;
  /** An index into `WEAPONS`. */
  weapon: number;
  /** Has done nothing for so long that the turn no longer waits. */
  idle: boolean;
  swapSpent: boolean;
  /** The damage of each pocketed bomb, strongest first. A lob takes the first. */
  satchel: number[];
  attackState: AttackState;
  swing: Swing;
  /** When the present attack state began. */
  attackTick: number;
  combo: number;
  /** When the throw began to charge, or 0. */
  chargeTick: number;
  /** When the thrown weapon comes back. The fighter is unarmed before this tick. */
  armedTick: number;
  /** The next throw is this rubble, and is free. */
  hasRubble: boolean;
  /** When the revive under way began, or 0. */
  reviveTick: number;
}

/** The gauges of `CreatureView` are the boss's guard. Its size and look are in `rules.bosses[bossId]`. */
export interface BossView extends CreatureView {
  maxHealth: number;
  maxShards: number;
  maxToughness: number;
  maxSoulfire: number;
  heart: number;
  maxHeart: number;
  /** From 0. */
  phase: number;
  warded: boolean;
  state: BossState;
  stateTick: number;
  /** When the state is due to end. A stagger outlasts it while lobbed bombs are still ticking. */
  stateEndTick: number;
  /** The present or latest attack, as an index into `Object.values(rules.bosses[bossId].attacks)`. */
  attack: number;
}

export interface MinionView extends CreatureView {
  /** An index into `Object.values(rules.minions)`. */
  kind: number;
  state: MinionState;
  /** The damage of the bomb that it has stolen, or 0. */
  loot: number;
}

export interface BombView {
  id: number;
  tile: number;
  damage: number;
  fuseTurns: number;
  lobbed: boolean;
  /** The creature id of the fighter who made or lobbed it; `NOBODY` for a cascade. */
  owner: number;
}

/** A thrown thing. Once it has a victim, x and z are 0 and y is the wound's height above the victim's feet. */
export interface ItemView {
  id: number;
  kind: ItemKind;
  x: number;
  y: number;
  z: number;
  /** The way it flies, or flew. */
  facing: number;
  /** The creature that it sticks in; `NOBODY` in flight. */
  victim: number;
}

/**
 * A floor shape that announces an enemy attack. No field changes while it lasts.
 *
 * - Circle: radius `length` around x, z. Tile: the tile that holds x, z.
 * - Cone: radius `length` from x, z, spreading `width` angle units to each side of `facing`.
 * - Lane: `length` long from x, z along `facing`, and `width` wide.
 * - Ring: `width` thick; its radius grows from 0 at `strikeTick` to `length` at `endTick`.
 */
export interface WarningView {
  id: number;
  shape: Shape;
  threat: Threat;
  x: number;
  z: number;
  facing: number;
  length: number;
  width: number;
  /** It runs along the floor, so a jump clears it. */
  jumpable: boolean;
  startTick: number;
  strikeTick: number;
  endTick: number;
}

export interface RubbleView {
  id: number;
  tile: number;
}

export interface DecorationView {
  id: number;
  /** An index into `DECORATION_KINDS`. */
  kind: number;
  x: number;
  z: number;
}

export interface RaidView {
  /** A key of `rules.bosses`. */
  bossId: string;
  difficulty: Difficulty;
  /** The last tick that was stepped; 0 before the first. */
  tick: number;
  outcome: Outcome;
  /** Comes sooner each time a fighter is downed. */
  enrageTick: number;
  board: BoardView;
  turn: TurnView;
  /** By seat. The party does not change size during a raid. */
  fighters: FighterView[];
  boss: BossView;
  minions: MinionView[];
  /** Oldest first. */
  bombs: BombView[];
  items: ItemView[];
  warnings: WarningView[];
  rubble: RubbleView[];
  decorations: DecorationView[];
}
