import { Gem } from "../state/codes.ts";
import type { Match } from "../state/entities.ts";
import type { BoardView } from "../state/view.ts";
import { MAX_TILES } from "./tiles.ts";

const MIN_RUN = 3;

/**
 * Gems of one colour in a row, counting from beside `tile` in strides, with `room` tiles to the edge. A tumor holds no
 * gem, so it ends a run.
 */
function runOf(gems: readonly number[], gem: number, tile: number, stride: number, room: number): number {
  let length = 0;
  while (length < room && gems[tile + (length + 1) * stride] === gem) length++;
  return length;
}

/** The same, toward a side as `neighbour` numbers them. */
function runToward({ gems, width, height }: BoardView, tile: number, side: number, gem: number): number {
  const row = Math.floor(tile / width);
  const column = tile - row * width;
  if (side === 0) return runOf(gems, gem, tile, 1, width - 1 - column);
  if (side === 1) return runOf(gems, gem, tile, width, height - 1 - row);
  return side === 2 ? runOf(gems, gem, tile, -1, column) : runOf(gems, gem, tile, -width, row);
}

/** Whether `gem` would stand in a run if it were on `tile`. */
export function completesRun(board: BoardView, tile: number, gem: number): boolean {
  if (gem === Gem.None) return false;
  return (
    runToward(board, tile, 0, gem) + runToward(board, tile, 2, gem) + 1 >= MIN_RUN ||
    runToward(board, tile, 1, gem) + runToward(board, tile, 3, gem) + 1 >= MIN_RUN
  );
}

export function hasMatch(board: BoardView): boolean {
  for (let tile = 0; tile < board.gems.length; tile++) if (completesRun(board, tile, board.gems[tile])) return true;
  return false;
}

const seen = new Uint8Array(MAX_TILES);
const members = new Int16Array(MAX_TILES);

/** Fills `members` with every tile joined to `tile` by runs that share a tile, and returns how many there are. */
function gather(board: BoardView, tile: number): number {
  const gem = board.gems[tile];
  if (!completesRun(board, tile, gem)) return 0;
  let count = 1;
  members[0] = tile;
  seen[tile] = 1;
  for (let index = 0; index < count; index++) {
    const member = members[index];
    for (let axis = 0; axis < 2; axis++) {
      const after = runToward(board, member, axis, gem);
      const before = runToward(board, member, axis + 2, gem);
      if (before + after + 1 < MIN_RUN) continue;
      const stride = axis === 0 ? 1 : board.width;
      for (let next = member - before * stride; next <= member + after * stride; next += stride) {
        if (seen[next] === 0) members[count++] = next;
        seen[next] = 1;
      }
    }
  }
  for (let index = 0; index < count; index++) seen[members[index]] = 0;
  return count;
}

export function matchSizeAt(board: BoardView, tile: number): number {
  return gather(board, tile);
}

export function matchAt(board: BoardView, tile: number): Match | undefined {
  const count = gather(board, tile);
  return count === 0 ? undefined : { gem: board.gems[tile], tiles: Array.from(members.subarray(0, count).sort()) };
}
