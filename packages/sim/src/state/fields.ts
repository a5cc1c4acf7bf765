/**
 * Every field of a raid's state, declared once. The types, the save, the hash, the wire and the replay follow from here.
 * Older saves and replays drop a field that is gone, and give a new one its initial value.
 *
 * x runs right, z runs down the screen and y is up, in blocks. Tile `z * width + x` covers [x, x + 1) × [z, z + 1).
 * An angle is a whole number from 0 to 255: 0 points along +x and 64 along +z. Ticks and ids stay below 65,536.
 */
import type { Difficulty } from "../rules/difficulties.ts";
import type { Role } from "../rules/kit.ts";
import {
  type AttackState,
  type BossState,
  type Control,
  type DefeatCause,
  type ItemKind,
  type MinionState,
  NO_CHOICE,
  NO_ROLE,
  NO_TILE,
  type Outcome,
  type Shape,
  type Swing,
  type Threat,
} from "./codes.ts";
import {
  data,
  flag,
  hundredths,
  listOf,
  numbers,
  optional,
  predicted,
  seen,
  text,
  thousandths,
  whole,
} from "./field.ts";

const vector = { x: thousandths(), y: thousandths(), z: thousandths() };

export const HIT_FIELDS = {
  damage: thousandths(),
  shards: thousandths(),
  toughness: thousandths(),
  soulfire: thousandths(),
};

export const STATS_FIELDS = {
  heartDamage: whole(),
  guardDamage: hundredths(),
  bestMatch: whole(),
  /** The most swings in one combo that ended in a hit. */
  bestCombo: whole(),
  tumorLayers: whole(),
  revives: whole(),
};

/**
 * A floor shape that announces an enemy attack. Only one that `follows` a fighter changes while it lasts.
 *
 * - Circle: radius `length` around x, z. Tile: the tile that holds x, z.
 * - Cone: radius `length` from x, z, spreading `width` angle units to each side of `facing`.
 * - Lane: `length` long from x, z along `facing`, and `width` wide.
 * - Ring: `width` thick; its radius grows from 0 at `strikeTick` to `length` at `endTick`.
 */
const warnings = {
  id: seen(whole()),
  shape: seen(whole<Shape>()),
  threat: seen(whole<Threat>()),
  x: seen(thousandths()),
  z: seen(thousandths()),
  facing: seen(whole()),
  length: seen(thousandths()),
  width: seen(thousandths()),
  /** It runs along the floor, so a jump clears it. */
  jumpable: seen(flag()),
  startTick: seen(whole()),
  strikeTick: seen(whole()),
  endTick: seen(whole()),
  /** The attacker's creature id. */
  source: whole(),
  /** The attacker's kind; `NOT_A_MINION` for the boss. */
  minionKind: whole(),
  /** The boss's attack, by index. */
  attack: whole(),
  /** One bit for each seat that it has already hit. */
  hitSeats: whole(),
  /** The fighter that it moves with, or that a lane points at; `NOBODY` if it stays where it is. */
  follows: seen(whole()),
  /** The hits that a mirror can still take. */
  hitsLeft: seen(whole()),
};

const raid = {
  setup: data({
    seed: whole(),
    bossId: text(),
    difficulty: text<Difficulty>(),
    fighters: listOf(
      data({
        control: whole<Control>(),
        role: optional(text<Role>()),
        relics: optional(listOf(text())),
      }),
    ),
    laterBossIds: optional(listOf(text())),
    pacts: optional(listOf(text())),
    gauntlet: optional(flag()),
    daily: optional(text()),
    journey: optional(text()),
  }),
  /** The present fight's boss, as a key of `rules.bosses`. */
  bossId: seen(text()),
  difficulty: seen(text<Difficulty>()),
  random: data({ a: whole(), b: whole(), c: whole(), counter: whole() }),
  lastId: whole(),
  /** The last tick that was stepped; 0 before the first. It runs on from fight to fight. */
  tick: seen(whole()),
  outcome: seen(whole<Outcome>()),
  /** When the present boss enrages. It moves on while a calm stretches. */
  enrageTick: seen(whole()),
  /** When the next cascade clears; 0 if none is due. */
  cascadeTick: whole(),
  cascadeCount: whole(),
  /** Which of the raid's fights this is, from 0. */
  fight: seen(whole()),
  /** When each fight before this one was won. */
  wonTicks: numbers(),
  /** Set when the raid is lost. */
  defeatCause: seen(whole<DefeatCause>()),
  /** What the present fight has cost so far, to tell why it was lost. `harm` is health, by `DefeatCause`. */
  setbacks: data({ harm: numbers(), healed: whole(), downedTicks: whole() }),
  /** Indices into `Object.keys(rules.pacts)`. The raid's rules already hold their changes. */
  pacts: seen(numbers()),
  /** A daily raid's UTC day, counted from 1970; 0 for any other raid. */
  dailyDay: seen(whole()),
  /** A journey fight's key in `rules.journey`; empty for any other raid. */
  journeyId: seen(text()),
  /** What its feat's counter stands at, and the goal for a party of this size. */
  featCount: seen(whole()),
  featGoal: seen(whole()),
  /** How many fights a gauntlet has; 0 for any other raid. */
  gauntletFights: seen(whole()),
  /** The bosses that a gauntlet has chosen so far, and those of the vote under way: indices into `Object.keys(rules.bosses)`. */
  route: seen(numbers()),
  bossOffers: seen(numbers()),
  /** When each of a gauntlet's fights began. */
  startTicks: numbers(),
  /** When the latest draft began, and when it ends at the latest; 0 once it has. */
  draftStartTick: seen(whole()),
  draftEndTick: seen(whole()),
  /** The ticks spent in drafts so far, which a raid's time leaves out. */
  draftTicks: seen(whole()),
  /** Warnings that are over, kept until every player has seen them strike. */
  pastWarnings: listOf(data(warnings)),
};

