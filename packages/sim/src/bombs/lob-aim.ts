import { tilesFromBody } from "../board/footprint.ts";
import { isTile, tileAt, tileMiddle, tileX, tileZ } from "../board/tiles.ts";
import { distanceBetween, lengthOf } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { NO_TILE } from "../state/codes.ts";
import type { Refusal } from "../state/events.ts";
import type { FighterView, RaidView } from "../state/view.ts";

/** Why a lob could not land there. The wait between lobs is not in the view, and is judged apart. */
export function lobRefusal(view: RaidView, fighter: FighterView, tile: number, rules: Rules): Refusal | undefined {
  const { board } = view;
  if (fighter.satchel.length === 0) return "lobNoBomb";
  if (!isTile(board, tile)) return "lobOutOfRange";
  const here = tileAt(board, fighter.x, fighter.z);
  const distance = lengthOf(tileX(board, tile) - tileX(board, here), tileZ(board, tile) - tileZ(board, here));
  if (distance > rules.bombs.lobRangeTiles) return "lobOutOfRange";
  return board.tiers[tile] > 0 ? "lobOnTumor" : undefined;
}

/** The tile in range whose blast lies best on the boss, deepest under it; `NO_TILE` if no blast would reach it. */
export function bestLobTile(view: RaidView, fighter: FighterView, rules: Rules): number {
  const { board, boss } = view;
  const { width } = rules.bosses[view.bossId];
  let best = NO_TILE;
  let bestScore = Number.POSITIVE_INFINITY;
  for (let tile = 0; tile < board.gems.length; tile++) {
    const tiles = tilesFromBody(board, tile, boss, width);
    if (tiles > rules.bombs.radiusTiles || lobRefusal(view, fighter, tile, rules)) continue;
    const score = tiles * board.gems.length + distanceBetween(tileMiddle(board, tile), boss);
    if (score >= bestScore) continue;
    best = tile;
    bestScore = score;
  }
  return best;
}
