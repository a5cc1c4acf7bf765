import type { FighterBody } from "@matchblade/sim";

/** For the SDK's reconciler. The wire carries each of these exactly, so `moveFighter` agrees on both ends. */
export const BODY_FIELDS = [
  "x",
  "y",
  "z",
  "vy",
  "pushX",
  "pushZ",
  "dashSteps",
  "form",
  "pinned",
  "downed",
] as const satisfies readonly (keyof FighterBody)[];
