import { matchAt } from "../board/matches.ts";
import { awaitCascade, slideColumn } from "../board/refill.ts";
import { exchange, swapRefusal } from "../board/swaps.ts";
import { manhattan, markChanged, tileX } from "../board/tiles.ts";
import { makeBomb } from "../bombs/fuses.ts";
import { exploitWeakness } from "../bosses/weakness.ts";
import { restoreGauge } from "../combat/aspects.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import { showMatchToWarnings } from "../hooks/pattern-hooks.ts";
import { Gem, NOBODY } from "../state/codes.ts";
import type { Fighter, Match } from "../state/entities.ts";
import type { FighterInput } from "../state/input.ts";
import { refuse } from "../state/refuse.ts";
import { type Raid, rulesOf } from "../state/state.ts";

/** Takes a match off the board and pays for it. With no swapper it is a cascade, and pays the whole party. */
function clearMatch(raid: Raid, { gem, tiles }: Match, bombTile: number, swapper?: Fighter): void {
  const by = swapper?.id ?? NOBODY;
  const cascade = swapper ? 0 : raid.cascadeCount;
  raid.events.push({ kind: "match", by, tile: bombTile, gem, size: tiles.length, cascade });
  for (const tile of tiles) {
    raid.board.gems[tile] = Gem.None;
    raid.events.push({ kind: "gemCleared", tile, gem });
  }
  markChanged(raid.board);
  for (const fighter of swapper ? [swapper] : raid.fighters) {
    const rules = rulesOf(raid, fighter.id);
    const share = swapper ? rules.board.restoreShare : rules.board.cascadeRestoreShare;
    if (!fighter.downed) restoreGauge(fighter, gem, tiles.length * share, rules);
  }
  if (swapper) {
    swapper.stats.bestMatch = Math.max(swapper.stats.bestMatch, tiles.length);
    if (swapper.downed && gem === Gem.Health && !raid.rules.falls.final) swapper.rallying = true;
    exploitWeakness(raid, swapper, { gem, tiles }, bombTile);
    showMatchToWarnings(raid, swapper, { gem, tiles });
  }
  makeBomb(raid, tiles.length, bombTile, by);
  trigger(raid, by, "onMatch", { gem, tiles, tile: bombTile });
}

export function swapGems(raid: Raid, fighter: Fighter, input: FighterInput): void {
  const { swapFrom: from, swapTo: to } = input;
  const refusal = swapRefusal(
    raid,
    fighter,
    { from, to, fromGem: input.swapFromGem, toGem: input.swapToGem },
    rulesOf(raid, fighter.id),
  );
  if (refusal) {
    refuse(raid, fighter, refusal, from, to);
    return;
  }
  exchange(raid.board, from, to);
  // Clearing a match marks the board, but a free swap need not make one.
  if (fighter.freeSwap) markChanged(raid.board);
  if (fighter.freeSwap) fighter.freeSwap = false;
  else fighter.swapSpent = true;
  raid.events.push({ kind: "swap", by: fighter.id, from, to });
  for (const tile of [to, from]) {
    const match = matchAt(raid.board, tile);
    if (match) clearMatch(raid, match, tile, fighter);
  }
}

/** The tile nearest to all the others: the middle of a line, the joint of a T. */
function middleTile(raid: Raid, { tiles }: Match): number {
  const spread = tiles.map((tile) => tiles.reduce((sum, other) => sum + manhattan(raid.board, tile, other), 0));
  return tiles[spread.indexOf(Math.min(...spread))];
}

/** Only the columns that the cascade touched slide, so that swaps being planned elsewhere survive it. */
export function runCascade(raid: Raid): void {
  if (raid.cascadeTick !== raid.tick) return;
  const { board } = raid;
  raid.cascadeCount++;
  let columns = 0;
  for (let tile = 0; tile < board.gems.length; tile++) {
    const match = matchAt(board, tile);
    if (!match) continue;
    for (const member of match.tiles) columns |= 1 << tileX(board, member);
    clearMatch(raid, match, middleTile(raid, match));
  }
  for (let column = 0; column < board.width; column++) if (columns & (1 << column)) slideColumn(raid, column);
  awaitCascade(raid);
}
