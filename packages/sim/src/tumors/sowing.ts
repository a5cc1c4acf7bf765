import { findRoomForMatch } from "../board/deal.ts";
import { tilesFromBody } from "../board/footprint.ts";
import { stepsFrom, UNREACHABLE } from "../board/paths.ts";
import { keepPlayable } from "../board/refill.ts";
import { openNeighbour, SIDES } from "../board/tiles.ts";
import { NO_TILE } from "../state/codes.ts";
import type { Creature } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import type { BoardView } from "../state/view.ts";
import { setTumor } from "./layers.ts";

function touchesOpenFloor(board: BoardView, tile: number): boolean {
  for (let side = 0; side < SIDES; side++) if (openNeighbour(board, tile, side) !== NO_TILE) return true;
  return false;
}

/** Every tumor must touch open floor too: one that was walled in would leave an island when it is destroyed. */
function isFloorWhole(board: BoardView): boolean {
  const steps = stepsFrom(board, board.tiers.indexOf(0));
  return board.tiers.every((tier, tile) => (tier > 0 ? touchesOpenFloor(board, tile) : steps[tile] !== UNREACHABLE));
}

export function canSow(raid: Raid, tile: number): boolean {
  const { board } = raid;
  const standsThere = (creature: Creature): boolean => tilesFromBody(board, tile, creature, creature.width) === 0;
  if (board.tiers[tile] > 0 || raid.bombs.some((bomb) => bomb.tile === tile)) return false;
  if ([raid.boss, ...raid.fighters, ...raid.minions, ...raid.decorations].some(standsThere)) return false;
  const tumors = board.tiers.filter((tier) => tier > 0).length;
  if (tumors + 1 > raid.rules.tumors.maxShare * board.tiers.length) return false;
  board.tiers[tile] = 1;
  const playable = isFloorWhole(board) && findRoomForMatch(board) !== undefined;
  board.tiers[tile] = 0;
  return playable;
}

/** Returns whether it could be sown. */
export function sowTumor(raid: Raid, tile: number, tier: number): boolean {
  if (!canSow(raid, tile)) return false;
  setTumor(raid.board, tile, tier, raid.rules);
  raid.events.push({ kind: "tumorSown", tile, tier });
  keepPlayable(raid);
  return true;
}

/** The tumor whose exposed layer has the least HP left, or `NO_TILE`. */
export function weakestTumor(board: BoardView): number {
  let weakest = NO_TILE;
  for (let tile = 0; tile < board.tiers.length; tile++) {
    if (board.tiers[tile] > 0 && (weakest === NO_TILE || board.tumorHp[tile] < board.tumorHp[weakest])) weakest = tile;
  }
  return weakest;
}
