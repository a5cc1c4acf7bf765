import { HOODED, HORNED, type Outfit, PLUMED, WINGED } from "../art/fighters.ts";

const SEAT_FIGURES = [PLUMED, HORNED, WINGED, HOODED];

/** What decides how a fighter looks. A `FighterView` is one. */
export interface Wearer {
  seat: number;
}

/** What a fighter wears: a figure, in the colour and with the emblem of its seat. */
export function outfitOf({ seat }: Wearer): Outfit {
  return SEAT_FIGURES[seat][seat];
}
