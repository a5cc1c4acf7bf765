import { overlay } from "../rules/overlay.ts";
import type { Rules } from "../rules/rules.ts";
import type { FighterView } from "../state/view.ts";

/** Far more than one raid needs. Many raids share their rules, and so one cache, which is emptied when it is full. */
const MAX_CACHED = 1024;
const caches = new WeakMap<Rules, Map<string, Rules>>();

/** The raid's rules with the changes of each of a fighter's relics. Cheap enough for every frame. */
export function fighterRules(rules: Rules, { relics }: Pick<FighterView, "relics">): Rules {
  if (relics.length === 0) return rules;
  let cache = caches.get(rules);
  if (!cache || cache.size >= MAX_CACHED) {
    cache = new Map();
    caches.set(rules, cache);
  }
  const key = String(relics);
  let own = cache.get(key);
  if (!own) {
    const catalogue = Object.values(rules.relics);
    own = relics.reduce((changed, index) => overlay(changed, catalogue[index]?.changes) as Rules, rules);
    cache.set(key, own);
  }
  return own;
}
