/** The things in a raid, with the fields that players do not see as well as those that they do. */
import { BOSS_ID } from "./codes.ts";
import type { Values } from "./field.ts";
import type { CREATURE_FIELDS, ENEMY_FIELDS, FIELDS, HIT_FIELDS, HUNTER_FIELDS, STATS_FIELDS } from "./fields.ts";

export type Whole<Table extends keyof typeof FIELDS> = Values<(typeof FIELDS)[Table]>;
export type Hit = Values<typeof HIT_FIELDS>;
export type FighterStats = Values<typeof STATS_FIELDS>;
export type Creature = Values<typeof CREATURE_FIELDS>;

/** Anything that a fighter's weapon can meet. */
export type Enemy = Values<typeof ENEMY_FIELDS>;

/** An enemy that goes after fighters: the boss or a minion. */
export type Hunter = Values<typeof HUNTER_FIELDS>;
export type Fighter = Whole<"fighters">;
export type Boss = Whole<"boss">;
export type Minion = Whole<"minions">;
export type Bomb = Whole<"bombs">;
export type Item = Whole<"items">;
export type Warning = Whole<"warnings">;
export type Decoration = Whole<"decorations">;

export const NOT_A_MINION = -1;

export function isFighter(creature: Creature): creature is Fighter {
  return creature.id < BOSS_ID;
}

export function isMinion(creature: Creature): creature is Minion {
  return "loot" in creature;
}

export interface Match {
  gem: number;
  /** In reading order. */
  tiles: number[];
}
