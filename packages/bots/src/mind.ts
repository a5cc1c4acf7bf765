import {
  type BossRules,
  blankInput,
  Controls,
  createRandom,
  type FighterInput,
  isAtLeast,
  type MinionRules,
  NO_TILE,
  NOBODY,
  type Point,
  type Presses,
  type RaidView,
  type Random,
  type Rules,
  randomWhole,
  type SwapOption,
  type WarningView,
} from "@matchblade/sim";
import { type Skill, TRAITS, type Traits } from "./skills.ts";
import { HABITS, type Habits, type Strategy } from "./strategies.ts";
export interface BrainSetup {
  seat: number;
  seed: number;
  skill: Skill;
  strategy?: Strategy;
  /** Laid over the strategy's own. */
  habits?: Partial<Habits>;
}

export type Goal = "stand" | "sigil" | "crack" | "fight" | "revive" | "collect" | "lob" | "weed" | "wait";

/** A bot's work on the gems in one turn. */
export interface Reading {
  turn: number;
  /** What it does when `ticksLeft` runs out. */
  next: "findMatch" | "findSetUp" | "pickUp" | "swap";
  ticksLeft: number;
  /** The swaps that it means to make, in order. */
  swaps: SwapOption[];
  /** It has sent its match, and looks again only if that is refused. */
  hasSwapped: boolean;
}

/** All that a bot remembers between ticks. It learns of the raid only through the view. */
export interface Mind {
  readonly seat: number;
  readonly raidRules: Rules;
  /** The rules of the bot's own fighter. */
  rules: Rules;
  readonly minionKinds: MinionRules[];
  readonly relicKinds: Rules["relics"][string][];
  readonly traits: Traits;
  readonly habits: Habits;
  readonly random: Random;
  /** Makes two bots react differently to one warning. */
  readonly salt: number;
  readonly input: FighterInput;
  readonly presses: Presses;
  readonly controls: Controls;
  /** The warnings that the bot has noticed and must act on. */
  noticed: WarningView[];
  /** The number of thoughts so far. Over a network the view's tick may skip or repeat, so waits are counted in these. */
  clock: number;
  reading: Reading;
  /** The last tick in which its eyes were on the gems. */
  readTick: number;

  goal: Goal;
  /** The tile of the bomb, tumor or sigil that the goal is about. */
  goalTile: number;
  /** The creature that the goal is about. */
  goalCreature: number;
  /** Where a mark wants the bot to stand, and how near to that is near enough. */
  readonly spot: Point & { slack: number };
  replanAt: number;
  readonly refuge: Point;
  refugeUntil: number;
  /** Which way it is circling the boss: 1, −1, or 0 while it stands. */
  circling: number;
  circleUntil: number;

  aimOffset: number;
  lobAt: number;
  throwAt: number;
  leapAt: number;
  stompAt: number;
  /** When it was impaled; 0 if it is not. */
  impaledAt: number;
  /** The throw under way: when Attack is let go, and the tumor that it is for or `NO_TILE` for the boss. */
  throwing: { untilAt: number; tile: number; leaps: boolean } | undefined;
}

export function createMind({ seat, seed, skill, strategy = "both", habits }: BrainSetup, rules: Rules): Mind {
  const random = createRandom(seed + (seat + 1) * 0x1_0000_0000);
  return {
    seat,
    raidRules: rules,
    rules,
    minionKinds: Object.values(rules.minions),
    relicKinds: Object.values(rules.relics),
    traits: TRAITS[skill],
    habits: { ...HABITS[strategy], ...habits },
    random,
    salt: randomWhole(random, 1, 0x7fffffff),
    input: blankInput(),
    presses: { attack: false, leap: false, bomb: false },
    controls: new Controls(),
    noticed: [],
    clock: 0,
    reading: { turn: -1, next: "findMatch", ticksLeft: 0, swaps: [], hasSwapped: false },
    readTick: 0,
    goal: "wait",
    goalTile: NO_TILE,
    goalCreature: NOBODY,
    spot: { x: 0, z: 0, slack: 0 },
    replanAt: 0,
    refuge: { x: 0, z: 0 },
    refugeUntil: 0,
    circling: 0,
    circleUntil: 0,
    aimOffset: 0,
    lobAt: 0,
    throwAt: 0,
    leapAt: 0,
    stompAt: 0,
    impaledAt: 0,
    throwing: undefined,
  };
}

export function bossOf(mind: Mind, view: { bossId: string }): BossRules {
  return mind.rules.bosses[view.bossId];
}

/** The least tier of tumor that heals the boss (`grow`) or stops it (`rampage`), if it has that attack in this fight. */
export function signatureTier(mind: Mind, view: RaidView, pattern: "grow" | "rampage"): number | undefined {
  const { attacks } = bossOf(mind, view);
  for (const id in attacks) {
    const attack = attacks[id];
    if (attack.pattern === pattern && isAtLeast(view.difficulty, attack.from)) return attack.tier;
  }
  return undefined;
}

/** A random whole number from `min` to `max`, which is always the same for one bot and one `thing`. */
export function stableRandom(mind: Mind, thing: number, min: number, max: number): number {
  let mixed = Math.imul(thing ^ mind.salt, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return min + (((mixed ^ (mixed >>> 13)) >>> 1) % (max - min + 1));
}
