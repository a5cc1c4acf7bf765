import { type Random, randomPick, randomWhole } from "../math/random.ts";
import type { Rules } from "../rules/rules.ts";
import { Gem, NO_TILE } from "../state/codes.ts";
import type { BoardView } from "../state/view.ts";
import { completesRun } from "./matches.ts";
import { exchange, hasValidSwap } from "./swaps.ts";
import { manhattan, markChanged, openNeighbour, SIDES } from "./tiles.ts";

/** A swap laid out on purpose: one colour on `tiles`, which lacks only `gap` to be a match. */
export interface Planting {
  tiles: number[];
  gap: number;
}

/**
 * Covers the open floor with gems and no match, keeping each tile's present gem where it can. Filling in reading
 * order rules out at most three colours for a tile (the run on its left, the run above, the planted one), and a
 * board has at least four.
 */
export function deal(board: BoardView, random: Random, rules: Rules, planting?: Planting): void {
  const { colours } = rules.board;
  const wished = board.gems.slice();
  const planted = planting ? randomWhole(random, 1, colours) : Gem.None;
  const pattern = planting ? [...planting.tiles, planting.gap] : [];
  board.gems.fill(Gem.None);
  for (const tile of planting?.tiles ?? []) board.gems[tile] = planted;
  for (let tile = 0; tile < wished.length; tile++) {
    if (board.tiers[tile] > 0 || board.gems[tile] !== Gem.None) continue;
    const banned = pattern.some((member) => manhattan(board, member, tile) <= 1) ? planted : Gem.None;
    const allowed: number[] = [];
    for (let gem = 1; gem <= colours; gem++) if (gem !== banned && !completesRun(board, tile, gem)) allowed.push(gem);
    board.gems[tile] = allowed.includes(wished[tile]) ? wished[tile] : randomPick(random, allowed);
  }
  markChanged(board);
}

/** Three open tiles in a line, and a fourth beside one end to swap a gem in from. */
export function findRoomForMatch(board: BoardView): Planting | undefined {
  for (let gap = 0; gap < board.tiers.length; gap++) {
    if (board.tiers[gap] > 0) continue;
    for (let side = 0; side < SIDES; side++) {
      const second = openNeighbour(board, gap, side);
      const third = openNeighbour(board, second, side);
      if (third === NO_TILE) continue;
      for (let turn = 1; turn < SIDES; turn++) {
        const source = openNeighbour(board, gap, (side + turn) % SIDES);
        if (source !== NO_TILE) return { tiles: [second, third, source], gap };
      }
    }
  }
  return undefined;
}

function shuffle(board: BoardView, random: Random): void {
  const open = [...board.gems.keys()].filter((tile) => board.tiers[tile] === 0);
  for (let last = open.length - 1; last > 0; last--) exchange(board, open[last], open[randomWhole(random, 0, last)]);
}

/** Reshuffles a full board until it has a valid swap, and plants one if luck fails. Returns whether it had to. */
export function ensureValidSwap(board: BoardView, random: Random, rules: Rules): boolean {
  if (hasValidSwap(board)) return false;
  for (let tries = 0; tries < rules.board.reshuffleTries; tries++) {
    shuffle(board, random);
    deal(board, random, rules);
    if (hasValidSwap(board)) return true;
  }
  deal(board, random, rules, findRoomForMatch(board));
  return true;
}
