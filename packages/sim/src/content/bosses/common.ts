import type { z } from "zod";
import type { bossSchema, minionSchema } from "../../rules/enemy-rules.ts";

export type BossData = z.input<typeof bossSchema>;
export type MinionData = z.input<typeof minionSchema>;
type AttackData = NonNullable<BossData["attacks"]>[string];

/** The three marks look and act alike whichever boss lays them. */
const MARK = { from: "normal", windupTicks: 60, recoverTicks: 4, cooldownTicks: 300, weight: 4 } as const;
export const STACK: AttackData = { ...MARK, pattern: "stack", size: 1.6, damage: 14 };
export const SPREAD: AttackData = { ...MARK, pattern: "spread", size: 2.2, windupTicks: 44, damage: 34 };
export const SOAK: AttackData = { ...MARK, pattern: "soak", size: 1, damage: 30 };
/** A ring that crosses the whole arena, so that only a leap avoids it. Every boss has one from the start. */
export const WAVE: AttackData = {
  pattern: "wave",
  size: 9,
  width: 0.5,
  speed: 0.3,
  cooldownTicks: 160,
  weight: 4,
  damage: 27,
};
/** A signature takes all of a boss's form, which its bar shows filling. */
export const SIGNATURE = { from: "normal", form: 10 } as const;
