import { tileAt, tileMiddle } from "../board/tiles.ts";
import { patternOf } from "../hooks/pattern-hooks.ts";
import { angleOf } from "../math/angles.ts";
import { type Point, roundMilli } from "../math/numbers.ts";
import { randomPick, randomWhole } from "../math/random.ts";
import type { AttackRules } from "../rules/attack-rules.ts";
import { NO_TILE, Shape, type Threat } from "../state/codes.ts";
import { type Hunter, isMinion, NOT_A_MINION, type Warning } from "../state/entities.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import { type Attempt, nextId, type Raid } from "../state/state.ts";

/** Enemy attacks: a pattern lays warnings on the floor, and acts on each when its time comes. */

const MAX_WARNINGS = 64;
/** Random tiles tried for each marked tile before giving up on it. */
const PLACEMENT_TRIES = 12;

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

/** Turns the attacker to its target and lays the attack's warnings. Returns false if it found nothing to act on. */
export function beginAttack(raid: Raid, attacker: Hunter, attack: AttackRules, target: Point): boolean {
  const before = raid.warnings.length;
  attacker.facing = angleOf(target.x - attacker.x, target.z - attacker.z);
  patternOf(raid, attack).announce({ raid, attacker, attack, target });
  return raid.warnings.length > before;
}

/** Whether there is still time in this clash to begin an attack. A long one may begin in its first half, and prolongs it. */
export function hasTimeFor({ tick, turn, rules }: Raid, { windupTicks }: AttackRules): boolean {
  const { clashTicks } = rules.turns;
  return tick + Math.min(windupTicks, clashTicks / 2) <= turn.calmEndTick + clashTicks;
}
