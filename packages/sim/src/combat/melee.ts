import { tileAt } from "../board/tiles.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { roundMilli } from "../math/numbers.ts";
import { AttackState, NO_TILE, Swing } from "../state/codes.ts";
import type { Enemy, Fighter } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import { type Bounds, type Pose, slopeToward, swingHits } from "./hit-test.ts";
import { rewind, seesClash } from "./rewind.ts";
import { advanceSwingState, isSwingDue, type SwingContext } from "./swing-state.ts";
import { isDownAir, swingDamage, swingShape } from "./swings.ts";
import { exposedEnemies, strike } from "./wounds.ts";

export function swingContext(raid: Raid, fighter: Fighter): SwingContext {
  const rules = rulesOf(raid, fighter.id);
  const { weapon, chargeTick, armedTick, y, vx, vy, vz } = fighter;
  const airSwing = y === 0 ? undefined : isDownAir({ x: vx, y: vy, z: vz }, rules) ? Swing.DownAir : Swing.NeutralAir;
  return {
    tick: raid.tick,
    rules,
    weapon,
    canSwing: chargeTick === 0 && raid.tick >= armedTick && seesClash(raid, fighter),
    airSwing,
  };
}

const pose: Pose = { eye: { x: 0, y: 0, z: 0 }, aim: 0, slope: 0, swing: Swing.Basic1, progress: 0 };
const bounds: Bounds = { x: 0, y: 0, z: 0, width: 0, height: 0 };

function land(raid: Raid, fighter: Fighter, enemy: Enemy): void {
  const rules = rulesOf(raid, fighter.id);
  enemy.rehitTicks[fighter.seat] = raid.tick + rules.melee.rehitTicks;
  const { shards, toughness, soulfire } = rules.melee.costs;
  const damage = swingDamage(fighter.swing, fighter.weapon, fighter.combo, rules);
  if (!strike(raid, enemy, { damage, shards, toughness, soulfire }, fighter.id, HitCause.Melee)) return;
  fighter.stats.bestCombo = Math.max(fighter.stats.bestCombo, fighter.combo + 1);
  if (fighter.swing === Swing.DownAir) fighter.vy = roundMilli(rules.melee.bounceSpeed);
}

function deflectOffTumor(raid: Raid, fighter: Fighter): void {
  const { reach } = swingShape(fighter.swing, rulesOf(raid, fighter.id));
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
  pose.eye.y = fighter.y + rulesOf(raid, fighter.id).fighter.eyeHeight;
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
    if (swingHits(pose, bounds, rulesOf(raid, fighter.id))) land(raid, fighter, enemy);
  }
  deflectOffTumor(raid, fighter);
}

/** Each hit test runs in the tick that its progress falls within. */
function execute(raid: Raid, fighter: Fighter): void {
  const { iterations } = rulesOf(raid, fighter.id).melee;
  const duration = fighter.attackEndTick - fighter.attackTick;
  for (let test = 0; test < iterations; test++) {
    if (Math.floor((test * duration) / iterations) === raid.tick - fighter.attackTick)
      testHits(raid, fighter, test / iterations);
  }
}

export function advanceSwing(raid: Raid, fighter: Fighter): void {
  if (isSwingDue(fighter, raid.tick)) advanceSwingState(fighter, swingContext(raid, fighter));
  if (fighter.attackState === AttackState.Executing) execute(raid, fighter);
}
