import { isBlocked } from "../board/tiles.ts";
import { HALF_TURN, wrapAngle } from "../math/angles.ts";
import { clamp, distanceBetween, roundMilli } from "../math/numbers.ts";
import { NOBODY } from "../state/codes.ts";
import { type Creature, type Item, isFighter, isMinion } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { creatureById, type Raid, removeWhere } from "../state/state.ts";
import { timeToLeave } from "./sweep.ts";
import { pierce } from "./wounds.ts";

function hasHead(raid: Raid, victim: Creature): boolean {
  if (isFighter(victim)) return true;
  const { look } = isMinion(victim) ? raid.roster.minions[victim.kind] : raid.roster.boss;
  return !raid.rules.impalement.headExemptLooks.includes(look);
}

/** Sticks an item, which is at its point of impact, in its victim. */
export function impale(raid: Raid, item: Item, victim: Creature): void {
  const { maxItems, pinDepth, headZoneShare } = raid.rules.impalement;
  const { x, y, z } = item.velocity;
  const through = timeToLeave(item, item.velocity, victim) + pinDepth / Math.sqrt(x * x + y * y + z * z);
  item.point.x = roundMilli(item.x + x * through - victim.x);
  item.point.y = roundMilli(item.y + y * through - victim.y);
  item.point.z = roundMilli(item.z + z * through - victim.z);

  const stuck = raid.items.filter((other) => other.victim === victim.id);
  if (stuck.length >= maxItems) {
    const oldest = stuck.reduce((first, other) => (other.stuckTick < first.stuckTick ? other : first));
    raid.items.splice(raid.items.indexOf(oldest), 1);
  }
  item.victim = victim.id;
  item.stuckTick = raid.tick;
  item.x = 0;
  item.y = roundMilli(clamp(item.y - victim.y, 0, victim.height));
  item.z = 0;

  const head = item.y > victim.height * headZoneShare && hasHead(raid, victim);
  if (head) victim.facing = wrapAngle(item.facing + HALF_TURN);
  if (head && victim === raid.boss) raid.boss.pointed = true;
  raid.events.push({ kind: "impaled", target: victim.id, itemKind: item.kind, head: head ? 1 : 0 });
}

function releasePin(raid: Raid, victim: Creature): void {
  if (victim.pinEndTick === 0) return;
  victim.pinned = false;
  victim.pinEndTick = 0;
  if (!isMinion(victim)) victim.pinResistTick = raid.tick + raid.rules.impalement.pinResistTicks;
}

/** Takes every item out of a creature. Returns whether there were any. */
export function removeItems(raid: Raid, victim: Creature): boolean {
  const count = raid.items.length;
  removeWhere(raid.items, (item) => item.victim === victim.id);
  releasePin(raid, victim);
  return raid.items.length < count;
}

export function pullOut(raid: Raid, victim: Creature, by: number): void {
  if (removeItems(raid, victim)) raid.events.push({ kind: "pulledOut", by, target: victim.id });
}

/** Returns whether the item stays in. */
function fester(raid: Raid, item: Item, victim: Creature): boolean {
  const { damage, damageTicks, pinCheckTicks, pinChecks } = raid.rules.impalement;
  const age = raid.tick - item.stuckTick;
  if (age === 0) return true;
  if (age % damageTicks === 0) pierce(raid, victim, damage, item.owner, HitCause.Impalement);
  if (age % pinCheckTicks !== 0) return true;
  const { x, y, z } = item.point;
  item.lodged = victim.y + y <= 0 || isBlocked(raid.board, Math.floor(victim.x + x), Math.floor(victim.z + z));
  return age < pinCheckTicks * pinChecks;
}

/** One pin lasts no longer than one item does, or a party could hold a boss for ever with fresh ones. */
function updatePin(raid: Raid, victim: Creature): void {
  let lodged = false;
  for (const item of raid.items) lodged ||= item.victim === victim.id && item.lodged;
  if (victim.pinned) {
    if (!lodged || raid.tick >= victim.pinEndTick) releasePin(raid, victim);
  } else if (lodged && raid.tick >= victim.pinResistTick) {
    const { pinCheckTicks, pinChecks } = raid.rules.impalement;
    victim.pinned = true;
    victim.pinEndTick = raid.tick + pinCheckTicks * pinChecks;
    raid.events.push({ kind: "pinned", target: victim.id });
  }
}

function pullFromTeammates(raid: Raid): void {
  const { pullRange } = raid.rules.impalement;
  for (const helper of raid.fighters) {
    if (helper.downed) continue;
    for (const victim of raid.fighters) {
      if (victim !== helper && distanceBetween(helper, victim) <= pullRange) pullOut(raid, victim, helper.id);
    }
  }
}

export function advanceImpalements(raid: Raid): void {
  if (raid.items.length > 0) {
    pullFromTeammates(raid);
    removeWhere(raid.items, (item) => {
      if (item.victim === NOBODY) return false;
      const victim = creatureById(raid, item.victim);
      return !victim || !fester(raid, item, victim);
    });
  }
  updatePin(raid, raid.boss);
  for (const fighter of raid.fighters) updatePin(raid, fighter);
  for (const minion of raid.minions) updatePin(raid, minion);
}
