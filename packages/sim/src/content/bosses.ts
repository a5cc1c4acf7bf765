import type { z } from "zod";
import type { bossSchema } from "../rules/enemy-rules.ts";

type BossData = z.input<typeof bossSchema>;

type AttackData = NonNullable<BossData["attacks"]>[string];

/** The three marks look and act alike whichever boss lays them. */
const MARK = { from: "normal", windupTicks: 60, recoverTicks: 4, cooldownTicks: 300, weight: 4 } as const;
const STACK: AttackData = { ...MARK, pattern: "stack", size: 1.6, damage: 14 };
const SPREAD: AttackData = { ...MARK, pattern: "spread", size: 2.2, windupTicks: 44, damage: 34 };
const SOAK: AttackData = { ...MARK, pattern: "soak", size: 1, damage: 30 };
/** A signature takes all of a boss's form, which its bar shows filling. */
const SIGNATURE = { from: "normal", form: 10 } as const;

const gardener: BossData = {
  name: "The Gardener",
  blurb: "Its tumors grow, and the ripe ones heal it. Keep the beds weeded.",
  look: "gardener",
  heart: 60,
  health: 1100,
  enrageTicks: 8400,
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
      adds: ["scythe", "roots", "sow", "burst", "bloom", "seedpods", "felling"],
    },
    {
      heartShare: 0.66,
      resistancePercent: 25,
      sowTiers: [1, 2, 2, 3],
      adds: ["thornlings", "pollen"],
      restTicks: 12,
    },
    { heartShare: 0.33, resistancePercent: 50, sowTiers: [2, 2, 3, 3, 4], adds: ["ripple"], restTicks: 8 },
  ],
  attacks: {
    scythe: { pattern: "sweep", range: 1.8, size: 3.2, arcDegrees: 150, windupTicks: 20, weight: 3, damage: 36 },
    roots: { pattern: "slam", at: "everyone", size: 1.1, windupTicks: 22, cooldownTicks: 100, weight: 2 },
    sow: { pattern: "sow", count: 1, countPerTeammate: 0.4, windupTicks: 30, cooldownTicks: 220, weight: 6 },
    burst: { pattern: "burst", size: 2.4, windupTicks: 26, cooldownTicks: 160, weight: 2, damage: 39 },
    thornlings: { pattern: "summon", minion: "thornling", countPerTeammate: 0.7, cooldownTicks: 500, weight: 6 },
    ripple: { pattern: "wave", size: 9, width: 0.5, speed: 0.3, cooldownTicks: 160, weight: 3, damage: 27 },
    bloom: { ...SIGNATURE, pattern: "grow", windupTicks: 40, tier: 4, heal: 0.25 },
    seedpods: SOAK,
    felling: { ...STACK, damage: 17 },
    pollen: { ...SPREAD, from: "hard" },
  },
};

const charger: BossData = {
  name: "Ironhorn",
  blurb: "Charges down the board. When it marks you, lead it into a pillar.",
  look: "charger",
  width: 1.9,
  height: 2.5,
  speed: 0.1,
  heart: 52,
  health: 1200,
  enrageTicks: 8400,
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
    gore: { pattern: "sweep", range: 1.6, size: 3, arcDegrees: 110, windupTicks: 18, weight: 3, damage: 32 },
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
    stomp: { pattern: "wave", size: 6, width: 0.5, speed: 0.3, cooldownTicks: 140, weight: 2, damage: 27 },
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
      damage: 30,
    },
    rampage: { ...SIGNATURE, pattern: "rampage", windupTicks: 104, speed: 0.7, tier: 3, damage: 42, knockback: 0.8 },
    vents: SOAK,
    cinders: { ...SPREAD, from: "hard" },
    anvil: STACK,
  },
};

const brood: BossData = {
  name: "The Brood Mother",
  blurb: "Bomb her eggs and cut them open before they hatch. Her spiderlings steal your bombs to feed her.",
  look: "brood",
  heart: 60,
  health: 1100,
  enrageTicks: 8400,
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
      adds: ["fangs", "venom", "hatch", "eggs", "clutch", "pounce"],
    },
    { heartShare: 0.66, resistancePercent: 25, sowTiers: [1, 2, 3], adds: ["barbs", "spittle", "silk"], restTicks: 12 },
    { heartShare: 0.33, resistancePercent: 50, sowTiers: [2, 3, 3, 5], adds: ["skitter"], restTicks: 8 },
  ],
  attacks: {
    fangs: { pattern: "sweep", range: 1.6, size: 3.3, arcDegrees: 120, windupTicks: 18, weight: 3, damage: 33 },
    venom: { pattern: "slam", at: "everyone", size: 1.2, windupTicks: 22, cooldownTicks: 120, weight: 2, damage: 38 },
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
      damage: 18,
    },
    skitter: { pattern: "slam", at: "self", range: 2, size: 3.4, jumpable: true, cooldownTicks: 120, weight: 3 },
    clutch: { ...SIGNATURE, pattern: "summon", minion: "egg", count: 2, countPerTeammate: 0.4, clustered: true },
    pounce: { ...STACK, damage: 17 },
    spittle: SPREAD,
    silk: { ...SOAK, from: "hard" },
  },
};

