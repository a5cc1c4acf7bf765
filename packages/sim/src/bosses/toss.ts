import { isBodyBlocked } from "../board/footprint.ts";
import { removeItems } from "../combat/impalement.ts";
import { thrownHit } from "../combat/throw-power.ts";
import { exposedEnemies, strike } from "../combat/wounds.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { roundCenti, roundMilli } from "../math/numbers.ts";
import { MinionState } from "../state/codes.ts";
import type { Enemy, Fighter, Minion } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { refuse } from "../state/refuse.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import { cancelWarnings, interruptBoss } from "./boss-states.ts";
import { minionInReach } from "./toss-reach.ts";

const FLIGHT_HEIGHT = 0.8;
/** Shorter than any body is wide, so that a tossed minion passes through nothing. */
const STRIDE_BLOCKS = 0.15;

/** Returns whether a minion was in reach, paid for or not. */
export function tossMinion(raid: Raid, fighter: Fighter): boolean {
  const rules = rulesOf(raid, fighter.id);
  const { toss } = rules;
  const minion = minionInReach(raid, fighter, rules);
  if (!minion) return false;
  if (fighter.form < toss.form) {
    refuse(raid, fighter, "tossNoForm");
    return true;
  }
  fighter.form = roundCenti(fighter.form - toss.form);
  cancelWarnings(raid, minion.id);
  removeItems(raid, minion);
  minion.state = MinionState.Tossed;
  minion.stateEndTick = raid.tick + toss.flightTicks;
  minion.facing = fighter.facing;
  minion.y = FLIGHT_HEIGHT;
  minion.lastFoe = fighter.id;
  raid.events.push({ kind: "tossed", by: fighter.id, target: minion.id });
  return true;
}

function comeDown(raid: Raid, minion: Minion): void {
  minion.state = MinionState.Roaming;
  minion.y = 0;
  minion.stillUntilTick = raid.tick + rulesOf(raid, minion.lastFoe).toss.stunTicks;
}

function crash(raid: Raid, minion: Minion, struck: Enemy | undefined): void {
  const { toss } = rulesOf(raid, minion.lastFoe);
  const hit = thrownHit(toss.speed, toss.costs, rulesOf(raid, minion.lastFoe));
  const by = minion.lastFoe;
  strike(raid, minion, hit, by, HitCause.Toss);
  if (struck && strike(raid, struck, hit, by, HitCause.Toss) && struck === raid.boss && toss.interrupts)
    interruptBoss(raid);
  comeDown(raid, minion);
}

export function flyTossed(raid: Raid, minion: Minion): void {
  const { speed } = rulesOf(raid, minion.lastFoe).toss;
  const strides = Math.ceil(speed / STRIDE_BLOCKS);
  const dx = cosOf(minion.facing) * speed;
  const dz = sinOf(minion.facing) * speed;
  const { x: startX, z: startZ } = minion;
  const enemies = exposedEnemies(raid);
  for (let stride = 1; stride <= strides; stride++) {
    const x = roundMilli(startX + (dx * stride) / strides);
    const z = roundMilli(startZ + (dz * stride) / strides);
    const struck = enemies.find((enemy) => {
      const clearance = (enemy.width + minion.width) / 2;
      const ahead = (enemy.x - minion.x) * dx + (enemy.z - minion.z) * dz > 0;
      return enemy !== minion && ahead && Math.abs(enemy.x - x) < clearance && Math.abs(enemy.z - z) < clearance;
    });
    if (struck || isBodyBlocked(raid.board, x, z, minion.width)) {
      crash(raid, minion, struck);
      return;
    }
    minion.x = x;
    minion.z = z;
  }
  if (raid.tick + 1 >= minion.stateEndTick) comeDown(raid, minion);
}
