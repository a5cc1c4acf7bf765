import { type BoardView, Gem, NO_TILE } from "../state/view.ts";
import { MAX_TILES, neighbour } from "./tiles.ts";

const MIN_RUN = 3;

export interface Match {
  gem: number;
  /** In reading order. */
  tiles: number[];
}

/** Gems of one colour in a row, counting from beside `tile`. A tumor holds no gem, so it ends a run. */
function runToward(board: BoardView, tile: number, side: number, gem: number): number {
  let length = 0;
  for (let next = neighbour(board, tile, side); next !== NO_TILE && board.gems[next] === gem; length++) {
    next = neighbour(board, next, side);
  }
  return length;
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
