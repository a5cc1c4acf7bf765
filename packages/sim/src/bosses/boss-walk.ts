import { crashAlong, slideAlong, tilesFromBody } from "../board/footprint.ts";
import { steer } from "../board/paths.ts";
import { nearestTile } from "../board/tiles.ts";
import { patternOf } from "../hooks/pattern-hooks.ts";
import { angleOf, cosOf, sinOf } from "../math/angles.ts";
import { distanceBetween, type Point, roundMilli } from "../math/numbers.ts";
import { BOSS_ID, BossState } from "../state/codes.ts";
import type { Raid } from "../state/state.ts";
import { cancelWarnings, enterBossState } from "./boss-states.ts";
import { smashTumor } from "./threats.ts";

/** Returns whether a wall or a tumor cut the move short. */
function stride({ board, boss }: Raid, dx: number, dz: number): boolean {
  const x = slideAlong(board, "x", boss, boss.width, dx);
  const stopped = x !== roundMilli(boss.x + dx);
  boss.x = x;
  const z = slideAlong(board, "z", boss, boss.width, dz);
  const stoppedAgain = z !== roundMilli(boss.z + dz);
  boss.z = z;
  return stopped || stoppedAgain;
}

/** Strikes every tumor that this move would enter. Returns the highest tier that there was, or 0. */
function smashAhead(raid: Raid, dx: number, dz: number): number {
  const { board, boss } = raid;
  const ahead = { x: boss.x + dx, z: boss.z + dz };
  let highest = 0;
  for (let tile = 0; tile < board.tiers.length; tile++) {
    if (board.tiers[tile] === 0 || tilesFromBody(board, tile, ahead, boss.width) > 0) continue;
    highest = Math.max(highest, board.tiers[tile]);
    smashTumor(raid, tile);
  }
  return highest;
}

const waypoint: Point = { x: 0, z: 0 };

/** Takes a short way around tumors if there is one, and otherwise smashes through. */
export function walkBoss(raid: Raid, goal: Point): void {
  const { boss } = raid;
  const { detourSteps, smashTicks } = raid.rules.bossFight;
  steer(raid.board, boss, boss.width, goal, detourSteps, waypoint);
  const distance = distanceBetween(boss, waypoint);
  if (distance === 0) return;
  const pace = Math.min(1, raid.roster.boss.speed / distance);
  const dx = (waypoint.x - boss.x) * pace;
  const dz = (waypoint.z - boss.z) * pace;
  const headingStraight = waypoint.x === goal.x && waypoint.z === goal.z;
  if (stride(raid, dx, dz) && headingStraight && raid.tick >= boss.nextSmashTick && smashAhead(raid, dx, dz) > 0) {
    boss.nextSmashTick = raid.tick + smashTicks;
  }
  if (!boss.pointed) boss.facing = angleOf(goal.x - boss.x, goal.z - boss.z);
}

/** One tick of a charge along `heading`. A crash into something hard enough dazes the boss and strips its toughness. */
export function rush(raid: Raid, heading: number): void {
  const { boss } = raid;
  const attack = raid.roster.attacks[boss.attack];
  if (!("speed" in attack && "tier" in attack)) return;
  const dx = cosOf(heading) * attack.speed;
  const dz = sinOf(heading) * attack.speed;
  const start = { x: boss.x, z: boss.z };
  if (!stride(raid, dx, dz)) return;
  // Judged from before the last stride, which may slide along what it meets, so that a lane that ends on a pillar hits it.
  const { tier } = crashAlong(raid.board, start, boss.width, heading);
  const isDazed = Math.max(tier, smashAhead(raid, dx, dz)) >= attack.tier;
  const nose = boss.width / 2 + 0.5;
  const tile = nearestTile(raid.board, boss.x + cosOf(heading) * nose, boss.z + sinOf(heading) * nose);
  cancelWarnings(raid, BOSS_ID);
  if (isDazed) {
    boss.toughness = 0;
    enterBossState(raid, BossState.Dazed, raid.rules.bossFight.dazeTicks);
    raid.events.push({ kind: "crashed", tile });
  } else {
    enterBossState(raid, BossState.Recovering, attack.recoverTicks);
  }
  patternOf(raid, attack).crash?.(raid, tile, isDazed, attack);
}
