import {
  type BossRules,
  blankInput,
  createRandom,
  type FighterInput,
  isAtLeast,
  type MinionRules,
  NO_TILE,
  NOBODY,
  type Point,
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
}

export type Goal =
  "stand" | "sigil" | "seek" | "crack" | "fight" | "revive" | "collect" | "lob" | "weed" | "fetch" | "wait";

/** All that a bot remembers between ticks. It learns of the raid only through the view. */
export interface Mind {
  readonly seat: number;
  readonly raidRules: Rules;
  /** The raid's rules with this fighter's weapon, role and relics applied. */
  rules: Rules;
  readonly minionKinds: MinionRules[];
  readonly relicKinds: Rules["relics"][string][];
  readonly traits: Traits;
  readonly habits: Habits;
  readonly random: Random;
  /** Mixed into `stableRandom`, so that two bots react differently to one warning. */
  readonly salt: number;
  readonly input: FighterInput;
  /** The warnings that the bot has noticed. */
  noticed: WarningView[];
  /** Counts calls to `think`. Waits use this, since over a network the view's tick may skip or repeat. */
  clock: number;

  goal: Goal;
  /** The tile of the bomb, tumor or rubble that the goal is about. */
  goalTile: number;
  /** The creature that the goal is about. */
  goalCreature: number;
  /** Where the bot should stand for a mark, and how many blocks off it may be. */
  readonly spot: Point & { slack: number };
  replanAt: number;
  readonly refuge: Point;
  refugeUntil: number;
  /** Which way the bot is circling the boss: 1, −1, or 0 while it stands. */
  circling: number;
  circleUntil: number;

  searchLeft: number;
  /** The bot has found a poor swap and is looking for a better one. It can still make it while dodging. */
  hasPoorSwap: boolean;
  /** The match that a weaver's free swap has set up. */
  followUp: SwapOption | undefined;
  aimOffset: number;
  swingAt: number;
  lobAt: number;
  actionAt: number;
  abilityAt: number;
  stompAt: number;
  /** The `clock` at which the bot was impaled, or 0 if it is not. */
  impaledAt: number;
  /** The `clock` at which to release the throw being charged, or 0 if there is none. */
  releaseAt: number;
  /** The tumor that the throw is for; `NO_TILE` for the boss. */
  throwTile: number;
  leapingThrow: boolean;
}

export function createMind({ seat, seed, skill, strategy = "both" }: BrainSetup, rules: Rules): Mind {
  const random = createRandom(seed + (seat + 1) * 0x1_0000_0000);
  const traits = TRAITS[skill];
  return {
    seat,
    raidRules: rules,
    rules,
    minionKinds: Object.values(rules.minions),
    relicKinds: Object.values(rules.relics),
    traits,
    habits: HABITS[strategy],
    random,
    salt: randomWhole(random, 1, 0x7fffffff),
    input: blankInput(),
    noticed: [],
    clock: 0,
    goal: "wait",
    goalTile: NO_TILE,
    goalCreature: NOBODY,
    spot: { x: 0, z: 0, slack: 0 },
    replanAt: 0,
    refuge: { x: 0, z: 0 },
    refugeUntil: 0,
    circling: 0,
    circleUntil: 0,
    searchLeft: randomWhole(random, ...traits.searchTicks),
    hasPoorSwap: false,
    followUp: undefined,
    aimOffset: 0,
    swingAt: 0,
    lobAt: 0,
    actionAt: 0,
    abilityAt: 0,
    stompAt: 0,
    impaledAt: 0,
    releaseAt: 0,
    throwTile: NO_TILE,
    leapingThrow: false,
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
