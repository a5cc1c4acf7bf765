import { clamp, type Point } from "../math/numbers.ts";
import { Gem, NO_TILE } from "../state/codes.ts";
import type { BoardView } from "../state/view.ts";

export const MAX_TILES = 24 * 24;
export const SIDES = 4;

/** The tile under a point, or `NO_TILE` off the board. */
export function tileAt(board: BoardView, x: number, z: number): number {
  if (!(x >= 0 && z >= 0 && x < board.width && z < board.height)) return NO_TILE;
  return Math.floor(z) * board.width + Math.floor(x);
}

export function nearestTile(board: BoardView, x: number, z: number): number {
  return tileAt(board, clamp(x, 0, board.width - 1), clamp(z, 0, board.height - 1));
}

/** The tile's column. */
export function tileX(board: BoardView, tile: number): number {
  return tile % board.width;
}

/** The tile's row. */
export function tileZ(board: BoardView, tile: number): number {
  return Math.floor(tile / board.width);
}

export function tileMiddle(board: BoardView, tile: number): Point {
  return { x: tileX(board, tile) + 0.5, z: tileZ(board, tile) + 0.5 };
}

export function isTile(board: BoardView, tile: number): boolean {
  return Number.isInteger(tile) && tile >= 0 && tile < board.gems.length;
}

/** Whether a wall or a tumor stands there. */
export function isBlocked(board: BoardView, column: number, row: number): boolean {
  return (
    column < 0 || row < 0 || column >= board.width || row >= board.height || board.tiers[row * board.width + column] > 0
  );
}

/** The tile on one of the four sides (right, below, left, above), or `NO_TILE` past the edge. */
export function neighbour(board: BoardView, tile: number, side: number): number {
  const { width } = board;
  if (side === 0) return (tile + 1) % width === 0 ? NO_TILE : tile + 1;
  if (side === 1) return tile + width < board.gems.length ? tile + width : NO_TILE;
  if (side === 2) return tile % width === 0 ? NO_TILE : tile - 1;
  return tile >= width ? tile - width : NO_TILE;
}

/** As `neighbour`, but also `NO_TILE` for a tumor: there is no adjacency through one. */
export function openNeighbour(board: BoardView, tile: number, side: number): number {
  const next = tile === NO_TILE ? NO_TILE : neighbour(board, tile, side);
  return next !== NO_TILE && board.tiers[next] === 0 ? next : NO_TILE;
}

export function manhattan(board: BoardView, from: number, to: number): number {
  return Math.abs(tileX(board, from) - tileX(board, to)) + Math.abs(tileZ(board, from) - tileZ(board, to));
}

export function isHole(board: BoardView, tile: number): boolean {
  return board.gems[tile] === Gem.None && board.tiers[tile] === 0;
}

export function markChanged(board: BoardView): void {
  board.revision = (board.revision + 1) & 0xffff;
}
