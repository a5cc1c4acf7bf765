import { FOUNDRY } from "./foundry.ts";
import { GARDEN } from "./garden.ts";
import { HOLLOW } from "./hollow.ts";
import type { Scenery } from "./scenery.ts";
import { YARD } from "./yard.ts";

/** By an arena's `look`. */
export const SCENERY: Readonly<Record<string, Scenery>> = {
  garden: GARDEN,
  foundry: FOUNDRY,
  hollow: HOLLOW,
  yard: YARD,
};
