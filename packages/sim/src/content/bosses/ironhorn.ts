import { crashAlong, tilesFromBody } from "../../board/footprint.ts";
import { pickTile, warn } from "../../bosses/attacks.ts";
import { stripGuard } from "../../bosses/stagger.ts";
import { punish, runOver } from "../../bosses/threats.ts";
import { angleOf } from "../../math/angles.ts";
import { type Point, roundMilli } from "../../math/numbers.ts";
import { DefeatCause, NO_TILE, Shape, Threat } from "../../state/codes.ts";
import type { Warning } from "../../state/entities.ts";
import type { Behaviour, Raid } from "../../state/state.ts";
import { canSow, sowTumor } from "../../tumors/sowing.ts";
import { type BossData, type MinionData, SIGNATURE, SOAK, SPREAD, STACK, WAVE } from "./common.ts";
export const charger: BossData = {
  name: "Ironhorn",
  blurb: "Charges down the board. When it marks you, lead it into a pillar.",
  look: "charger",
  width: 1.9,
  height: 2.5,
  speed: 0.1,
  heart: 36,
  health: 620,
  enrageTicks: 4800,
  arena: {
    look: "foundry",
    tumors: [
      { x: 0.2, z: 0.25, tier: 5 },
      { x: 0.8, z: 0.25, tier: 5 },
      { x: 0.2, z: 0.75, tier: 4 },
      { x: 0.8, z: 0.75, tier: 4 },
    ],
    decorations: [
      { kind: "block_display", x: 0.03, z: 0.04 },
      { kind: "armor_stand", x: 0.97, z: 0.04 },
      { kind: "item_frame", x: 0.97, z: 0.96 },
    ],
  },
  phases: [
    {
      heartShare: 1,
      resistancePercent: 0,
      sowTiers: [2, 3],
      adds: ["gore", "charge", "stomp", "slag", "rampage", "anvil"],
    },
    {
      heartShare: 0.66,
      resistancePercent: 25,
      sowTiers: [2, 3, 3, 4],
      adds: ["whelps", "vents", "cinders"],
      restTicks: 12,
    },
    { heartShare: 0.33, resistancePercent: 50, sowTiers: [3, 3, 3, 4, 6], adds: ["fissures"], restTicks: 8 },
  ],
  attacks: {
    gore: { pattern: "sweep", range: 1.6, size: 3, arcDegrees: 110, windupTicks: 18, weight: 3, damage: 34 },
    charge: {
      pattern: "charge",
      size: 14,
      speed: 0.7,
      cooldownTicks: 110,
      weight: 4,
      damage: 36,
      knockback: 0.8,
      tier: 3,
    },
    stomp: { ...WAVE, damage: 34 },
    slag: { pattern: "sow", count: 1, countPerTeammate: 0.7, windupTicks: 30, cooldownTicks: 300, weight: 6 },
    whelps: { pattern: "summon", minion: "whelp", countPerTeammate: 0.7, cooldownTicks: 500, weight: 6 },
    fissures: {
      pattern: "cross",
      at: "everyone",
      breaksTumors: true,
      width: 1.2,
      windupTicks: 24,
      cooldownTicks: 140,
      weight: 3,
      damage: 35,
    },
    rampage: { ...SIGNATURE, pattern: "rampage", windupTicks: 104, speed: 0.7, tier: 3, damage: 42, knockback: 0.8 },
    vents: { ...SOAK, damage: 35 },
    cinders: { ...SPREAD, from: "hard" },
    anvil: { ...STACK, damage: 21 },
  },
};

export const whelp: MinionData = {
  name: "Slag Whelp",
  look: "whelp",
  height: 0.9,
  speed: 0.15,
  health: 110,
  shards: { max: 4 },
  toughness: { max: 40 },
  attack: {
    pattern: "sweep",
    range: 0.8,
    size: 2.6,
    arcDegrees: 100,
    windupTicks: 16,
    cooldownTicks: 45,
    damage: 26,
  },
};

/** The end of a rampage's wind-up, in which its lane no longer turns, so that the fighter can step out. */
const LOCKED_TICKS = 24;

/** How far from the boss's body a pillar is raised when there is none. */
const PILLAR_TILES = { nearest: 2, furthest: 4 };

/** Points the lane at a fighter, and ends it where the boss would crash. */
function aimLane({ board, boss }: Raid, lane: Warning, toward: Point): void {
  boss.facing = angleOf(toward.x - boss.x, toward.z - boss.z);
  lane.facing = boss.facing;
  lane.length = roundMilli(crashAlong(board, boss, boss.width, boss.facing).run + boss.width / 2);
}

function ensurePillar(raid: Raid, least: number): void {
  const { board, boss } = raid;
  if (board.tiers.some((tier) => tier >= Math.max(1, least))) return;
  const tile = pickTile(raid, (tile) => {
    const distance = tilesFromBody(board, tile, boss, boss.width);
    return distance >= PILLAR_TILES.nearest && distance <= PILLAR_TILES.furthest && canSow(raid, tile);
  });
  if (tile !== NO_TILE) sowTumor(raid, tile, Math.max(1, least));
}

/**
 * A charge that the hunted fighter steers, and that runs until it crashes. A pillar of `tier` or above costs the boss
 * part of its guard. Anything less, and the crash hits the whole party.
 */
export const rampage: Behaviour<"rampage"> = {
  moves: true,
  announce(attempt) {
    const { raid, attacker, attack } = attempt;
    const { x, z, width, targetSeat } = attacker;
    ensurePillar(raid, attack.tier);
    const windupTicks = Math.max(1, attack.windupTicks - LOCKED_TICKS);
    const lane = { shape: Shape.Lane, x, z, width: width + raid.rules.fighter.width };
    warn({ ...attempt, attack: { ...attack, windupTicks } }, { ...lane, threat: Threat.Lure, follows: targetSeat + 1 });
  },
  follow: aimLane,
  strike(raid, { threat, x, z, facing, length, width }, attack) {
    if (threat !== Threat.Lure) return;
    const windupTicks = raid.boss.stateEndTick - raid.tick;
    const attempt = { raid, attacker: raid.boss, attack: { ...attack, windupTicks }, target: raid.boss };
    const lane = { shape: Shape.Lane, threat: Threat.Charge, x, z, facing, length, width };
    warn(attempt, lane, Math.ceil(length / attack.speed) + 1);
  },
  touch(raid, warning, fighter, tick, attack) {
    if (warning.threat === Threat.Charge) runOver(raid, warning, fighter, tick, attack);
  },
  crash(raid, tile, isDazed, attack) {
    if (!isDazed) {
      raid.events.push({ kind: "partyHit", tile });
      punish(raid, raid.fighters, attack, DefeatCause.Signature);
      return;
    }
    stripGuard(raid, attack.guardShare, tile);
  },
};
