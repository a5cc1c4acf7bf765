/** Finds a swap to show a learner. */
import {
  bombDamageRange,
  type FighterView,
  manhattan,
  type RaidView,
  type Rules,
  type SwapOption,
  swapRefusal,
  swapsInReach,
  tileAt,
  tilesFromBody,
  tilesInReach,
  tilesMatched,
} from "@matchblade/sim";
import type { TilePair } from "../arena/frame.ts";

interface Position {
  view: RaidView;
  fighter: FighterView;
  rules: Rules;
}

export function leavesBomb({ size }: { size: number }, rules: Rules): boolean {
  return bombDamageRange(size, rules) !== undefined;
}

/** Low for a swap that is near, and whose bomb would lie neither under the fighter nor under the boss. */
function awkwardness({ view, fighter, rules }: Position, { from, to }: TilePair): number {
  const { board, boss } = view;
  const steps = [from, to].map((tile) => manhattan(board, tile, tileAt(board, fighter.x, fighter.z)));
  const isByBoss = [from, to].some((tile) => tilesFromBody(board, tile, boss, rules.bosses[view.bossId].width) <= 1);
  return Math.max(...steps) + (isByBoss || steps.includes(0) ? board.gems.length : 0);
}

/** The matches in reach, the easiest to learn from first. */
export function goodSwaps(position: Position): SwapOption[] {
  const { view, fighter, rules } = position;
  return swapsInReach(view, fighter, rules).sort(
    (one, other) => awkwardness(position, one) - awkwardness(position, other),
  );
}

/** A swap that matches nothing, after which a match in reach leaves a bomb. */
export function findSetUp(position: Position): TilePair | undefined {
  const { view, fighter, rules } = position;
  const { board } = view;
  return tilesInReach(view, fighter, rules)
    .flatMap((from) => [from + 1, from + board.width].map((to) => ({ from, to })))
    .sort((one, other) => awkwardness(position, one) - awkwardness(position, other))
    .find(({ from, to }) => {
      const swap = { from, to, fromGem: board.gems[from], toGem: board.gems[to] };
      if (swapRefusal(view, fighter, swap, rules) || tilesMatched(board, swap).length > 0) return false;
      const gems = board.gems.with(from, swap.toGem).with(to, swap.fromGem);
      return swapsInReach({ ...view, board: { ...board, gems } }, fighter, rules).some((next) =>
        leavesBomb(next, rules),
      );
    });
}
