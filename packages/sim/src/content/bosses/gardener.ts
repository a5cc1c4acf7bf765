import { tileAt, tileMiddle } from "../../board/tiles.ts";
import { healHeart } from "../../bombs/heart.ts";
import { warn } from "../../bosses/attacks.ts";
import { heartScale } from "../../combat/party.ts";
import { Shape, Threat } from "../../state/codes.ts";
import type { Behaviour } from "../../state/state.ts";
import { setTumor } from "../../tumors/layers.ts";
import { type BossData, type MinionData, SIGNATURE, SOAK, SPREAD, STACK, WAVE } from "./common.ts";
export const gardener: BossData = {
  name: "The Gardener",
  blurb: "Its tumors grow, and the ripe ones heal it. Keep the beds weeded.",
  look: "gardener",
  heart: 40,
  health: 620,
  enrageTicks: 4800,
  arena: {
    look: "garden",
    tumors: [
      { x: 0.2, z: 0.25, tier: 2 },
      { x: 0.8, z: 0.25, tier: 2 },
    ],
    decorations: [
      { kind: "armor_stand", x: 0.03, z: 0.04 },
      { kind: "item_display", x: 0.97, z: 0.04 },
      { kind: "text_display", x: 0.03, z: 0.96 },
    ],
  },
  phases: [
    {
      heartShare: 1,
      resistancePercent: 0,
      sowTiers: [1, 1, 2],
      adds: ["scythe", "roots", "sow", "ripple", "bloom", "seedpods", "felling"],
    },
    {
      heartShare: 0.66,
      resistancePercent: 25,
      sowTiers: [1, 2, 2, 3],
      adds: ["thornlings", "pollen"],
      restTicks: 12,
    },
    { heartShare: 0.33, resistancePercent: 50, sowTiers: [2, 2, 3, 3, 4], adds: ["burst"], restTicks: 8 },
  ],
  attacks: {
    scythe: { pattern: "sweep", range: 1.8, size: 3.2, arcDegrees: 150, windupTicks: 24, weight: 3, damage: 36 },
    roots: { pattern: "slam", at: "everyone", size: 1.1, windupTicks: 26, cooldownTicks: 100, weight: 2, damage: 35 },
    sow: { pattern: "sow", count: 1, countPerTeammate: 0.4, windupTicks: 30, cooldownTicks: 220, weight: 6 },
    burst: { pattern: "burst", size: 2.4, windupTicks: 26, cooldownTicks: 160, weight: 2, damage: 39 },
    thornlings: { pattern: "summon", minion: "thornling", countPerTeammate: 0.7, cooldownTicks: 500, weight: 6 },
    ripple: { ...WAVE, damage: 34 },
    bloom: { ...SIGNATURE, pattern: "grow", windupTicks: 40, tier: 4, heal: 0.4 },
    seedpods: { ...SOAK, damage: 35 },
    felling: { ...STACK, damage: 27 },
    pollen: { ...SPREAD, from: "hard" },
  },
};

export const thornling: MinionData = {
  name: "Thornling",
  look: "thornling",
  width: 0.7,
  height: 1.2,
  speed: 0.07,
  keepAway: 4,
  health: 110,
  attack: {
    pattern: "spikes",
    count: 3,
    arcDegrees: 30,
    range: 7,
    size: 9,
    speed: 1.6,
    windupTicks: 22,
    cooldownTicks: 60,
    damage: 20,
  },
};

/** Every tumor gains a layer. Each that was already of `tier` or above heals the heart. */
export const grow: Behaviour<"grow"> = {
  announce(attempt) {
    const { board } = attempt.raid;
    for (const [tile, tier] of board.tiers.entries()) {
      if (tier > 0) warn(attempt, { shape: Shape.Tile, threat: Threat.Grow, ...tileMiddle(board, tile) });
    }
  },
  strike(raid, { x, z }, attack) {
    const { board, rules } = raid;
    const tile = tileAt(board, x, z);
    const before = board.tiers[tile];
    if (before === 0) return;
    const tier = Math.min(before + 1, rules.tumors.tiers.length);
    setTumor(board, tile, tier, rules);
    raid.events.push({ kind: "tumorGrew", tile, tier });
    if (before >= attack.tier) healHeart(raid, tile, Math.ceil(attack.heal * heartScale(raid)));
  },
};
