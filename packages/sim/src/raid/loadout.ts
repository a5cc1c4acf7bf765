import type { Hooks } from "../content/hooks.ts";
import { RELIC_DEFINITIONS } from "../content/relics.ts";
import { ROLE_DEFINITIONS, ROLES } from "../content/roles.ts";
import { WEAPON_DEFINITIONS, WEAPONS } from "../content/weapons.ts";
import { overlay } from "../rules/overlay.ts";
import type { Rules } from "../rules/rules.ts";
import type { Loadout } from "../state/state.ts";
import type { FighterView } from "../state/view.ts";

type Equipped = Pick<FighterView, "weapon" | "role" | "relics">;

/** Far more than one raid needs. Many raids share their rules, and so one cache, which is emptied when it is full. */
const MAX_CACHED = 1024;
const caches = new WeakMap<Rules, Map<number | string, Loadout>>();

function resolve(rules: Rules, { weapon, role, relics }: Equipped): Loadout {
  const relicIds = Object.keys(rules.relics);
  // A client may be older than its server, and so not know a weapon or a role.
  const held = WEAPON_DEFINITIONS[WEAPONS[weapon] ?? WEAPONS[0]];
  const parts: { changes?: object; hooks?: Hooks }[] = [
    held,
    ROLE_DEFINITIONS[ROLES[role]] ?? {},
    ...relics.map((index) => ({ ...RELIC_DEFINITIONS[relicIds[index]], ...rules.relics[relicIds[index]] })),
  ];
  return {
    rules: parts.reduce((own, { changes }) => overlay(own, changes) as Rules, rules),
    weapon: held,
    hooks: parts.flatMap(({ hooks }) => hooks ?? []),
  };
}

/** The raid's rules with the changes of a fighter's weapon, then its role, then each relic; and their hooks. */
export function loadoutOf(rules: Rules, fighter: Equipped): Loadout {
  let cache = caches.get(rules);
  if (!cache || cache.size >= MAX_CACHED) {
    cache = new Map();
    caches.set(rules, cache);
  }
  const kit = fighter.weapon * 256 + fighter.role;
  const key = fighter.relics.length === 0 ? kit : `${kit} ${fighter.relics}`;
  let loadout = cache.get(key);
  if (!loadout) {
    loadout = resolve(rules, fighter);
    cache.set(key, loadout);
  }
  return loadout;
}

/** A fighter's own rules, from what a player can see of it. Cheap enough to call every frame. */
export function fighterRules(rules: Rules, fighter: Equipped): Rules {
  return loadoutOf(rules, fighter).rules;
}
