import { ROLES, type Role } from "@matchblade/sim";
import { HOODED, HORNED, type Outfit, PLUMED, WINGED } from "../art/fighters.ts";

/** A figure has an outfit for each seat, in that seat's colour and with its emblem. */
const ROLE_FIGURES: Record<Role, readonly Outfit[]> = {
  bulwark: PLUMED,
  sapper: HORNED,
  weaver: HOODED,
  mender: WINGED,
};
/** For fighters with no role, as under the classic rules. */
const SEAT_FIGURES = [PLUMED, HORNED, WINGED, HOODED];

/** What decides how a fighter looks. A `FighterView` is one. */
export interface Wearer {
  seat: number;
  /** An index into `ROLES`. */
  role?: number;
}

/** For the lobby and the records, which give a role by its name. */
export function wearerOf(seat: number, role: string | undefined): Wearer {
  return { seat, role: ROLES.indexOf(role as Role) };
}

export function outfitOf({ seat, role = -1 }: Wearer): Outfit {
  return (ROLE_FIGURES[ROLES[role]] ?? SEAT_FIGURES[seat])[seat];
}
