import { tileAt } from "../board/tiles.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { roundMilli } from "../math/numbers.ts";
import { HitCause } from "../raid/events.ts";
import type { Enemy, Fighter, Raid } from "../raid/state.ts";
import { AttackState, NO_TILE, Swing } from "../raid/view.ts";
import { type Bounds, type Pose, slopeToward, swingHits } from "./hit-test.ts";
import { rewind } from "./rewind.ts";
import { castTicks, isDownAir, swingDamage, swingShape, swingTicks } from "./swings.ts";
import { exposedEnemies, strike } from "./wounds.ts";

/** The attack state machine: idle, casting, executing, recovering. It runs on ticks, however fast inputs come. */

const BASICS = [Swing.Basic1, Swing.Basic2, Swing.Basic3];
const MAX_COMBO = 255;

function enter(raid: Raid, fighter: Fighter, state: AttackState, ticks: number): void {
  fighter.attackState = state;
  fighter.attackTick = raid.tick;
  fighter.attackEndTick = raid.tick + ticks;
}

function canSwing(raid: Raid, fighter: Fighter): boolean {
  return fighter.chargeTick === 0 && raid.tick >= fighter.armedTick;
}

function cast(raid: Raid, fighter: Fighter): void {
  const chained = raid.tick <= fighter.comboEndTick;
  // Stepping back by three at the top keeps the basics in their cycle.
  fighter.combo = !chained ? 0 : fighter.combo < MAX_COMBO ? fighter.combo + 1 : MAX_COMBO - BASICS.length + 1;
  const owed = roundMilli((chained ? fighter.castCarryTicks : 0) + castTicks(fighter.combo, raid.rules));
  const ticks = Math.ceil(owed);
  fighter.castCarryTicks = roundMilli(owed - ticks);
  if (fighter.y === 0) fighter.swing = BASICS[fighter.combo % BASICS.length];
  else
    fighter.swing = isDownAir({ x: fighter.vx, y: fighter.vy, z: fighter.vz }, raid.rules)
      ? Swing.DownAir
      : Swing.NeutralAir;
  fighter.swingDeflected = false;
  enter(raid, fighter, AttackState.Casting, ticks);
}

export function pressSwing(raid: Raid, fighter: Fighter): void {
  if (!canSwing(raid, fighter)) return;
  if (fighter.attackState === AttackState.Idle) cast(raid, fighter);
  else if (fighter.attackState !== AttackState.Casting) fighter.swingBuffered = true;
}

/** Ends whatever swing is under way, and its combo. */
export function abandonSwing(raid: Raid, fighter: Fighter): void {
  fighter.swingBuffered = false;
  fighter.comboEndTick = 0;
  if (fighter.attackState !== AttackState.Idle) enter(raid, fighter, AttackState.Idle, 0);
}

const pose: Pose = { eye: { x: 0, y: 0, z: 0 }, aim: 0, slope: 0, swing: Swing.Basic1, progress: 0 };
const bounds: Bounds = { x: 0, y: 0, z: 0, width: 0, height: 0 };

function land(raid: Raid, fighter: Fighter, enemy: Enemy): void {
  const { rules } = raid;
  enemy.rehitTicks[fighter.seat] = raid.tick + rules.melee.rehitTicks;
  const { shards, toughness, soulfire } = rules.melee.costs;
  const damage = swingDamage(fighter.swing, fighter.weapon, fighter.combo, rules);
  if (!strike(raid, enemy, { damage, shards, toughness, soulfire }, fighter.id, HitCause.Melee)) return;
  fighter.stats.bestCombo = Math.max(fighter.stats.bestCombo, fighter.combo + 1);
  if (fighter.swing === Swing.DownAir) fighter.vy = roundMilli(rules.melee.bounceSpeed);
}

function deflectOffTumor(raid: Raid, fighter: Fighter): void {
  const { reach } = swingShape(fighter.swing, raid.rules);
  for (let along = reach / 2; along <= reach && !fighter.swingDeflected; along += reach / 2) {
    const tile = tileAt(
      raid.board,
      fighter.x + cosOf(fighter.facing) * along,
      fighter.z + sinOf(fighter.facing) * along,
    );
    if (tile === NO_TILE || raid.board.tiers[tile] === 0) continue;
    fighter.swingDeflected = true;
    raid.events.push({ kind: "tumorDeflected", by: fighter.id, tile });
  }
}

function testHits(raid: Raid, fighter: Fighter, progress: number): void {
  pose.eye.x = fighter.x;
  pose.eye.y = fighter.y + raid.rules.fighter.eyeHeight;
  pose.eye.z = fighter.z;
  pose.aim = fighter.facing;
  pose.swing = fighter.swing;
  pose.progress = progress;
  for (const enemy of exposedEnemies(raid)) {
    if (raid.tick < enemy.rehitTicks[fighter.seat]) continue;
    rewind(raid, enemy, fighter.lagTicks, bounds);
    bounds.y = enemy.y;
    bounds.width = enemy.width;
    bounds.height = enemy.height;
    pose.slope = slopeToward(pose.eye, bounds);
    if (swingHits(pose, bounds, raid.rules)) land(raid, fighter, enemy);
  }
  deflectOffTumor(raid, fighter);
}

/** Each hit test runs in the tick that its progress falls within. */
function execute(raid: Raid, fighter: Fighter): void {
  const { iterations } = raid.rules.melee;
  const duration = fighter.attackEndTick - fighter.attackTick;
  for (let test = 0; test < iterations; test++) {
    if (Math.floor((test * duration) / iterations) === raid.tick - fighter.attackTick)
      testHits(raid, fighter, test / iterations);
  }
}

export function advanceSwing(raid: Raid, fighter: Fighter): void {
  const { melee } = raid.rules;
  if (fighter.attackState !== AttackState.Idle && raid.tick >= fighter.attackEndTick) {
    if (fighter.attackState === AttackState.Casting) {
      enter(raid, fighter, AttackState.Executing, swingTicks(fighter.weapon, raid.rules));
    } else if (fighter.attackState === AttackState.Executing) {
      enter(raid, fighter, AttackState.Recovering, melee.recoverTicks);
    } else {
      fighter.comboEndTick = raid.tick + melee.comboWindowTicks;
      enter(raid, fighter, AttackState.Idle, 0);
      if (fighter.swingBuffered && canSwing(raid, fighter)) cast(raid, fighter);
      fighter.swingBuffered = false;
    }
  }
  if (fighter.attackState === AttackState.Executing) execute(raid, fighter);
}
