import { cosOf, sinOf } from "../math/angles.ts";
import { type Point, roundMilli } from "../math/numbers.ts";
import type { BoardView } from "../state/view.ts";
import { isBlocked, tileX, tileZ } from "./tiles.ts";

/** A body may overlap a tile by this much without being on it, since positions are rounded to 0.001. */
export const SLACK_BLOCKS = 0.00075;

/** The first column or row under a body. */
function firstUnder(middle: number, width: number): number {
  return Math.floor(middle - width / 2 + SLACK_BLOCKS);
}

function lastUnder(middle: number, width: number): number {
  return Math.floor(middle + width / 2 - SLACK_BLOCKS);
}

export function isAreaBlocked(board: BoardView, left: number, right: number, top: number, bottom: number): boolean {
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (isBlocked(board, column, row)) return true;
  }
  return false;
}

export function isBodyBlocked(board: BoardView, x: number, z: number, width: number): boolean {
  return isAreaBlocked(board, firstUnder(x, width), lastUnder(x, width), firstUnder(z, width), lastUnder(z, width));
}

/** The Manhattan distance from a tile to the nearest tile under a body. */
export function tilesFromBody(board: BoardView, tile: number, body: Point, width: number): number {
  const column = tileX(board, tile);
  const row = tileZ(board, tile);
  return (
    Math.max(0, firstUnder(body.x, width) - column, column - lastUnder(body.x, width)) +
    Math.max(0, firstUnder(body.z, width) - row, row - lastUnder(body.z, width))
  );
}

/** Where a body ends up along one axis when it moves by `delta` until a wall or a tumor stops it. */
export function slideAlong(board: BoardView, axis: "x" | "z", body: Point, width: number, delta: number): number {
  const alongX = axis === "x";
  const start = alongX ? body.x : body.z;
  // Rounded before it is tested: rounding afterwards could carry the body the last hair into a tumor.
  const end = roundMilli(start + delta);
  const direction = delta > 0 ? 1 : -1;
  const lead = delta > 0 ? lastUnder(start, width) : firstUnder(start, width);
  const goal = delta > 0 ? lastUnder(end, width) : firstUnder(end, width);
  if (goal === lead) return end;
  const low = firstUnder(alongX ? body.z : body.x, width);
  const high = lastUnder(alongX ? body.z : body.x, width);
  for (let line = lead + direction; line !== goal + direction; line += direction) {
    const blocked = alongX ? isAreaBlocked(board, line, line, low, high) : isAreaBlocked(board, low, high, line, line);
    if (blocked) return roundMilli(delta > 0 ? line - width / 2 : line + 1 + width / 2);
  }
  return end;
}

const PROBE_BLOCKS = 0.1;

/** How far a body can run straight along an angle, and the highest tier of tumor that then stops it; 0 for a wall. */
export function crashAlong(board: BoardView, body: Point, width: number, angle: number): { run: number; tier: number } {
  const place = { x: body.x, z: body.z };
  let run = 0;
  do {
    run += PROBE_BLOCKS;
    place.x = body.x + cosOf(angle) * run;
    place.z = body.z + sinOf(angle) * run;
  } while (!isBodyBlocked(board, place.x, place.z, width));
  const touched = board.tiers.filter((tier, tile) => tier > 0 && tilesFromBody(board, tile, place, width) === 0);
  return { run, tier: Math.max(0, ...touched) };
}
