import type { z } from "zod";
import type { minionSchema } from "../rules/enemy-rules.ts";

export const MINIONS: Record<string, z.input<typeof minionSchema>> = {
  spider: {
    name: "Spiderling",
    look: "spider",
    speed: 0.13,
    stealsBombs: true,
    health: 36,
    attack: { pattern: "slam", range: 0.7, size: 0.7, windupTicks: 16, cooldownTicks: 40, damage: 15, knockback: 0.2 },
  },
  thornling: {
    name: "Thornling",
    look: "thornling",
    width: 0.7,
    height: 1.2,
    speed: 0.07,
    keepAway: 4,
    health: 30,
    attack: { pattern: "spikes", range: 7, size: 9, speed: 1.6, windupTicks: 22, cooldownTicks: 110, damage: 14 },
  },
  whelp: {
    name: "Slag Whelp",
    look: "whelp",
    height: 0.9,
    speed: 0.15,
    health: 30,
    shards: { max: 4 },
    toughness: { max: 40 },
    attack: {
      pattern: "sweep",
      range: 0.8,
      size: 1.6,
      arcDegrees: 100,
      windupTicks: 16,
      cooldownTicks: 45,
      damage: 20,
    },
  },
};
