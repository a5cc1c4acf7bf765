import { bossScale } from "../combat/aspects.ts";
import { pressure } from "../combat/party.ts";
import { patternOf } from "../hooks/pattern-hooks.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { clamp, distanceBetween, gapTo, type Point, roundCenti } from "../math/numbers.ts";
import { randomPick, randomWhole } from "../math/random.ts";
import { BOSS_ID, BossState, Threat } from "../state/codes.ts";
import type { Warning } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import { isCalm } from "../state/view.ts";
import { beginAttack, hasTimeFor } from "./attacks.ts";
import { cancelWarnings, enterBossState, isEnraged } from "./boss-states.ts";
import { rush, walkBoss } from "./boss-walk.ts";
import { drainedTicks, quarryOf } from "./enemies.ts";

/** What the boss does next: follow a fighter, pick a ready attack by weight, wind up, recover, rest. */

const NO_ATTACK = -1;

function isReady(raid: Raid, index: number, gap: number): boolean {
  const attack = raid.roster.attacks[index];
  const held = raid.boss.pinned && patternOf(raid, attack).moves;
  const paid = raid.boss.form >= roundCenti(attack.form * bossScale(raid));
  return paid && !held && hasTimeFor(raid, attack) && gap <= attack.range && raid.tick >= raid.boss.readyTicks[index];
}

function chooseAttack(raid: Raid, gap: number): number {
  let chosen = NO_ATTACK;
  let total = 0;
  for (const index of raid.roster.phaseAttacks[raid.boss.phase]) {
    if (!isReady(raid, index, gap)) continue;
    const { weight, form } = raid.roster.attacks[index];
    if (form > 0) return index;
    total += weight;
    if (randomWhole(raid.random, 1, total) <= weight) chosen = index;
  }
  return chosen;
}

/** As far off as its quarry, but the way that an item in its head has turned it. */
function pointedTarget({ boss, board }: Raid, quarry: Point): Point {
  const dx = cosOf(boss.facing);
  const dz = sinOf(boss.facing);
  const toSide = dx === 0 ? board.width : ((dx > 0 ? board.width : 0) - boss.x) / dx;
  const toEnd = dz === 0 ? board.height : ((dz > 0 ? board.height : 0) - boss.z) / dz;
  const distance = Math.min(Math.max(boss.width, distanceBetween(boss, quarry)), toSide, toEnd);
  return { x: clamp(boss.x + dx * distance, 0, board.width), z: clamp(boss.z + dz * distance, 0, board.height) };
}

/** Starts an attack's wind-up. One that finds nothing to act on is paid for and goes on cooldown all the same. */
function windUp(raid: Raid, index: number, quarry: Point): void {
  const { boss } = raid;
  const attack = raid.roster.attacks[index];
  boss.attack = index;
  boss.readyTicks[index] = raid.tick + attack.windupTicks + attack.cooldownTicks;
  boss.form = Math.max(0, roundCenti(boss.form - attack.form * bossScale(raid)));
  if (!beginAttack(raid, boss, attack, boss.pointed ? pointedTarget(raid, quarry) : quarry)) return;
  if (attack.form > 0) raid.events.push({ kind: "signatureBegan", attack: index });
  boss.pointed = false;
  enterBossState(raid, BossState.WindingUp, attack.windupTicks);
}

function roam(raid: Raid): void {
  const { boss } = raid;
  const quarry = quarryOf(raid, boss, (standing) => randomPick(raid.random, standing));
  if (!quarry) return;
  const gap = gapTo(quarry, boss, boss.width);
  const attack = raid.tick >= boss.nextAttackTick ? chooseAttack(raid, gap) : NO_ATTACK;
  if (attack !== NO_ATTACK) windUp(raid, attack, quarry);
  else if (!boss.pinned && gap > raid.rules.bossFight.standOffBlocks) walkBoss(raid, quarry);
}

function rest(raid: Raid): void {
  const { boss, roster } = raid;
  const factor = pressure(raid, "rest") * (isEnraged(raid) ? raid.rules.bossFight.enrageRestFactor : 1);
  boss.nextAttackTick =
    raid.tick + Math.round(roster.boss.phases[boss.phase].restTicks * factor) + drainedTicks(raid, boss);
  enterBossState(raid, BossState.Roaming, 0);
}

function chargeLane(raid: Raid): Warning | undefined {
  return raid.warnings.find((warning) => warning.threat === Threat.Charge);
}

function recover(raid: Raid): void {
  enterBossState(raid, BossState.Recovering, raid.roster.attacks[raid.boss.attack].recoverTicks);
}

function release(raid: Raid): void {
  const lane = chargeLane(raid);
  if (lane) enterBossState(raid, BossState.Charging, lane.endTick - raid.tick);
  else recover(raid);
}

function charge(raid: Raid): void {
  const lane = chargeLane(raid);
  if (lane && !raid.boss.pinned && raid.tick <= lane.endTick) {
    rush(raid, lane.facing);
  } else {
    cancelWarnings(raid, BOSS_ID);
    recover(raid);
  }
}

export function advanceBoss(raid: Raid): void {
  const { state, stateEndTick } = raid.boss;
  const due = raid.tick >= stateEndTick;
  if (state === BossState.Staggered) return;
  if (state === BossState.Roaming) {
    if (!isCalm(raid)) roam(raid);
  } else if (state === BossState.Charging) charge(raid);
  else if (due && state === BossState.WindingUp) release(raid);
  else if (due) rest(raid);
}