const board = {
  /** At most 24 each way. */
  width: seen(whole()),
  height: seen(whole()),
  /** Per tile, a `Gem`. A tumor's tile holds none. */
  gems: seen(numbers()),
  /** Per tile, the tumor's exposed tier from 1 to 7, or 0 for open floor. */
  tiers: seen(numbers()),
  /** Per tile, what is left of the exposed layer. */
  tumorHp: seen(numbers()),
  /** Changes whenever any tile does, so that readers can cache. Stays below 65,536. */
  revision: seen(whole()),
};

const turn = {
  number: seen(whole(1)),
  startTick: seen(whole()),
  /** When the clash begins. While the calm stretches, this moves on with the clock. */
  calmEndTick: seen(whole()),
};

export const CREATURE_FIELDS = {
  id: seen(whole()),
  /** x and z are the middle of a square footprint; y is the height of the feet. */
  x: seen(thousandths()),
  y: seen(thousandths()),
  z: seen(thousandths()),
  facing: seen(whole()),
  health: seen(hundredths()),
  shards: seen(hundredths()),
  toughness: seen(hundredths()),
  soulfire: seen(hundredths()),
  form: seen(hundredths()),
  pinned: seen(flag()),
  width: thousandths(),
  height: thousandths(),
  /** When the present pin lets go at the latest. */
  pinEndTick: whole(),
  /** No pin takes hold before this. */
  pinResistTick: whole(),
};

export const SWING_FIELDS = {
  attackState: seen(whole<AttackState>()),
  swing: seen(whole<Swing>()),
  /** When the present attack state began. */
  attackTick: seen(whole()),
  combo: seen(whole()),
};

export const SWING_TIMING_FIELDS = {
  attackEndTick: whole(),
  /** A press up to this tick continues the combo. */
  comboEndTick: whole(),
  /** The combo's casts so far, less the whole ticks that they took. */
  castCarryTicks: thousandths(),
  swingBuffered: flag(),
  swingDeflected: flag(),
};

const fighters = {
  ...CREATURE_FIELDS,
  x: predicted(thousandths()),
  y: predicted(thousandths()),
  z: predicted(thousandths()),
  form: predicted(hundredths()),
  pinned: predicted(flag()),
  /** Blocks a step. */
  vy: predicted(thousandths()),
  /** The velocity of a dash or a knock-back, in blocks a step. */
  pushX: predicted(thousandths()),
  pushZ: predicted(thousandths()),
  /** Steps until the next dash is allowed. */
  dashSteps: predicted(whole()),
  downed: predicted(flag()),
  seat: seen(whole()),
  control: seen(whole<Control>()),
  /** An index into `WEAPONS`. */
  weapon: seen(whole()),
  /** Has done nothing for so long that the turn no longer waits. */
  idle: seen(flag()),
  /** It has made its match for this turn. */
  swapSpent: seen(flag()),
  /** How many more swaps that match nothing it can make in this turn. */
  setUpsLeft: seen(whole()),
  /** The gem that its player has picked up, so that friends can keep clear of it; or `NO_TILE`. */
  focusTile: seen(whole(NO_TILE)),
  /** The damage of each pocketed bomb, strongest first. A lob takes the first. */
  satchel: seen(numbers()),
  ...SWING_FIELDS,
  /** When the throw began to charge, or 0. */
  chargeTick: seen(whole()),
  /** When the thrown weapon comes back. The fighter is unarmed before this tick. */
  armedTick: seen(whole()),
  /** When the revive under way began, or 0. */
  reviveTick: seen(whole()),
  /** Steps that ticks have earned and inputs have not yet used. */
  stepBudget: whole(),
  /** Idle steps have been standing in for its inputs. */
  coasting: flag(),
  /** How far behind the present its player sees the enemies. */
  lagTicks: whole(),
  /** The latest tick that its player has seen. It has been tested against every attack up to this one. */
  judgedTick: whole(),
  /** When it last did something, which decides `idle`. */
  activeTick: whole(),
  /** The last step's motion along the floor. */
  vx: thousandths(),
  vz: thousandths(),
  /** The tile under its feet; `NO_TILE` in the air. */
  footTile: whole(),
  nextLobTick: whole(),
  ...SWING_TIMING_FIELDS,
  /** Nothing hurts it before this. */
  safeUntilTick: whole(),
  /** How many more times it gets up with no help. */
  risesLeft: whole(),
  stats: data(STATS_FIELDS),
  /** An index into `ROLES`. In an old replay it can be `NO_ROLE`. */
  role: seen(whole(NO_ROLE)),
  /** Indices into `Object.keys(rules.relics)`. */
  relics: seen(numbers()),
  /** How often it has been downed in this fight. Each fall makes the revive longer. */
  falls: seen(whole()),
  /** It has matched health gems while down, and so is getting up with no help. */
  rallying: seen(flag()),
  /** In a draft, the relics that it may take, as in `relics`; the one that it has picked; and one of `bossOffers`. */
  relicOffers: seen(numbers()),
  pick: seen(whole(NO_CHOICE)),
  vote: seen(whole(NO_CHOICE)),
  /** For each of `relics`, when it can next act. */
  relicReadyTicks: numbers(),
};

