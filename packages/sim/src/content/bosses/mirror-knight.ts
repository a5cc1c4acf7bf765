import { nearestTile } from "../../board/tiles.ts";
import { warn } from "../../bosses/attacks.ts";
import { cancelWarnings, enterBossState } from "../../bosses/boss-states.ts";
import { stripGuard } from "../../bosses/stagger.ts";
import { punish } from "../../bosses/threats.ts";
import { isInArc } from "../../bosses/warning-shapes.ts";
import { knockBack } from "../../combat/movement.ts";
import { ableFighters } from "../../combat/party.ts";
import { angleOf, degreesToAngle, HALF_TURN, wrapAngle } from "../../math/angles.ts";
import { clamp } from "../../math/numbers.ts";
import { BOSS_ID, BossState, DefeatCause, Shape, Threat } from "../../state/codes.ts";
import { HitCause } from "../../state/events.ts";
import type { Behaviour } from "../../state/state.ts";
import { type BossData, type MinionData, SIGNATURE, SOAK, SPREAD, STACK, WAVE } from "./common.ts";
export const mirrorKnight: BossData = {
  name: "The Mirror Knight",
  blurb: "Its mirror sends your blows back. While one of you holds its gaze, strike from behind.",
  look: "mirror",
  width: 1.7,
  speed: 0.09,
  heart: 40,
  health: 680,
  enrageTicks: 4800,
  arena: {
    look: "gallery",
    tumors: [
      { x: 0.12, z: 0.7, tier: 4 },
      { x: 0.88, z: 0.7, tier: 4 },
    ],
    decorations: [
      { kind: "painting", x: 0.03, z: 0.04 },
      { kind: "armor_stand", x: 0.97, z: 0.04 },
      { kind: "item_frame", x: 0.03, z: 0.96 },
    ],
  },
  phases: [
    {
      heartShare: 1,
      resistancePercent: 0,
      sowTiers: [1, 2],
      adds: ["rapier", "glints", "panes", "riposte", "verdict", "shimmer"],
    },
    {
      heartShare: 0.66,
      resistancePercent: 25,
      sowTiers: [2, 2, 3],
      adds: ["doubles", "splinters", "spotlights", "glare"],
      restTicks: 12,
    },
    { heartShare: 0.33, resistancePercent: 50, sowTiers: [2, 3, 3, 6], adds: ["crossbeams"], restTicks: 8 },
  ],
  attacks: {
    rapier: { pattern: "sweep", range: 1.8, size: 3.4, arcDegrees: 110, windupTicks: 18, weight: 3, damage: 33 },
    glints: { pattern: "slam", at: "everyone", size: 1.1, windupTicks: 26, cooldownTicks: 100, weight: 2, damage: 31 },
    panes: { pattern: "sow", count: 1, countPerTeammate: 0.7, windupTicks: 30, cooldownTicks: 260, weight: 6 },
    doubles: { pattern: "summon", minion: "glassling", countPerTeammate: 0.7, cooldownTicks: 500, weight: 6 },
    splinters: {
      pattern: "spikes",
      count: 3,
      arcDegrees: 50,
      size: 12,
      speed: 1.7,
      cooldownTicks: 140,
      weight: 3,
      damage: 18,
    },
    crossbeams: {
      pattern: "cross",
      at: "everyone",
      breaksTumors: true,
      width: 1.1,
      cooldownTicks: 140,
      weight: 3,
      damage: 30,
    },
    riposte: {
      ...SIGNATURE,
      pattern: "mirror",
      windupTicks: 120,
      size: 3.2,
      arcDegrees: 200,
      count: 2,
      countPerTeammate: 2.7,
      guardShare: 0.15,
      damage: 30,
    },
    shimmer: WAVE,
    verdict: STACK,
    spotlights: { ...SOAK, damage: 27 },
    glare: { ...SPREAD, from: "hard" },
  },
};

export const glassling: MinionData = {
  name: "Glassling",
  look: "glassling",
  width: 0.6,
  height: 1.3,
  speed: 0.16,
  health: 90,
  attack: { pattern: "sweep", range: 1, size: 2.6, arcDegrees: 70, windupTicks: 16, cooldownTicks: 45, damage: 24 },
};

/** In angle units a tick. A fighter who runs around the boss is about four times as fast, so one alone can get behind. */
const TURN_SPEED = 1;
/** What a blow that comes back does, as a share of the flash. */
const REFLECTED_SHARE = 0.3;
const REFLECTED_PUSH = 0.6;

/**
 * A mirror that turns to face the hunted fighter for the whole wind-up. Blades and throws from in front come back, and
 * `count` hits from behind shatter it, which dazes the boss and costs it part of its guard. Left whole, it hits the party.
 */
export const mirror: Behaviour<"mirror"> = {
  announce(attempt) {
    const { raid, attacker, attack } = attempt;
    const { x, z, facing, targetSeat } = attacker;
    const cone = { shape: Shape.Cone, x, z, facing, length: attack.size, width: degreesToAngle(attack.arcDegrees / 2) };
    const hitsLeft = attack.count + Math.floor(attack.countPerTeammate * Math.max(0, ableFighters(raid).length - 1));
    warn(attempt, { ...cone, threat: Threat.Mirror, follows: targetSeat + 1, hitsLeft });
  },
  follow({ boss }, warning, toward) {
    const offset = wrapAngle(angleOf(toward.x - boss.x, toward.z - boss.z) - warning.facing + HALF_TURN) - HALF_TURN;
    warning.facing = wrapAngle(warning.facing + clamp(offset, -TURN_SPEED, TURN_SPEED));
    boss.facing = warning.facing;
  },
  parry(raid, warning, attacker, cause, attack) {
    const { boss, rules } = raid;
    if (raid.tick > warning.strikeTick) return false;
    if (!isInArc(warning, attacker)) {
      raid.events.push({ kind: "mirrorCracked", by: attacker.id, hitsLeft: --warning.hitsLeft });
      if (warning.hitsLeft > 0) return false;
      cancelWarnings(raid, BOSS_ID);
      enterBossState(raid, BossState.Dazed, rules.bossFight.dazeTicks);
      raid.events.push({ kind: "mirrorShattered" });
      stripGuard(raid, attack.guardShare, nearestTile(raid.board, boss.x, boss.z));
      return false;
    }
    raid.events.push({ kind: "reflected", target: attacker.id });
    const blow = { ...attack, damage: attack.damage * REFLECTED_SHARE };
    punish(raid, [attacker], blow, DefeatCause.Signature);
    if (cause === HitCause.Melee) knockBack(attacker, boss, REFLECTED_PUSH);
    return true;
  },
  strike(raid, { x, z }, attack) {
    raid.events.push({ kind: "partyHit", tile: nearestTile(raid.board, x, z) });
    punish(raid, raid.fighters, attack, DefeatCause.Signature);
  },
};
