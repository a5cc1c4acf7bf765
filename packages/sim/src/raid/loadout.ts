import { ROLE_DEFINITIONS, ROLES } from "../content/roles.ts";
import { WEAPON_DEFINITIONS, WEAPONS } from "../content/weapons.ts";
import { overlay } from "../rules/overlay.ts";
import type { Rules } from "../rules/rules.ts";
import type { FighterView } from "../state/view.ts";

type Loadout = Pick<FighterView, "weapon" | "role" | "relics">;

/** Far more than one raid needs. Many raids share their rules, and so one cache, which is emptied when it is full. */
const MAX_CACHED = 1024;
const caches = new WeakMap<Rules, Map<number | string, Rules>>();

function resolve(rules: Rules, { weapon, role, relics }: Loadout): Rules {
  const catalogue = Object.values(rules.relics);
  const parts = [
    WEAPON_DEFINITIONS[WEAPONS[weapon]],
    ROLE_DEFINITIONS[ROLES[role]],
    ...relics.map((index) => catalogue[index]),
  ];
  // A fighter may have no role, and a client that is older than its server may not know a weapon.
  return parts.reduce((own, part) => overlay(own, part?.changes) as Rules, rules);
}

/** The raid's rules with the changes of a fighter's weapon, then its role, then each relic. Cheap enough for every frame. */
export function fighterRules(rules: Rules, fighter: Loadout): Rules {
  let cache = caches.get(rules);
  if (!cache || cache.size >= MAX_CACHED) {
    cache = new Map();
    caches.set(rules, cache);
  }
  const kit = fighter.weapon * 256 + fighter.role;
  const key = fighter.relics.length === 0 ? kit : `${kit} ${fighter.relics}`;
  let own = cache.get(key);
  if (!own) {
    own = resolve(rules, fighter);
    cache.set(key, own);
  }
  return own;
}
