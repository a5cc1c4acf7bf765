import type { Point } from "../math/numbers.ts";
import { NO_TILE } from "../state/codes.ts";
import type { BoardView } from "../state/view.ts";
import { isAreaBlocked } from "./footprint.ts";
import { MAX_TILES, neighbour, SIDES, tileX, tileZ } from "./tiles.ts";

export const UNREACHABLE = 0x7fff;

const steps = new Int16Array(MAX_TILES);
const queue = new Int16Array(MAX_TILES);

/** Whether a body `span` tiles across can stand with this tile as its top left. */
function fits(board: BoardView, tile: number, span: number): boolean {
  if (span === 1) return board.tiers[tile] === 0;
  const column = tileX(board, tile);
  const row = tileZ(board, tile);
  return !isAreaBlocked(board, column, column + span - 1, row, row + span - 1);
}

function spread(board: BoardView, seeded: number, span: number, limit: number): void {
  let length = seeded;
  for (let head = 0; head < length; head++) {
    const tile = queue[head];
    if (steps[tile] >= limit) return;
    for (let side = 0; side < SIDES; side++) {
      const next = neighbour(board, tile, side);
      if (next === NO_TILE || steps[next] !== UNREACHABLE || !fits(board, next, span)) continue;
      steps[next] = steps[tile] + 1;
      queue[length++] = next;
    }
  }
}

/** Steps from a tile to each other, walking around tumors. The result is overwritten by the next search. */
export function stepsFrom(board: BoardView, tile: number, limit: number = UNREACHABLE): Int16Array {
  steps.fill(UNREACHABLE, 0, board.gems.length);
  if (tile === NO_TILE) return steps;
  steps[tile] = 0;
  queue[0] = tile;
  spread(board, 1, 1, limit);
  return steps;
}

const SAMPLE_BLOCKS = 0.25;
/** Lets a body that is resting against a tumor still walk along it. */
const GRAZE_BLOCKS = 0.02;

function isWalkClear(board: BoardView, from: Point, width: number, to: Point): boolean {
  const half = width / 2 - GRAZE_BLOCKS;
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const samples = Math.ceil(Math.max(Math.abs(dx), Math.abs(dz)) / SAMPLE_BLOCKS);
  for (let sample = 1; sample <= samples; sample++) {
    const x = from.x + (dx * sample) / samples;
    const z = from.z + (dz * sample) / samples;
    const left = Math.max(0, Math.floor(x - half));
    const right = Math.min(board.width - 1, Math.floor(x + half));
    const top = Math.max(0, Math.floor(z - half));
    const bottom = Math.min(board.height - 1, Math.floor(z + half));
    if (isAreaBlocked(board, left, right, top, bottom)) return false;
  }
  return true;
}

/**
 * Sets `waypoint` to where a body should head next on its way to `to`. That is `to` itself if the line is clear, and
 * also if every way around the tumors is more than `maxDetourSteps` longer than going through them.
 */
export function steer(
  board: BoardView,
  from: Point,
  width: number,
  to: Point,
  maxDetourSteps: number,
  waypoint: Point,
): void {
  waypoint.x = to.x;
  waypoint.z = to.z;
  if (isWalkClear(board, from, width, to)) return;
  const span = Math.ceil(width);
  const goalColumn = Math.min(board.width - 1, Math.floor(to.x));
  const goalRow = Math.min(board.height - 1, Math.floor(to.z));
  steps.fill(UNREACHABLE, 0, board.gems.length);
  let seeded = 0;
  for (let row = Math.max(0, goalRow - span + 1); row <= goalRow; row++) {
    for (let column = Math.max(0, goalColumn - span + 1); column <= goalColumn; column++) {
      const tile = row * board.width + column;
      if (!fits(board, tile, span)) continue;
      steps[tile] = 0;
      queue[seeded++] = tile;
    }
  }
  const column = Math.max(0, Math.round(from.x - span / 2));
  const row = Math.max(0, Math.round(from.z - span / 2));
  spread(board, seeded, span, Math.abs(goalColumn - column) + Math.abs(goalRow - row) + maxDetourSteps);
  const here = row * board.width + column;
  if (steps[here] === UNREACHABLE || steps[here] === 0) return;
  for (let side = 0; side < SIDES; side++) {
    const next = neighbour(board, here, side);
    if (next === NO_TILE || steps[next] >= steps[here]) continue;
    waypoint.x = tileX(board, next) + span / 2;
    waypoint.z = tileZ(board, next) + span / 2;
    return;
  }
}
