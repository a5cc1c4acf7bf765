import type { Match } from "../board/matches.ts";
import { tileAt, tileMiddle } from "../board/tiles.ts";
import { PATTERNS } from "../content/patterns.ts";
import { angleOf } from "../math/angles.ts";
import { type Point, roundMilli } from "../math/numbers.ts";
import { randomPick, randomWhole } from "../math/random.ts";
import type { AttackKey, AttackRules, AttackWith } from "../rules/attack-rules.ts";
import type { HitCause } from "../state/events.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import {
  type Fighter,
  fighterById,
  type Hunter,
  isMinion,
  NOT_A_MINION,
  nextId,
  type Raid,
  removeWhere,
  type Warning,
} from "../state/state.ts";
import { NO_TILE, Shape, type Threat } from "../state/view.ts";

/** Enemy attacks: a pattern lays warnings on the floor, and acts on each when its time comes. */

const MAX_WARNINGS = 64;
/** Random tiles tried for each marked tile before giving up on it. */
const PLACEMENT_TRIES = 12;

/** An attack that is about to be announced. */
export interface Attempt<Key extends AttackKey = never> {
  raid: Raid;
  attacker: Hunter;
  attack: AttackWith<Key>;
  target: Point;
}

export interface PatternDefinition<Key extends AttackKey> {
  /** Its settings, beyond those that every attack has. */
  keys: readonly Key[];
  /** No minion can use it. */
  bossOnly?: boolean;
  /** The attacker moves, so a pin prevents it. */
  moves?: boolean;
  /** Lays the warnings. */
  announce(attempt: Attempt<Key>): void;
  /** Runs in every tick up to the strike, for a warning that follows a fighter. */
  follow?(raid: Raid, warning: Warning, fighter: Point): void;
  /** Runs when a charge is stopped at a tile. */
  crash?(raid: Raid, tile: number, isDazed: boolean, attack: AttackWith<Key>): void;
  /** Runs when a swap makes a match while the warning lies on the floor. It may take the warning away. */
  match?(raid: Raid, warning: Warning, swapper: Fighter, match: Match, attack: AttackWith<Key>): void;
  /** Runs before a blade or a throw lands on the boss, and returns whether it is turned away. */
  parry?(raid: Raid, warning: Warning, attacker: Fighter, cause: HitCause, attack: AttackWith<Key>): boolean;
  /** Runs at each warning's strike tick. */
  strike?(raid: Raid, warning: Warning, attack: AttackWith<Key>): void;
  /** Runs in every tick from then until the warning ends. */
  travel?(raid: Raid, warning: Warning, attack: AttackWith<Key>): void;
}

/** Lets the compiler work out a definition's keys. */
export function pattern<const Key extends AttackKey>(definition: PatternDefinition<Key>): PatternDefinition<Key> {
  return definition;
}

type Outline = Pick<Warning, "shape" | "threat" | "x" | "z"> & Partial<Warning>;

export function warn({ raid, attacker, attack }: Attempt, outline: Outline, travelTicks = 0): void {
  if (raid.warnings.length >= MAX_WARNINGS) return;
  const strikeTick = raid.tick + attack.windupTicks;
  raid.warnings.push(
    blank(FIELDS.warnings, {
      id: nextId(raid),
      jumpable: "jumpable" in attack && attack.jumpable === true,
      ...outline,
      x: roundMilli(outline.x),
      z: roundMilli(outline.z),
      length: roundMilli(outline.length ?? 0),
      width: roundMilli(outline.width ?? 0),
      startTick: raid.tick,
      strikeTick,
      endTick: strikeTick + travelTicks,
      source: attacker.id,
      minionKind: isMinion(attacker) ? attacker.kind : NOT_A_MINION,
      attack: isMinion(attacker) ? 0 : raid.boss.attack,
    }),
  );
}

export function aimPoints({ raid, attacker, attack, target }: Attempt<"at">): Point[] {
  if (attack.at === "everyone") return raid.fighters.filter((fighter) => !fighter.downed);
  return [attack.at === "self" ? attacker : target];
}

export function countFor({ raid, attack }: Attempt<"count" | "countPerTeammate">): number {
  return attack.count + Math.floor(attack.countPerTeammate * (raid.fighters.length - 1));
}

/** A random one of all the tiles that suit, or `NO_TILE`. */
export function pickTile({ board, random }: Raid, suits: (tile: number) => boolean): number {
  const tiles = [...board.tiers.keys()].filter(suits);
  return tiles.length > 0 ? randomPick(random, tiles) : NO_TILE;
}

/** Warns on up to `count` random tiles that suit. */
export function markTiles(attempt: Attempt, threat: Threat, count: number, suits: (tile: number) => boolean): void {
  const { raid } = attempt;
  const { board } = raid;
  let left = count;
  for (let tries = count * PLACEMENT_TRIES; tries > 0 && left > 0; tries--) {
    const tile = randomWhole(raid.random, 0, board.tiers.length - 1);
    const marked = raid.warnings.some(({ shape, x, z }) => shape === Shape.Tile && tileAt(board, x, z) === tile);
    if (marked || !suits(tile)) continue;
    warn(attempt, { shape: Shape.Tile, threat, ...tileMiddle(board, tile) });
    left--;
  }
}

/** The compiler cannot tell that an attack has the keys of its own pattern, so this vouches for it. */
export function patternOf(attack: AttackRules): PatternDefinition<never> {
  return PATTERNS[attack.pattern] as PatternDefinition<AttackKey> as PatternDefinition<never>;
}

/** Turns the attacker to its target and lays the attack's warnings. Returns false if it found nothing to act on. */
export function beginAttack(raid: Raid, attacker: Hunter, attack: AttackRules, target: Point): boolean {
  const before = raid.warnings.length;
  attacker.facing = angleOf(target.x - attacker.x, target.z - attacker.z);
  patternOf(attack).announce({ raid, attacker, attack, target });
  return raid.warnings.length > before;
}

function attackOf({ roster }: Raid, warning: Warning): AttackRules {
  return warning.minionKind === NOT_A_MINION
    ? roster.attacks[warning.attack]
    : roster.minions[warning.minionKind].attack;
}

export function showMatchToWarnings(raid: Raid, swapper: Fighter, match: Match): void {
  for (const warning of raid.warnings.slice()) {
    const attack = attackOf(raid, warning);
    patternOf(attack).match?.(raid, warning, swapper, match, attack);
  }
}

export function isParried(raid: Raid, attacker: Fighter, cause: HitCause): boolean {
  return raid.warnings.some((warning) => {
    const attack = attackOf(raid, warning);
    return patternOf(attack).parry?.(raid, warning, attacker, cause, attack);
  });
}

export function advanceWarnings(raid: Raid): void {
  if (raid.warnings.length === 0) return;
  removeWhere(raid.warnings, (warning) => warning.endTick < raid.tick);
  for (const warning of raid.warnings) {
    const followed = fighterById(raid, warning.follows);
    if (raid.tick < warning.strikeTick && !followed) continue;
    const attack = attackOf(raid, warning);
    const pattern = patternOf(attack);
    if (followed) pattern.follow?.(raid, warning, followed);
    if (raid.tick < warning.strikeTick) continue;
    if (raid.tick === warning.strikeTick) {
      raid.events.push({ kind: "struck", warning: warning.id });
      pattern.strike?.(raid, warning, attack);
    }
    pattern.travel?.(raid, warning, attack);
  }
}
