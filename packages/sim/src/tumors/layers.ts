import { markChanged } from "../board/tiles.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import { roundCenti } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { Gem } from "../state/codes.ts";
import { fighterById, type Raid, rulesOf } from "../state/state.ts";
import type { BoardView } from "../state/view.ts";

export type TumorSource = Rules["tumors"]["sources"][number];

/** Exposes a whole layer of this tier; tier 0 leaves an empty tile. */
export function setTumor(board: BoardView, tile: number, tier: number, rules: Rules): void {
  board.gems[tile] = Gem.None;
  board.tiers[tile] = tier;
  board.tumorHp[tile] = tier === 0 ? 0 : rules.tumors.tiers[tier - 1].maxHp;
  markChanged(board);
}

/** One hit breaks one layer at most. Returns whether the tumor took it. */
export function damageTumor(raid: Raid, tile: number, amount: number, source: TumorSource, by: number): boolean {
  const { board, rules, events } = raid;
  const tier = board.tiers[tile];
  if (tier === 0 || amount <= 0 || !rules.tumors.sources.includes(source)) return false;
  const hp = Math.max(0, board.tumorHp[tile] - amount);
  board.tumorHp[tile] = hp;
  markChanged(board);
  events.push({ kind: "tumorDamaged", tile, tier, hp });
  if (hp > 0) return true;

  setTumor(board, tile, tier - 1, rules);
  events.push({ kind: "tumorLayerBroken", tile, tier });
  if (tier === 1) events.push({ kind: "tumorDestroyed", tile });
  const breaker = fighterById(raid, by);
  if (breaker) {
    breaker.stats.tumorLayers++;
    const { fighter, tumors } = rulesOf(raid, by);
    breaker.soulfire = Math.min(fighter.soulfire.max, roundCenti(breaker.soulfire + tumors.refundSoulfire));
    trigger(raid, by, "onLayerBroken", { tile });
  }
  return true;
}
