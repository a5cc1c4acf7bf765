import { WEAPONS, type Weapon } from "@matchblade/sim";
import { AXE, SWORD } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import type { Effect } from "../sound/effects.ts";
import { entryOf } from "./lookup.ts";

interface WeaponContent {
  name: string;
  /** The weapon as it is held. Its thrown form is in `items.ts`. */
  picture: Art;
  /** The middle of its icon in art units, once the picture is turned to point up and to the right. */
  iconMiddle: { x: number; y: number };
  swingSound: Effect;
}

const WEAPON_CONTENT: Record<Weapon, WeaponContent> = {
  sword: { name: "Sword", picture: SWORD, iconMiddle: { x: 24, y: -24 }, swingSound: "swing" },
  axe: { name: "Axe", picture: AXE, iconMiddle: { x: 32, y: -22 }, swingSound: "swing" },
};

/** An unknown weapon shows as the first one. */
export function weaponContent(weapon: Weapon): WeaponContent {
  return entryOf(WEAPON_CONTENT, weapon) ?? WEAPON_CONTENT[WEAPONS[0]];
}
