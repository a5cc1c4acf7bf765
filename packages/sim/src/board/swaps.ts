import type { Rules } from "../rules/rules.ts";
import { Gem, NO_TILE } from "../state/codes.ts";
import type { SwapRefusal } from "../state/events.ts";
import type { BoardView, FighterView, RaidView } from "../state/view.ts";
import { matchAt, matchSizeAt } from "./matches.ts";
import { stepsFrom } from "./paths.ts";
import { isTile, manhattan, neighbour, tileAt } from "./tiles.ts";

/** Judging swaps. Nothing here changes a board, so hints and bots use it too. */

export interface SwapRequest {
  from: number;
  to: number;
  /** The gems that the player saw. */
  fromGem: number;
  toGem: number;
}

export interface SwapOption {
  from: number;
  to: number;
  /** The larger of the matches that it makes. */
  size: number;
}

const trial: BoardView = { width: 0, height: 0, gems: [], tiers: [], tumorHp: [], revision: 0 };

/** A private copy of the gems to try swaps on. It is overwritten by the next call. */
function copyForTrial(board: BoardView): BoardView {
  trial.width = board.width;
  trial.height = board.height;
  if (trial.gems.length > board.gems.length) trial.gems.length = board.gems.length;
  for (let tile = 0; tile < board.gems.length; tile++) trial.gems[tile] = board.gems[tile];
  return trial;
}

export function exchange(board: BoardView, from: number, to: number): void {
  const gem = board.gems[from];
  board.gems[from] = board.gems[to];
  board.gems[to] = gem;
}

function trySwap(copy: BoardView, from: number, to: number): number {
  if (to === NO_TILE || copy.gems[from] === Gem.None || copy.gems[to] === Gem.None) return 0;
  exchange(copy, from, to);
  const size = Math.max(matchSizeAt(copy, from), matchSizeAt(copy, to));
  exchange(copy, from, to);
  return size;
}

export function hasValidSwap(board: BoardView): boolean {
  const copy = copyForTrial(board);
  for (let tile = 0; tile < copy.gems.length; tile++) {
    for (let side = 0; side < 2; side++) if (trySwap(copy, tile, neighbour(copy, tile, side)) > 0) return true;
  }
  return false;
}

/** How many gems of one colour a swap would match. */
export function gemsMatched(board: BoardView, { from, to }: Pick<SwapOption, "from" | "to">, gem: number): number {
  if (board.gems[from] !== gem && board.gems[to] !== gem) return 0;
  const copy = copyForTrial(board);
  exchange(copy, from, to);
  return matchSizeAt(copy, copy.gems[from] === gem ? from : to);
}

/** The tiles of the matches that a swap would make. */
export function tilesMatched(board: BoardView, { from, to }: Pick<SwapOption, "from" | "to">): number[] {
  const copy = copyForTrial(board);
  exchange(copy, from, to);
  return [from, to].flatMap((tile) => matchAt(copy, tile)?.tiles ?? []);
}

/** In steps. */
export function swapReach({ downed }: FighterView, { board, falls }: Rules): number {
  return downed ? falls.downedReachSteps : board.swapReachSteps;
}

export function swapRefusal(
  view: RaidView,
  fighter: FighterView,
  { from, to, fromGem, toGem }: SwapRequest,
  rules: Rules,
): SwapRefusal | undefined {
  const { board } = view;
  if (!isTile(board, from) || !isTile(board, to)) return "swapOffBoard";
  if (fighter.swapSpent && fighter.setUpsLeft === 0) return "swapNoneLeft";
  if (manhattan(board, from, to) !== 1) return "swapNotAdjacent";
  if (board.tiers[from] > 0 || board.tiers[to] > 0) return "swapTumor";
  if (board.gems[from] === Gem.None || board.gems[to] === Gem.None) return "swapEmpty";
  if (board.gems[from] !== fromGem || board.gems[to] !== toGem) return "swapStale";
  const reach = swapReach(fighter, rules);
  const steps = stepsFrom(board, tileAt(board, fighter.x, fighter.z), reach);
  if (steps[from] > reach && steps[to] > reach) return "swapOutOfReach";
  if (trySwap(copyForTrial(board), from, to) > 0) return fighter.swapSpent ? "swapNoneLeft" : undefined;
  // Swapping two like gems would change nothing, and so only waste a set-up.
  return fighter.setUpsLeft > 0 && fromGem !== toGem ? undefined : "swapNoMatch";
}

/** Every valid swap with a gem within `reachSteps` of a tile, largest match first. */
export function swapsNear(board: BoardView, tile: number, reachSteps: number): SwapOption[] {
  const steps = stepsFrom(board, tile, reachSteps);
  const copy = copyForTrial(board);
  const options: SwapOption[] = [];
  // A swap's upper or left gem is at most one row above those in reach.
  const first = Math.max(0, tile - Math.ceil(reachSteps + 1) * board.width);
  const last = Math.min(copy.gems.length - 1, tile + reachSteps * board.width);
  for (let from = first; from <= last; from++) {
    for (let side = 0; side < 2; side++) {
      const to = neighbour(copy, from, side);
      if (to === NO_TILE || (steps[from] > reachSteps && steps[to] > reachSteps)) continue;
      const size = trySwap(copy, from, to);
      if (size > 0) options.push({ from, to, size });
    }
  }
  return options.sort((one, other) => other.size - one.size);
}

export function swapsInReach(view: RaidView, fighter: FighterView, rules: Rules): SwapOption[] {
  return swapsNear(view.board, tileAt(view.board, fighter.x, fighter.z), swapReach(fighter, rules));
}

export function tilesInReach(view: RaidView, fighter: FighterView, rules: Rules): number[] {
  const reach = swapReach(fighter, rules);
  const steps = stepsFrom(view.board, tileAt(view.board, fighter.x, fighter.z), reach);
  return [...view.board.gems.keys()].filter((tile) => steps[tile] <= reach);
}
