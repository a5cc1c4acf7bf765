import { tilesFromBody } from "../board/footprint.ts";
import { steer, UNREACHABLE } from "../board/paths.ts";
import { tileAt, tileMiddle } from "../board/tiles.ts";
import { dropBomb } from "../bombs/fuses.ts";
import { healHeart } from "../bombs/heart.ts";
import { takeBomb } from "../bombs/satchel.ts";
import { fullGauges } from "../combat/aspects.ts";
import { removeItems } from "../combat/impalement.ts";
import { walk } from "../combat/movement.ts";
import { heartScale } from "../combat/party.ts";
import { angleOf } from "../math/angles.ts";
import { distanceBetween, gapTo, type Point } from "../math/numbers.ts";
import { MinionState } from "../state/codes.ts";
import type { Minion } from "../state/entities.ts";
import { blank } from "../state/field.ts";
import { FIELDS } from "../state/fields.ts";
import { nextId, type Raid } from "../state/state.ts";
import { isCalm } from "../state/view.ts";
import { beginAttack, hasTimeFor } from "./attacks.ts";
import { cancelWarnings } from "./boss-states.ts";
import { drainedTicks, enemyBody, nearestOf, quarryOf } from "./enemies.ts";
import { feedBoss } from "./thieves.ts";
import { flyTossed } from "./toss.ts";

/** How fast minions that overlap drift apart, in blocks a tick. */
const JOSTLE_SPEED = 0.05;

/** A thief hands over its loot this near to the boss's body, and takes this long about it. */
const FEEDING_GAP_BLOCKS = 0.6;
const FEEDING_TICKS = 50;

/** Eggs are counted apart from other minions, so that a crowd of either does not keep the other out. */
export function roomForMinions({ minions, roster, rules }: Raid, kind: number): number {
  const isEgg = roster.minions[kind].hatchTicks > 0;
  return rules.bossFight.maxMinions - minions.filter(({ hatchTick }) => hatchTick > 0 === isEgg).length;
}

export function spawnMinion(raid: Raid, kind: number, tile: number): Minion | undefined {
  if (raid.board.tiers[tile] > 0 || roomForMinions(raid, kind) <= 0) return undefined;
  const profile = raid.roster.minions[kind];
  const minion = blank(FIELDS.minions, {
    ...enemyBody(nextId(raid), tileMiddle(raid.board, tile), profile, fullGauges(profile, 1), raid.rules),
    nextAttackTick: raid.tick + profile.attack.recoverTicks,
    kind,
    hatchTick: profile.hatchTicks > 0 ? raid.tick + profile.hatchTicks : 0,
  });
  raid.minions.push(minion);
  raid.events.push({ kind: "minionSpawned", creature: minion.id });
  return minion;
}

const waypoint: Point = { x: 0, z: 0 };

function walkToward(raid: Raid, minion: Minion, goal: Point): void {
  steer(raid.board, minion, minion.width, goal, UNREACHABLE, waypoint);
  const distance = distanceBetween(minion, waypoint);
  if (distance === 0) return;
  const pace = Math.min(1, raid.roster.minions[minion.kind].speed / distance);
  const dx = (waypoint.x - minion.x) * pace;
  const dz = (waypoint.z - minion.z) * pace;
  minion.facing = angleOf(dx, dz);
  walk(raid, minion, minion.width, dx, dz, raid.rules);
}

function jostle(raid: Raid, minion: Minion): void {
  let dx = 0;
  let dz = 0;
  for (const other of raid.minions) {
    if (other === minion || distanceBetween(minion, other) >= minion.width) continue;
    dx += Math.sign(minion.x - other.x || minion.id - other.id) * JOSTLE_SPEED;
    dz += Math.sign(minion.z - other.z) * JOSTLE_SPEED;
  }
  walk(raid, minion, minion.width, dx, dz, raid.rules);
}

/** Returns whether there was a bomb to go for. Those under the boss are out of its reach. */
function steal(raid: Raid, minion: Minion): boolean {
  const { board, boss } = raid;
  const loose = raid.bombs.filter((bomb) => tilesFromBody(board, bomb.tile, boss, boss.width) > 0);
  if (loose.length === 0) return false;
  const goal = nearestOf(
    minion,
    loose.map((bomb) => tileMiddle(board, bomb.tile)),
  );
  walkToward(raid, minion, goal);
  minion.loot = takeBomb(raid, tileAt(board, minion.x, minion.z), minion.id);
  return true;
}

