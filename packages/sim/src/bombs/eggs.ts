import { manhattan, tileAt } from "../board/tiles.ts";
import { roundCenti } from "../math/numbers.ts";
import type { Bomb, Minion } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import { bossBombDamage, resistedDamage } from "./damage.ts";

/** An egg's health is a small heart. While it is whole only a bomb hurts it, by the boss's formula. */

export function crackEgg(raid: Raid, egg: Minion, bomb: Bomb): void {
  const { board, rules } = raid;
  const distance = manhattan(board, bomb.tile, tileAt(board, egg.x, egg.z));
  const blast = { damage: bomb.damage, distance, hp: egg.health, maxHp: egg.health, resistancePercent: 0 };
  const arriving = resistedDamage(blast, rules);
  if (arriving === 0) return;
  const amount = bossBombDamage(blast, rules);
  raid.events.push({ kind: "eggCracked", target: egg.id, spared: amount < Math.min(egg.health, arriving) ? 1 : 0 });
  egg.health = roundCenti(egg.health - amount);
  // The first egg to crack swallows the bomb, and gives it back if it is killed in time.
  if (!raid.minions.some(({ hatchTick, loot }) => hatchTick === egg.hatchTick && loot > 0)) egg.loot = bomb.damage;
  egg.lastFoe = bomb.owner;
}
