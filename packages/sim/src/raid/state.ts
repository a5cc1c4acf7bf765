import type { Vector } from "../math/numbers.ts";
import type { Random } from "../math/random.ts";
import type { AttackRules, BossRules, MinionRules } from "../rules/enemy-rules.ts";
import type { Rules } from "../rules/rules.ts";
import type { RaidEvent } from "./events.ts";
import {
  BOSS_ID,
  type BombView,
  type BossView,
  type Control,
  type CreatureView,
  type DecorationView,
  type Difficulty,
  type FighterView,
  type ItemView,
  type MinionView,
  NOBODY,
  type RaidView,
  type WarningView,
  type Weapon,
} from "./view.ts";

/** What the simulation knows beyond the view. A change here needs a new save format: see `save.ts`. */

export interface RaidSetup {
  seed: number;
  bossId: string;
  difficulty: Difficulty;
  fighters: { weapon: Weapon; control: Control }[];
}

export interface Hit {
  damage: number;
  shards: number;
  toughness: number;
  soulfire: number;
}

export interface FighterStats {
  heartDamage: number;
  guardDamage: number;
  bestMatch: number;
  /** The most swings in one combo that ended in a hit. */
  bestCombo: number;
  tumorLayers: number;
  revives: number;
}

export interface Creature extends CreatureView {
  width: number;
  height: number;
  /** When the present pin lets go at the latest. */
  pinEndTick: number;
  /** No pin takes hold before this. */
  pinResistTick: number;
}

export interface Fighter extends FighterView, Creature {
  /** Steps that ticks have earned and inputs have not yet used. */
  stepBudget: number;
  /** Idle steps have been standing in for its inputs. */
  coasting: boolean;
  /** How far behind the present its player sees the enemies. */
  lagTicks: number;
  activeTick: number;
  /** The last step's motion along the floor. */
  vx: number;
  vz: number;
  /** The tile under its feet; `NO_TILE` in the air. */
  footTile: number;
  nextLobTick: number;
  attackEndTick: number;
  /** A press up to this tick continues the combo. */
  comboEndTick: number;
  /** The combo's casts so far, less the whole ticks that they took. */
  castCarryTicks: number;
  swingBuffered: boolean;
  swingDeflected: boolean;
  safeUntilTick: number;
  risesLeft: number;
  stats: FighterStats;
}

/** Anything that a fighter's weapon can meet. */
export interface Enemy extends Creature {
  /** By seat, when that fighter's blade can next hit it. */
  rehitTicks: number[];
  /** x and z at the end of the last few ticks, in a ring by tick. */
  trail: number[];
}

export interface Hunter extends Enemy {
  targetSeat: number;
  retargetTick: number;
  nextAttackTick: number;
}

export interface Boss extends BossView, Hunter {
  /** By attack, when its cooldown ends. */
  readyTicks: number[];
  nextSmashTick: number;
  /** An item in its head has turned it, and its next attack goes the way it faces. */
  pointed: boolean;
}

export interface Minion extends MinionView, Hunter {
  /** When its wind-up or its flight ends. */
  stateEndTick: number;
  /** It stands still until this tick. */
  stillUntilTick: number;
  /** The fighter who last hurt or tossed it. */
  lastFoe: number;
}

export interface Decoration extends DecorationView, Enemy {}

export interface Bomb extends BombView {
  /** Lobbed during a stagger, which waits for it. */
  holdsStagger: boolean;
}

export interface Item extends ItemView {
  owner: number;
  velocity: Vector;
  /** How much further it may fly. */
  rangeLeft: number;
  /** What an enemy's spike does. A fighter's throw depends on its speed instead. */
  hit: Hit | null;
  stuckTick: number;
  /** Where its point lies once it is stuck, from the victim's feet. */
  point: Vector;
  /** Its last pin check found the point lodged. */
  lodged: boolean;
}

export interface Warning extends WarningView {
  source: number;
  /** The source's kind; `NOT_A_MINION` for the boss. */
  minionKind: number;
  /** The boss's attack, by index. */
  attack: number;
  /** One bit for each seat that it has already hit. */
  hitSeats: number;
}

export const NOT_A_MINION = -1;

export interface RaidState extends RaidView {
  setup: RaidSetup;
  random: Random;
  lastId: number;
  /** When the next cascade clears; 0 if none is due. */
  cascadeTick: number;
  cascadeCount: number;
  fighters: Fighter[];
  boss: Boss;
  minions: Minion[];
  bombs: Bomb[];
  items: Item[];
  warnings: Warning[];
  decorations: Decoration[];
  /** The heart cannot fall below 1. Only a tutorial has this key, and none is ever stored. */
  heartHolds?: boolean;
}

/** What follows from the rules and the setup, worked out once. */
export interface Roster {
  boss: BossRules;
  attacks: AttackRules[];
  /** By phase, the indices of the attacks in use. */
  phaseAttacks: number[][];
  minions: MinionRules[];
  minionIds: string[];
  /** The difficulty's and the party's factors together. */
  scale: { damage: number; heart: number; guard: number; rest: number };
}

export interface Raid extends RaidState {
  rules: Rules;
  roster: Roster;
  /** This tick's events. */
  events: RaidEvent[];
}

const MAX_ID = 65_535;

export function nextId(raid: Raid): number {
  raid.lastId = raid.lastId >= MAX_ID ? BOSS_ID + 1 : raid.lastId + 1;
  return raid.lastId;
}

export function isFighter(creature: Creature): creature is Fighter {
  return creature.id < BOSS_ID;
}

export function isMinion(creature: Creature): creature is Minion {
  return "loot" in creature;
}

export function fighterById(raid: Raid, id: number): Fighter | undefined {
  return id > NOBODY && id < BOSS_ID ? raid.fighters[id - 1] : undefined;
}

export function creatureById(raid: Raid, id: number): Creature | undefined {
  if (id === BOSS_ID) return raid.boss;
  if (id < BOSS_ID) return fighterById(raid, id);
  for (const minion of raid.minions) if (minion.id === id) return minion;
  return undefined;
}

/** Removes entries in place and keeps the order of the rest. */
export function removeWhere<Entry>(entries: Entry[], unwanted: (entry: Entry) => boolean): void {
  let kept = 0;
  for (const entry of entries) if (!unwanted(entry)) entries[kept++] = entry;
  if (kept < entries.length) entries.length = kept;
}