/** The loot is handed over after a pause at the boss's side. */
function deliver(raid: Raid, minion: Minion): void {
  const { boss } = raid;
  if (gapTo(minion, boss, boss.width) > FEEDING_GAP_BLOCKS) {
    minion.stateEndTick = 0;
    if (!minion.pinned) walkToward(raid, minion, boss);
  } else if (minion.stateEndTick === raid.tick) {
    feedBoss(raid, minion);
  } else if (minion.stateEndTick < raid.tick) {
    minion.stateEndTick = raid.tick + FEEDING_TICKS;
  }
}

function hatch(raid: Raid, egg: Minion): void {
  const { hatchesInto, hatchHeal } = raid.roster.minions[egg.kind];
  const tile = tileAt(raid.board, egg.x, egg.z);
  raid.minions.splice(raid.minions.indexOf(egg), 1);
  removeItems(raid, egg);
  raid.events.push({ kind: "eggHatched", tile });
  healHeart(raid, tile, hatchHeal * heartScale(raid));
  spawnMinion(raid, raid.roster.minionIds.indexOf(hatchesInto), tile);
}

function roam(raid: Raid, minion: Minion): void {
  const { attack, keepAway, stealsBombs, feedsBoss } = raid.roster.minions[minion.kind];
  if (feedsBoss && minion.loot > 0) {
    deliver(raid, minion);
    return;
  }
  if (stealsBombs && minion.loot === 0 && !minion.pinned && raid.bombs.length > 0 && steal(raid, minion)) return;
  const quarry = quarryOf(raid, minion, (standing) => nearestOf(minion, standing));
  if (!quarry) return;
  const gap = gapTo(quarry, minion, minion.width);
  if (
    raid.tick >= minion.nextAttackTick &&
    gap <= attack.range &&
    hasTimeFor(raid, attack) &&
    beginAttack(raid, minion, attack, quarry)
  ) {
    minion.state = MinionState.WindingUp;
    minion.stateEndTick = raid.tick + attack.windupTicks;
  } else if (!minion.pinned && gap > Math.max(keepAway, raid.rules.bossFight.standOffBlocks)) {
    walkToward(raid, minion, quarry);
  }
}

export function advanceMinions(raid: Raid): void {
  for (let index = raid.minions.length - 1; index >= 0; index--) {
    const minion = raid.minions[index];
    if (minion.hatchTick === raid.tick && minion.health > 0) hatch(raid, minion);
  }
  for (const minion of raid.minions) {
    if (minion.health <= 0 || minion.hatchTick > 0) continue;
    if (minion.state === MinionState.Tossed) {
      flyTossed(raid, minion);
    } else if (minion.state === MinionState.Roaming) {
      if (isCalm(raid)) continue;
      if (!minion.pinned) jostle(raid, minion);
      if (raid.tick >= minion.stillUntilTick) roam(raid, minion);
    } else if (raid.tick >= minion.stateEndTick) {
      const { recoverTicks, cooldownTicks } = raid.roster.minions[minion.kind].attack;
      minion.state = MinionState.Roaming;
      minion.stillUntilTick = raid.tick + recoverTicks;
      minion.nextAttackTick = raid.tick + cooldownTicks + drainedTicks(raid, minion);
    }
  }
}

/** A thief drops what it stole, with a fresh fuse. */
export function buryMinions(raid: Raid): void {
  for (let index = raid.minions.length - 1; index >= 0; index--) {
    const minion = raid.minions[index];
    if (minion.health > 0) continue;
    const tile = tileAt(raid.board, minion.x, minion.z);
    raid.minions.splice(index, 1);
    cancelWarnings(raid, minion.id);
    removeItems(raid, minion);
    raid.events.push({ kind: "minionDied", creature: minion.id, minionKind: minion.kind, tile });
    if (minion.loot > 0) dropBomb(raid, tile, minion.loot, minion.lastFoe);
  }
}
