import { type BossData, type MinionData, SIGNATURE, SOAK, SPREAD, STACK, WAVE } from "./common.ts";
export const brood: BossData = {
  name: "The Brood Mother",
  blurb: "Bomb her eggs and cut them open before they hatch. Her spiderlings steal your bombs to feed her.",
  look: "brood",
  heart: 37,
  health: 620,
  enrageTicks: 4800,
  width: 2.4,
  height: 2.3,
  speed: 0.07,
  arena: {
    look: "hollow",
    tumors: [
      { x: 0.12, z: 0.5, tier: 7 },
      { x: 0.88, z: 0.5, tier: 6 },
    ],
    decorations: [
      { kind: "glow_item_frame", x: 0.03, z: 0.04 },
      { kind: "painting", x: 0.97, z: 0.04 },
      { kind: "interaction", x: 0.03, z: 0.96 },
    ],
  },
  phases: [
    {
      heartShare: 1,
      resistancePercent: 0,
      sowTiers: [1, 2],
      adds: ["fangs", "venom", "hatch", "eggs", "clutch", "pounce", "shriek"],
    },
    { heartShare: 0.66, resistancePercent: 25, sowTiers: [1, 2, 3], adds: ["barbs", "spittle", "silk"], restTicks: 12 },
    { heartShare: 0.33, resistancePercent: 50, sowTiers: [2, 3, 3, 5], adds: ["skitter"], restTicks: 8 },
  ],
  attacks: {
    fangs: { pattern: "sweep", range: 1.6, size: 3.3, arcDegrees: 120, windupTicks: 22, weight: 3, damage: 33 },
    venom: { pattern: "slam", at: "everyone", size: 1.2, windupTicks: 26, cooldownTicks: 120, weight: 2, damage: 35 },
    hatch: { pattern: "summon", minion: "spider", countPerTeammate: 0.7, cooldownTicks: 340, weight: 6 },
    eggs: { pattern: "sow", count: 1, countPerTeammate: 0.7, windupTicks: 30, cooldownTicks: 300, weight: 6 },
    barbs: {
      pattern: "spikes",
      count: 3,
      arcDegrees: 50,
      size: 12,
      speed: 1.7,
      height: 0.92,
      cooldownTicks: 140,
      weight: 3,
      damage: 21,
    },
    skitter: { pattern: "slam", at: "self", range: 2, size: 3.4, jumpable: true, cooldownTicks: 120, weight: 3 },
    clutch: { ...SIGNATURE, pattern: "summon", minion: "egg", count: 1, countPerTeammate: 1, clustered: true },
    shriek: { ...WAVE, damage: 32 },
    pounce: { ...STACK, damage: 26 },
    spittle: SPREAD,
    silk: { ...SOAK, from: "hard" },
  },
};

export const spider: MinionData = {
  name: "Spiderling",
  look: "spider",
  speed: 0.17,
  stealsBombs: true,
  robsSatchels: true,
  feedsBoss: true,
  health: 80,
  attack: { pattern: "slam", range: 0.7, size: 1.7, windupTicks: 16, cooldownTicks: 40, damage: 22, knockback: 0.2 },
};

export const egg: MinionData = {
  name: "Brood Egg",
  look: "egg",
  height: 0.9,
  speed: 0,
  health: 2,
  shards: { max: 0 },
  toughness: { max: 0 },
  hatchTicks: 440,
  hatchesInto: "spider",
  hatchHeal: 1.5,
};
