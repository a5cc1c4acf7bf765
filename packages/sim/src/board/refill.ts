import { randomPick, randomWhole } from "../math/random.ts";
import { Gem } from "../state/codes.ts";
import type { Raid } from "../state/state.ts";
import { ensureValidSwap } from "./deal.ts";
import { completesRun, hasMatch } from "./matches.ts";
import { isHole, markChanged } from "./tiles.ts";

/** A new gem never makes a match, so only gems that slide can cascade. */
function newGem({ board, random, rules }: Raid, tile: number): number {
  const { colours } = rules.board;
  const gem = randomWhole(random, 1, colours);
  if (!completesRun(board, tile, gem)) return gem;
  // The gems to its left, to its right and below it rule out three colours at most, and a board has at least four.
  const calm = Array.from({ length: colours }, (_, index) => index + 1).filter(
    (other) => !completesRun(board, tile, other),
  );
  return randomPick(random, calm);
}

/** Drops a column's gems into its holes. Each stretch between tumors refills from its own top. */
export function slideColumn(raid: Raid, column: number): void {
  const { board } = raid;
  const { gems, width } = board;
  let holes = 0;
  for (let row = 0; row < board.height; row++) if (isHole(board, row * width + column)) holes |= 1 << row;
  if (holes === 0) return;
  let lowestFree = (board.height - 1) * width + column;
  for (let tile = lowestFree; tile >= -width; tile -= width) {
    if (tile < 0 || board.tiers[tile] > 0) {
      // Emptied first, so that the gems that slid away are not taken for neighbours of the new ones.
      for (let free = lowestFree; free > tile; free -= width) gems[free] = Gem.None;
      for (; lowestFree > tile; lowestFree -= width) gems[lowestFree] = newGem(raid, lowestFree);
      lowestFree = tile - width;
    } else if (gems[tile] !== Gem.None) {
      gems[lowestFree] = gems[tile];
      lowestFree -= width;
    }
  }
  markChanged(board);
  raid.events.push({ kind: "slide", column, holes });
}

function isSettled(raid: Raid): boolean {
  if (raid.cascadeTick !== 0) return false;
  for (let tile = 0; tile < raid.board.gems.length; tile++) if (isHole(raid.board, tile)) return false;
  return true;
}

/** A board with holes is left alone: the turn's end fills them, and it is looked at again then. */
export function keepPlayable(raid: Raid): void {
  if (isSettled(raid) && ensureValidSwap(raid.board, raid.random, raid.rules)) raid.events.push({ kind: "reshuffle" });
}

export function awaitCascade(raid: Raid): void {
  raid.cascadeTick = hasMatch(raid.board) ? raid.tick + raid.rules.board.cascadeTicks : 0;
  keepPlayable(raid);
}

export function slideGems(raid: Raid): void {
  for (let column = 0; column < raid.board.width; column++) slideColumn(raid, column);
  raid.cascadeCount = 0;
  awaitCascade(raid);
}
