import type { ArenaLook } from "@matchblade/sim";
import { FOUNDRY } from "../art/scenery/foundry.ts";
import { GALLERY } from "../art/scenery/gallery.ts";
import { GARDEN } from "../art/scenery/garden.ts";
import { HOLLOW } from "../art/scenery/hollow.ts";
import { LABORATORY } from "../art/scenery/laboratory.ts";
import type { Scenery } from "../art/scenery/scenery.ts";
import { YARD } from "../art/scenery/yard.ts";
import { entryOf } from "./lookup.ts";

const SCENERY: Record<ArenaLook, Scenery> = {
  garden: GARDEN,
  foundry: FOUNDRY,
  hollow: HOLLOW,
  yard: YARD,
  laboratory: LABORATORY,
  gallery: GALLERY,
};

/** An unknown look shows the practice yard. */
export function sceneryOf(look: string): Scenery {
  return entryOf(SCENERY, look) ?? YARD;
}
