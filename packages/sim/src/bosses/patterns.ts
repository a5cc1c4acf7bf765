import { tilesFromBody } from "../board/footprint.ts";
import { tileAt, tileMiddle } from "../board/tiles.ts";
import { angleOf, degreesToAngle, QUARTER_TURN, wrapAngle } from "../math/angles.ts";
import { distanceBetween, type Point, roundMilli } from "../math/numbers.ts";
import { randomWhole } from "../math/random.ts";
import { type Hunter, isMinion, NOT_A_MINION, nextId, type Raid, type Warning } from "../raid/state.ts";
import { NO_TILE, Shape, Threat } from "../raid/view.ts";
import type { AttackRules } from "../rules/enemy-rules.ts";
import { canSow, weakestTumor } from "../tumors/sowing.ts";

/** The reusable attack patterns. Each turns an attack's settings into warnings, which `threats.ts` carries out. */

export const MAX_WARNINGS = 64;
/** Random tiles tried for each tumor or minion before giving up on it. */
const PLACEMENT_TRIES = 12;
const SUMMON_RANGE_TILES = 2;

interface Attempt {
  raid: Raid;
  attacker: Hunter;
  attack: AttackRules;
  target: Point;
}

type Outline = Pick<Warning, "shape" | "threat"> & Point & Partial<Pick<Warning, "facing" | "length" | "width">>;

function warn({ raid, attacker, attack }: Attempt, outline: Outline, travelTicks = 0): void {
  if (raid.warnings.length >= MAX_WARNINGS) return;
  const strikeTick = raid.tick + attack.windupTicks;
  raid.warnings.push({
    id: nextId(raid),
    shape: outline.shape,
    threat: outline.threat,
    x: roundMilli(outline.x),
    z: roundMilli(outline.z),
    facing: outline.facing ?? 0,
    length: roundMilli(outline.length ?? 0),
    width: roundMilli(outline.width ?? 0),
    jumpable: attack.jumpable || outline.threat === Threat.Wave,
    startTick: raid.tick,
    strikeTick,
    endTick: strikeTick + travelTicks,
    source: attacker.id,
    minionKind: isMinion(attacker) ? attacker.kind : NOT_A_MINION,
    attack: isMinion(attacker) ? 0 : raid.boss.attack,
    hitSeats: 0,
  });
}

function aimPoints({ raid, attacker, attack, target }: Attempt): Point[] {
  if (attack.at === "everyone") return raid.fighters.filter((fighter) => !fighter.downed);
  return [attack.at === "self" ? attacker : target];
}

function countFor({ raid, attack }: Attempt): number {
  return attack.count + Math.floor(attack.countPerTeammate * (raid.fighters.length - 1));
}

function markTiles(attempt: Attempt, threat: Threat, count: number, suits: (tile: number) => boolean): void {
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

const PATTERNS: Record<AttackRules["pattern"], (attempt: Attempt) => void> = {
  slam(attempt) {
    for (const { x, z } of aimPoints(attempt)) {
      warn(attempt, { shape: Shape.Circle, threat: Threat.Strike, x, z, length: attempt.attack.size });
    }
  },

  sweep(attempt) {
    const { x, z, facing } = attempt.attacker;
    const { size: length, arcDegrees } = attempt.attack;
    warn(attempt, {
      shape: Shape.Cone,
      threat: Threat.Strike,
      x,
      z,
      facing,
      length,
      width: degreesToAngle(arcDegrees / 2),
    });
  },

  wave(attempt) {
    const { x, z } = attempt.attacker;
    const { size: length, width, speed } = attempt.attack;
    // No thinner than its speed, or it would step over a fighter.
    const outline = { shape: Shape.Ring, threat: Threat.Wave, x, z, length, width: Math.max(width, speed) };
    warn(attempt, outline, Math.ceil(length / speed));
  },

  charge(attempt) {
    const { raid, attacker, attack, target } = attempt;
    const { x, z, facing } = attacker;
    const run = Math.min(attack.size, distanceBetween(attacker, target) + raid.rules.bossFight.overrunBlocks);
    const width = attacker.width + raid.rules.fighter.width;
    const outline = { shape: Shape.Lane, threat: Threat.Charge, x, z, facing, length: run + width / 2, width };
    warn(attempt, outline, Math.ceil(run / attack.speed));
  },

  spikes(attempt) {
    const { raid, attacker, attack } = attempt;
    const { x, z } = attacker;
    const count = countFor(attempt);
    const width = raid.rules.fighter.width + 2 * raid.rules.throws.itemRadius;
    for (const point of aimPoints(attempt)) {
      const middle = point === attacker ? attacker.facing : angleOf(point.x - x, point.z - z);
      for (let spike = 0; spike < count; spike++) {
        const facing = wrapAngle(
          middle + (count > 1 ? degreesToAngle(attack.arcDegrees * (spike / (count - 1) - 0.5)) : 0),
        );
        const outline = { shape: Shape.Lane, threat: Threat.Spike, x, z, facing, length: attack.size, width };
        warn(attempt, outline, Math.ceil(attack.size / attack.speed));
      }
    }
  },

  cross(attempt) {
    const { board } = attempt.raid;
    const lane = { shape: Shape.Lane, threat: Threat.Strike, width: attempt.attack.width };
    for (const { x, z } of aimPoints(attempt)) {
      warn(attempt, { ...lane, x: 0, z, facing: 0, length: board.width });
      warn(attempt, { ...lane, x, z: 0, facing: QUARTER_TURN, length: board.height });
    }
  },

  sow(attempt) {
    markTiles(attempt, Threat.Sow, countFor(attempt), (tile) => canSow(attempt.raid, tile));
  },

  burst(attempt) {
    const { board } = attempt.raid;
    const tile = weakestTumor(board);
    if (tile === NO_TILE) return;
    warn(attempt, {
      shape: Shape.Circle,
      threat: Threat.Burst,
      ...tileMiddle(board, tile),
      length: attempt.attack.size,
    });
  },

  summon(attempt) {
    const { raid, attacker } = attempt;
    const room = raid.rules.bossFight.maxMinions - raid.minions.length;
    markTiles(attempt, Threat.Summon, Math.min(room, countFor(attempt)), (tile) => {
      const distance = tilesFromBody(raid.board, tile, attacker, attacker.width);
      return raid.board.tiers[tile] === 0 && distance > 0 && distance <= SUMMON_RANGE_TILES;
    });
  },
};

/** Turns the attacker to its target and lays the attack's warnings. Returns false if it found nothing to act on. */
export function beginAttack(raid: Raid, attacker: Hunter, attack: AttackRules, target: Point): boolean {
  const before = raid.warnings.length;
  attacker.facing = angleOf(target.x - attacker.x, target.z - attacker.z);
  PATTERNS[attack.pattern]({ raid, attacker, attack, target });
  return raid.warnings.length > before;
}
