import { makeBomb } from "../bombs/fuses.ts";
import { showMatchToWarnings } from "../bosses/attacks.ts";
import { exploitWeakness } from "../bosses/weakness.ts";
import { restoreGauge } from "../combat/aspects.ts";
import { trigger } from "../content/hooks.ts";
import type { FighterInput } from "../raid/input.ts";
import { refuse } from "../raid/refuse.ts";
import { type Fighter, type Raid, rulesOf } from "../state/state.ts";
import { Gem, NOBODY } from "../state/view.ts";
import { type Match, matchAt } from "./matches.ts";
import { exchange, swapRefusal } from "./swaps.ts";
import { markChanged } from "./tiles.ts";

/** Takes a match off the board and pays for it. With no swapper it is a cascade, and pays the whole party. */
export function clearMatch(raid: Raid, { gem, tiles }: Match, bombTile: number, swapper?: Fighter): void {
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
