import type { AttackKey, AttackRules } from "../rules/attack-rules.ts";
import type { Difficulty } from "../rules/difficulties.ts";
import type { BossRules, MinionRules } from "../rules/enemy-rules.ts";
import type { Role } from "../rules/kit.ts";
import type { PATTERN_KEYS, Pattern } from "../rules/pattern-keys.ts";
import type { Rules } from "../rules/rules.ts";
import type { AttemptIn, HooksOn, PatternIn } from "./behaviours.ts";
import { BOSS_ID, type Control, NOBODY } from "./codes.ts";
import type { Bomb, Boss, Creature, Decoration, Fighter, Item, Minion, Warning, Whole } from "./entities.ts";
import type { RaidEvent } from "./events.ts";
import type { BoardView, TurnView } from "./view.ts";

/** What the simulation knows: the view, and the fields that players do not see. */

export interface FighterSetup {
  control: Control;
  /** Left out, it is one that the party lacks. */
  role?: Role;
  /** Keys of `rules.relics`. */
  relics?: string[];
}

export interface RaidSetup {
  seed: number;
  /** The first fight's boss. */
  bossId: string;
  difficulty: Difficulty;
  fighters: FighterSetup[];
  /** The bosses of the fights that follow, in a raid of several. */
  laterBossIds?: string[];
  /** Keys of `rules.pacts`. */
  pacts?: string[];
  /** The party votes on each boss, so `bossId` only stands behind the first draft. */
  gauntlet?: boolean;
  /** The date, if the rest is what `dailyRaid` gives for it. */
  daily?: string;
  /** A key of `rules.journey`. That fight decides the boss and the difficulty, and takes no pacts or other fights. */
  journey?: string;
}

export interface RaidState extends Omit<Whole<"raid">, "setup"> {
  setup: RaidSetup;
  board: BoardView;
  turn: TurnView;
  fighters: Fighter[];
  boss: Boss;
  minions: Minion[];
  bombs: Bomb[];
  items: Item[];
  warnings: Warning[];
  decorations: Decoration[];
}

export type Hooks = HooksOn<Raid>;
export type Attempt<Key extends AttackKey = never> = AttemptIn<Raid, Key>;
export type PatternDefinition<Key extends AttackKey> = PatternIn<Raid, Key>;
/** What the pattern of this name does. */
export type Behaviour<Id extends Pattern> = PatternDefinition<(typeof PATTERN_KEYS)[Id][number]>;

/** What follows from the rules for the present fight, worked out once. */
export interface Roster {
  boss: BossRules;
  attacks: AttackRules[];
  /** By phase, the indices of the attacks in use. */
  phaseAttacks: number[][];
  minions: MinionRules[];
  minionIds: string[];
  relics: Rules["relics"][string][];
  /** By position in `relics` and in `ROLES`. */
  relicHooks: (Hooks | undefined)[];
  roleHooks: (Hooks | undefined)[];
  patterns: Record<Pattern, PatternDefinition<never>>;
  /** All factors of the fight together. `damage` leaves out those of `pressure`, which can change during it. */
  scale: { heart: number; guard: number; damage: number };
}

/** One run of one or more fights. Between steps it is plain data. */
export interface Raid extends RaidState {
  /** The rules of the raid as a whole. For what may differ by fighter, call `rulesOf`. */
  rules: Rules;
  roster: Roster;
  /** By seat, each fighter's own rules. Work them out again whenever its relics change. */
  ownRules: Rules[];
  /** This tick's events. */
  events: RaidEvent[];
  /** Hooks that are due in this tick, and how many hooks led to the one that is running. */
  hooks: { due: { depth: number; call(): void }[]; depth: number };
}

const MAX_ID = 65_535;

export function nextId(raid: Raid): number {
  raid.lastId = raid.lastId >= MAX_ID ? BOSS_ID + 1 : raid.lastId + 1;
  return raid.lastId;
}

export function fighterById(raid: Raid, id: number): Fighter | undefined {
  return id > NOBODY && id < BOSS_ID ? raid.fighters[id - 1] : undefined;
}

/** A fighter's own rules, by creature id. For anyone else, the raid's. */
export function rulesOf(raid: Raid, id: number): Rules {
  return id > NOBODY && id < BOSS_ID ? raid.ownRules[id - 1] : raid.rules;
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
