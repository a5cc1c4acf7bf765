import { isBlocked } from "../board/tiles.ts";
import type { Vector } from "../math/numbers.ts";
import { NO_TILE } from "../state/codes.ts";
import type { BoardView } from "../state/view.ts";
import type { Bounds } from "./hit-test.ts";

/** Swept tests for things in flight. A time is a multiple of `motion`. */

export const NEVER = Number.POSITIVE_INFINITY;

/** When a line enters and leaves the last bounds that it was tested against. */
const span = { enter: 0, leave: 0 };

function narrow(start: number, motion: number, low: number, high: number): void {
  if (motion === 0) {
    if (start < low || start > high) span.leave = -NEVER;
    return;
  }
  span.enter = Math.max(span.enter, ((motion > 0 ? low : high) - start) / motion);
  span.leave = Math.min(span.leave, ((motion > 0 ? high : low) - start) / motion);
}

function cross(from: Vector, motion: Vector, bounds: Bounds, margin: number): boolean {
  const half = bounds.width / 2 + margin;
  span.enter = 0;
  span.leave = NEVER;
  narrow(from.x, motion.x, bounds.x - half, bounds.x + half);
  narrow(from.z, motion.z, bounds.z - half, bounds.z + half);
  narrow(from.y, motion.y, bounds.y - margin, bounds.y + bounds.height + margin);
  return span.enter <= span.leave;
}

/** When a point first comes within `margin` of some bounds. */
export function timeToEnter(from: Vector, motion: Vector, bounds: Bounds, margin: number): number {
  return cross(from, motion, bounds, margin) ? span.enter : NEVER;
}

/** When a point has passed through some bounds; 0 if it misses them. */
export function timeToLeave(from: Vector, motion: Vector, bounds: Bounds): number {
  return cross(from, motion, bounds, 0) ? span.leave : 0;
}

/** The first wall or tumor in the way. `tile` is `NO_TILE` for a wall. */
export interface Obstacle {
  time: number;
  tile: number;
}

/** Walks the tiles under a line one by one, up to `maxTime`. Walls and tumors have no top. */
export function findObstacle(board: BoardView, from: Vector, motion: Vector, maxTime: number): Obstacle {
  let column = Math.floor(from.x);
  let row = Math.floor(from.z);
  let time = 0;
  while (time <= maxTime) {
    if (isBlocked(board, column, row)) {
      const onBoard = column >= 0 && row >= 0 && column < board.width && row < board.height;
      return { time, tile: onBoard ? row * board.width + column : NO_TILE };
    }
    const toColumn = motion.x === 0 ? NEVER : (column + (motion.x > 0 ? 1 : 0) - from.x) / motion.x;
    const toRow = motion.z === 0 ? NEVER : (row + (motion.z > 0 ? 1 : 0) - from.z) / motion.z;
    time = Math.min(toColumn, toRow);
    if (toColumn <= toRow) column += Math.sign(motion.x);
    else row += Math.sign(motion.z);
  }
  return { time: NEVER, tile: NO_TILE };
}
