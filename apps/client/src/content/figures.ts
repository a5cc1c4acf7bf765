import { ROLES, type Role } from "@matchblade/sim";
import { dyedParts, HOODED, HORNED, type Outfit, PLUMED, WINGED } from "../art/fighters.ts";
import { customArt } from "./appearance.ts";
import { COLOUR_CONTENT } from "./colours.ts";
import { entryOf } from "./lookup.ts";

/** A figure has an outfit for each seat, in that seat's colour and with its emblem. */
const ROLE_FIGURES: Record<Role, readonly Outfit[]> = {
  bulwark: PLUMED,
  sapper: HORNED,
  weaver: HOODED,
  mender: WINGED,
};
/** For the fighters of a replay who had no role. */
const SEAT_FIGURES = [PLUMED, HORNED, WINGED, HOODED];

/** What decides how a fighter looks. A `FighterView` is one. */
export interface Wearer {
  seat: number;
  /** An index into `ROLES`. */
  role?: number;
  colour?: string;
}

/** For the lobby and the records, which give a role by its name. */
export function wearerOf(seat: number, role: string | undefined, colour?: string | null): Wearer {
  return { seat, role: ROLES.indexOf(role as Role), colour: colour ?? "" };
}

const dyed = new Map<Outfit, Record<string, Outfit>>();

/** `colour` is one that the player has earned. The parts that it changes are custom art, which an atlas must take in. */
export function outfitOf({ seat, role = -1 }: Wearer, colour = ""): Outfit {
  const stock = (ROLE_FIGURES[ROLES[role]] ?? SEAT_FIGURES[seat])[seat];
  const paint = entryOf(COLOUR_CONTENT, colour)?.paint;
  if (paint === undefined) return stock;
  const byColour = dyed.get(stock) ?? {};
  dyed.set(stock, byColour);
  byColour[colour] ??= {
    ...stock,
    ...Object.fromEntries(
      Object.entries(dyedParts(stock, seat, paint)).map(([part, layer]) => [
        part,
        customArt(layer, stock[part as "cape"]),
      ]),
    ),
  };
  return byColour[colour];
}
