import { nearestTile } from "../board/tiles.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { clamp, lengthOf, roundMilli, type Vector } from "../math/numbers.ts";
import { ItemKind, NO_TILE, NOBODY } from "../state/codes.ts";
import type { Creature, Item } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import { nextId, type Raid, rulesOf } from "../state/state.ts";
import { damageTumor } from "../tumors/layers.ts";
import { impale } from "./impalement.ts";
import { findObstacle, NEVER, timeToEnter } from "./sweep.ts";
import { thrownHit } from "./throw-power.ts";
import { exposedEnemies, strike } from "./wounds.ts";

/** Items in flight and in victims together. Past it, a new one replaces the oldest. */
const MAX_ITEMS = 128;
/** Further than any board is across. */
const UNLIMITED_BLOCKS = 1000;

export interface Launch {
  kind: ItemKind;
  owner: number;
  from: Vector;
  aim: number;
  slope: number;
  speed: number;
  range?: number;
}

export function launchItem(raid: Raid, { kind, owner, from, aim, slope, speed, range }: Launch): Item {
  const level = speed / Math.sqrt(1 + slope * slope);
  if (raid.items.length >= MAX_ITEMS) raid.items.shift();
  const item = blank(FIELDS.items, {
    id: nextId(raid),
    kind,
    x: from.x,
    y: roundMilli(from.y),
    z: from.z,
    facing: aim,
    owner,
    velocity: { x: roundMilli(cosOf(aim) * level), y: roundMilli(slope * level), z: roundMilli(sinOf(aim) * level) },
    rangeLeft: range ?? UNLIMITED_BLOCKS,
  });
  raid.items.push(item);
  return item;
}

/** Returns whether the item stays, stuck in its victim. */
function strikeWith(raid: Raid, item: Item, victim: Creature): boolean {
  const rules = rulesOf(raid, item.owner);
  const { x, y, z } = item.velocity;
  // Rounded, because the velocity's parts are: a throw at exactly the impaling speed must impale at any angle.
  const speed = Math.round(Math.sqrt(x * x + y * y + z * z) * 100) / 100;
  const hit = thrownHit(speed, rules.throws.weaponCosts, rules);
  if (!strike(raid, victim, hit, item.owner, HitCause.Throw)) return false;
  if (speed < rules.impalement.minSpeed || victim.health <= 0) return false;
  impale(raid, item, victim);
  return true;
}

function land(raid: Raid, item: Item, tumorTile: number): void {
  const { kind: itemKind, owner } = item;
  raid.events.push({ kind: "itemLanded", itemKind, tile: nearestTile(raid.board, item.x, item.z) });
  if (tumorTile === NO_TILE || itemKind === ItemKind.Spike) return;
  const amount = rulesOf(raid, owner).tumors.specialWeaponDamage;
  if (!damageTumor(raid, tumorTile, amount, "special-weapon", owner)) {
    raid.events.push({ kind: "tumorDeflected", by: owner, tile: tumorTile });
  }
}

/** Sweeps one tick of flight, so that nothing tunnels. Returns whether the item stays. */
function fly(raid: Raid, item: Item): boolean {
  const { board } = raid;
  const { velocity } = item;
  const { itemRadius, gravity, speedKeptShare } = rulesOf(raid, item.owner).throws;
  const pace = lengthOf(velocity.x, velocity.z);
  const toGround = velocity.y < 0 ? item.y / -velocity.y : NEVER;
  const toEnd = Math.min(toGround, pace > 0 ? item.rangeLeft / pace : NEVER);
  const obstacle = findObstacle(board, item, velocity, Math.min(1, toEnd));
  let time = Math.min(1, toEnd, obstacle.time);
  let victim: Creature | undefined;
  // A spike's warning decides whom it hits, so in flight it meets nobody.
  for (const creature of item.kind === ItemKind.Spike ? [] : exposedEnemies(raid)) {
    const entry = creature.health > 0 ? timeToEnter(item, velocity, creature, itemRadius) : NEVER;
    if (entry > time || (victim && entry === time)) continue;
    time = entry;
    victim = creature;
  }
  item.x = roundMilli(clamp(item.x + velocity.x * time, 0, board.width));
  item.y = roundMilli(Math.max(0, item.y + velocity.y * time));
  item.z = roundMilli(clamp(item.z + velocity.z * time, 0, board.height));
  if (victim) return strikeWith(raid, item, victim);
  if (Math.min(toEnd, obstacle.time) <= 1) {
    land(raid, item, obstacle.tile);
    return false;
  }
  item.rangeLeft = roundMilli(item.rangeLeft - pace);
  velocity.x = roundMilli(velocity.x * speedKeptShare);
  velocity.y = roundMilli(velocity.y * speedKeptShare - gravity);
  velocity.z = roundMilli(velocity.z * speedKeptShare);
  return true;
}

export function flyItems(raid: Raid): void {
  if (raid.items.length === 0) return;
  // Over a copy, because an item that sticks may push an older one out of the list.
  for (const item of raid.items.slice()) {
    if (item.victim === NOBODY && !fly(raid, item)) raid.items.splice(raid.items.indexOf(item), 1);
  }
}
