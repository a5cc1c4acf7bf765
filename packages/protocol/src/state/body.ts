import { FIELDS, type FighterBody } from "@matchblade/sim";

/** The fields of a fighter that a client predicts. The wire carries each exactly, so `moveFighter` agrees on both ends. */
export const BODY_FIELDS = Object.entries(FIELDS.fighters)
  .filter(([, field]) => field.predicted)
  .map(([name]) => name) as readonly (keyof FighterBody)[];