const alchemist: BossData = {
  name: "The Alchemist",
  blurb: "Draws sigils on the gems. Make a match inside each one before it closes.",
  look: "alchemist",
  width: 1.7,
  heart: 67,
  health: 1100,
  enrageTicks: 8400,
  arena: {
    look: "laboratory",
    tumors: [
      { x: 0.12, z: 0.3, tier: 3 },
      { x: 0.88, z: 0.3, tier: 3 },
    ],
    decorations: [
      { kind: "item_display", x: 0.03, z: 0.04 },
      { kind: "glow_item_frame", x: 0.97, z: 0.04 },
      { kind: "text_display", x: 0.97, z: 0.96 },
    ],
  },
  phases: [
    {
      heartShare: 1,
      resistancePercent: 0,
      sowTiers: [1, 2],
      adds: ["ladle", "flasks", "dross", "transmute", "crucible"],
    },
    {
      heartShare: 0.66,
      resistancePercent: 25,
      sowTiers: [2, 2, 3],
      adds: ["decant", "fumes", "retorts", "vitriol"],
      restTicks: 12,
    },
    {
      heartShare: 0.33,
      resistancePercent: 50,
      sowTiers: [2, 3, 3, 5],
      adds: ["quicksilver", "backfire"],
      restTicks: 8,
    },
  ],
  attacks: {
    ladle: { pattern: "sweep", range: 1.8, size: 3.1, arcDegrees: 130, windupTicks: 19, weight: 3, damage: 41 },
    flasks: { pattern: "slam", at: "everyone", size: 1.2, windupTicks: 22, cooldownTicks: 110, weight: 2, damage: 40 },
    dross: { pattern: "sow", count: 1, countPerTeammate: 0.7, windupTicks: 30, cooldownTicks: 260, weight: 6 },
    decant: { pattern: "summon", minion: "homunculus", countPerTeammate: 0.7, cooldownTicks: 500, weight: 6 },
    quicksilver: { pattern: "wave", size: 9, width: 0.5, speed: 0.3, cooldownTicks: 160, weight: 3, damage: 27 },
    backfire: { pattern: "burst", size: 2.4, windupTicks: 26, cooldownTicks: 160, weight: 2, damage: 39 },
    vitriol: { pattern: "cross", from: "hard", at: "everyone", width: 1.1, cooldownTicks: 120, weight: 4, damage: 38 },
    transmute: {
      ...SIGNATURE,
      pattern: "sigil",
      size: 1.5,
      lastTicks: 230,
      countPerTeammate: 0.7,
      heal: 3,
      bomb: 1,
      damage: 38,
    },
    crucible: STACK,
    fumes: { ...SPREAD, from: "hard", size: 2.5, damage: 40 },
    retorts: { ...SOAK, damage: 26 },
  },
};

const mirror: BossData = {
  name: "The Mirror Knight",
  blurb: "Its mirror sends your blows back. While one of you holds its gaze, strike from behind.",
  look: "mirror",
  width: 1.7,
  speed: 0.09,
  heart: 62,
  health: 1200,
  enrageTicks: 8400,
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
      adds: ["rapier", "glints", "panes", "riposte", "verdict"],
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
    glints: { pattern: "slam", at: "everyone", size: 1.1, windupTicks: 22, cooldownTicks: 100, weight: 2, damage: 31 },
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
      speed: 1.7,
      height: 0.92,
      damage: 30,
    },
    verdict: STACK,
    spotlights: { ...SOAK, damage: 27 },
    glare: { ...SPREAD, from: "hard" },
  },
};

const practice: BossData = {
  name: "Straw Warden",
  blurb: "A training dummy with a small heart and a soft slap.",
  look: "dummy",
  practice: true,
  width: 1.4,
  height: 2.4,
  speed: 0,
  heart: 6,
  health: 160,
  toughness: { max: 20, regenAmount: 0.5 },
  enrageTicks: 36_000,
  arena: {
    look: "yard",
    decorations: [
      { kind: "armor_stand", x: 0.03, z: 0.04 },
      { kind: "text_display", x: 0.97, z: 0.04 },
    ],
  },
  phases: [{ adds: ["slap"], restTicks: 100 }],
  attacks: {
    slap: { pattern: "sweep", range: 1.5, size: 2.6, windupTicks: 40, damage: 9, knockback: 0.3 },
    ripple: { pattern: "wave", size: 14, width: 0.5, speed: 0.2, windupTicks: 40, damage: 9, knockback: 0.2 },
  },
};

export const BOSSES: Record<string, BossData> = { gardener, charger, brood, alchemist, mirror, practice };
