import { tileAt } from "../board/tiles.ts";
import { healHeart } from "../bombs/heart.ts";
import { type Fighter, isMinion, type Minion } from "../state/entities.ts";
import { creatureById, type Raid } from "../state/state.ts";

/** A minion that robs satchels, and has its hands free, takes the strongest bomb of the fighter that it has hit. */
export function rob(raid: Raid, attackerId: number, victim: Fighter): void {
  const thief = creatureById(raid, attackerId);
  if (!thief || !isMinion(thief) || thief.loot > 0 || !raid.roster.minions[thief.kind].robsSatchels) return;
  thief.loot = victim.satchel.shift() ?? 0;
  if (thief.loot > 0) raid.events.push({ kind: "robbed", by: thief.id, target: victim.id, damage: thief.loot });
}

export function feedBoss(raid: Raid, thief: Minion): void {
  healHeart(raid, tileAt(raid.board, thief.x, thief.z), thief.loot);
  thief.loot = 0;
}
