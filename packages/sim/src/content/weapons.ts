import type { FighterChanges } from "../rules/relic-rules.ts";
import { ItemKind } from "../state/view.ts";
import type { Hooks } from "./hooks.ts";

export interface WeaponDefinition {
  /** These three become its settings, under `rules.melee`. */
  description: string;
  attackSpeed: number;
  typeMultiplier: number;
  thrownAs: ItemKind;
  /** Rules that differ for whoever holds it. */
  changes?: FighterChanges;
  hooks?: Hooks;
}

const DEFINITIONS = {
  sword: { description: "The quick weapon.", attackSpeed: 1, typeMultiplier: 1, thrownAs: ItemKind.Sword },
  axe: { description: "The heavy weapon.", attackSpeed: 1.2, typeMultiplier: 1.1, thrownAs: ItemKind.Axe },
};

export type Weapon = keyof typeof DEFINITIONS;
export const WEAPON_DEFINITIONS: Record<Weapon, WeaponDefinition> = DEFINITIONS;
export const WEAPONS = Object.keys(DEFINITIONS) as readonly string[] as readonly [Weapon, ...Weapon[]];
