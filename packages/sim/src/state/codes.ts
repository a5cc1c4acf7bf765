/** The constants and numeric codes that a raid's fields hold. Replays store these numbers, so they never change. */
import type { Weapon } from "../rules/kit.ts";

type ValueOf<T> = T[keyof T];

export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const MAX_FIGHTERS = 4;
export const NO_TILE = -1;
/** Only in a replay: the fighter had no role, or one that this release lacks. */
export const NO_ROLE = -1;
export const NO_CHOICE = -1;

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

export const ItemKind = { Sword: 0, Axe: 1, Spike: 3 } as const;
export type ItemKind = ValueOf<typeof ItemKind>;

export const Shape = { Circle: 0, Cone: 1, Lane: 2, Ring: 3, Tile: 4 } as const;
export type Shape = ValueOf<typeof Shape>;

/**
 * What a warning does at its strike tick. `Sow`, `Summon`, `Grow` and `Lure` hurt nobody. Three are marks, which ask
 * the party where to stand: a `Stack` is shared by those inside, a `Spread` hurts all inside but the one that it
 * follows, and a `Soak` hurts everyone unless someone is inside. A `Lure` is the lane that a charge is about to take.
 * A `Sigil` wants a match inside it, and a `Mirror` wants hits from outside its angle; each hits the party otherwise.
 */
export const Threat = {
  Strike: 0,
  Wave: 1,
  Charge: 2,
  Spike: 3,
  Burst: 4,
  Sow: 5,
  Summon: 6,
  Stack: 7,
  Spread: 8,
  Soak: 9,
  Grow: 10,
  Lure: 11,
  Sigil: 12,
  Mirror: 13,
} as const;
export type Threat = ValueOf<typeof Threat>;

/**
 * What most led to a defeat. A wipe is put down to what did the most harm, from `Attacks` to `Signature`. Running out
 * of time is put down to the boss's healing (`Signature`), time lost to `Falls`, or `WeakBombs`.
 */
export const DefeatCause = {
  None: 0,
  Attacks: 1,
  Marks: 2,
  Minions: 3,
  Signature: 5,
  Falls: 7,
  WeakBombs: 8,
} as const;
export type DefeatCause = ValueOf<typeof DefeatCause>;

export const THROWN_AS: Record<Weapon, ItemKind> = { sword: ItemKind.Sword, axe: ItemKind.Axe };
