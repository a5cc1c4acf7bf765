import { WEAPONS, type Weapon } from "@matchblade/sim";
import { AXE, SWORD } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { t } from "../language/text.ts";
import type { Effect } from "../sound/effects.ts";
import { entryOf } from "./lookup.ts";

interface WeaponContent {
  name: string;
  /** What the codex says of a role that wields it. */
  roleLine: string;
  /** The weapon as it is held. Its thrown form is in `items.ts`. */
  picture: Art;
  /** The middle of its icon in art units, once the picture is turned to point up and to the right. */
  iconMiddle: { x: number; y: number };
  swingSound: Effect;
}

const WEAPON_CONTENT: Record<Weapon, WeaponContent> = {
  sword: {
    name: t("Sword"),
    roleLine: t("Its weapon is the sword, and its gift needs no button."),
    picture: SWORD,
    iconMiddle: { x: 24, y: -24 },
    swingSound: "swing",
  },
  axe: {
    name: t("Axe"),
    roleLine: t("Its weapon is the axe, and its gift needs no button."),
    picture: AXE,
    iconMiddle: { x: 32, y: -22 },
    swingSound: "swing",
  },
};

/** An unknown weapon shows as the first one. */
export function weaponContent(weapon: Weapon): WeaponContent {
  return entryOf(WEAPON_CONTENT, weapon) ?? WEAPON_CONTENT[WEAPONS[0]];
}
