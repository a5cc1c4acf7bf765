import { BROOD } from "./brood.ts";
import { CHARGER } from "./charger.ts";
import { DUMMY } from "./dummy.ts";
import { GARDENER } from "./gardener.ts";
import type { BossPuppet } from "./puppet.ts";

/** By a boss's `look`. */
export const BOSS_PUPPETS: Readonly<Record<string, BossPuppet>> = {
  gardener: GARDENER,
  charger: CHARGER,
  brood: BROOD,
  dummy: DUMMY,
};
