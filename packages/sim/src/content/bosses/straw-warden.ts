import type { BossData } from "./common.ts";
export const practice: BossData = {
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