/** What a fighter's weapon needs of anything that it can meet. */
const target = {
  /** By seat, when that fighter's blade can next hit it. */
  rehitTicks: numbers(),
  /** x and z at the end of the last few ticks, in a ring by tick. */
  trail: numbers(1000),
};

export const ENEMY_FIELDS = { ...CREATURE_FIELDS, ...target };

export const HUNTER_FIELDS = { ...ENEMY_FIELDS, targetSeat: whole(), retargetTick: whole(), nextAttackTick: whole() };

/** The creature's gauges are the boss's guard. Its size and look are in `rules.bosses[bossId]`. */
const boss = {
  ...HUNTER_FIELDS,
  maxHealth: seen(hundredths()),
  maxShards: seen(hundredths()),
  maxToughness: seen(hundredths()),
  maxSoulfire: seen(hundredths()),
  heart: seen(hundredths()),
  maxHeart: seen(hundredths()),
  /** From 0. */
  phase: seen(whole()),
  warded: seen(flag()),
  state: seen(whole<BossState>()),
  stateTick: seen(whole()),
  /** When the state is due to end. A stagger then lasts until the turn ends. */
  stateEndTick: seen(whole()),
  /** The present or latest attack, as an index into `Object.values(rules.bosses[bossId].attacks)`. */
  attack: seen(whole()),
  /** By attack, when its cooldown ends. */
  readyTicks: numbers(),
  nextSmashTick: whole(),
  /** An item in its head has turned it, and its next attack goes the way it faces. */
  pointed: flag(),
  /** The `Gem` that it is weak to, and the one that comes next; `Gem.None` if the rules have no weak colour. */
  weakGem: seen(whole()),
  nextWeakGem: seen(whole()),
  /** The weak colour changes as this turn begins; 0 if it never does. */
  weakEndTurn: seen(whole()),
};

const minions = {
  ...HUNTER_FIELDS,
  /** An index into `Object.values(rules.minions)`. */
  kind: seen(whole()),
  state: seen(whole<MinionState>()),
  /** The damage of the bomb that it has stolen, or 0. */
  loot: seen(whole()),
  /** When its wind-up, its flight or its feeding of the boss ends. */
  stateEndTick: whole(),
  /** It stands still until this tick. */
  stillUntilTick: whole(),
  /** The fighter who last hurt or tossed it. */
  lastFoe: whole(),
  /** When it hatches, if it is an egg. */
  hatchTick: seen(whole()),
};

const bombs = {
  id: seen(whole()),
  tile: seen(whole()),
  damage: seen(whole()),
  fuseTurns: seen(whole()),
  lobbed: seen(flag()),
  /** The creature id of the fighter who made or lobbed it; `NOBODY` for a cascade. */
  owner: seen(whole()),
};

/** A thrown thing. Once it has a victim, x and z are 0 and y is the wound's height above the victim's feet. */
const items = {
  id: seen(whole()),
  kind: seen(whole<ItemKind>()),
  x: seen(thousandths()),
  y: seen(thousandths()),
  z: seen(thousandths()),
  /** The way it flies, or flew. */
  facing: seen(whole()),
  /** The creature that it sticks in; `NOBODY` in flight. */
  victim: seen(whole()),
  owner: whole(),
  velocity: data(vector),
  /** How much further it may fly. */
  rangeLeft: thousandths(),
  stuckTick: whole(),
  /** Where its point lies once it is stuck, from the victim's feet. */
  point: data(vector),
  /** Its last pin check found the point lodged. */
  lodged: flag(),
};

/** A creature, so that a host can let weapons break it. Players see only where it stands. */
const decorations = {
  ...ENEMY_FIELDS,
  y: thousandths(),
  facing: whole(),
  health: hundredths(),
  shards: hundredths(),
  toughness: hundredths(),
  soulfire: hundredths(),
  form: hundredths(),
  pinned: flag(),
  /** An index into `DECORATION_KINDS`. */
  kind: seen(whole()),
};

/** `raid` is the raid's own fields. It has one `board`, `turn` and `boss`, and a list of each of the others. */
export const FIELDS = { raid, board, turn, fighters, boss, minions, bombs, items, warnings, decorations };
