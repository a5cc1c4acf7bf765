import type { Rules } from "../rules/rules.ts";
import type { Hit } from "../state/entities.ts";
import type { Gauges } from "../state/view.ts";

/** Takes a hit through shards, then toughness, then health. Changes `target`. */
export function absorbHit(target: Omit<Gauges, "form">, hit: Hit, rules: Rules): void {
  const byShards = Math.min(target.shards, hit.shards);
  const onToughness = hit.toughness + (hit.shards - byShards);
  const byToughness = Math.min(target.toughness, onToughness);
  const overflow = rules.armour.overflowShare * (onToughness - byToughness);
  const toHealth = Math.max(0, hit.damage - byShards - byToughness) + overflow;
  target.shards -= byShards;
  target.toughness -= byToughness;
  target.health = Math.max(0, target.health - toHealth);
  target.soulfire = Math.max(0, target.soulfire - hit.soulfire);
}
