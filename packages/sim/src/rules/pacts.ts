import { overlay } from "./overlay.ts";
import type { Rules } from "./rules.ts";

export function heatOf(rules: Rules, pactIds: readonly string[]): number {
  return pactIds.reduce((heat, id) => heat + (Object.hasOwn(rules.pacts, id) ? rules.pacts[id].heat : 0), 0);
}

/**
 * The rules with some pacts' changes laid over them, in the catalogue's order. Laying them over again changes nothing,
 * so a raid's own rules can create that raid again.
 */
export function underPacts(rules: Rules, pactIds: readonly string[]): Rules {
  return Object.entries(rules.pacts).reduce(
    (changed, [id, { changes }]) => (pactIds.includes(id) ? (overlay(changed, changes) as Rules) : changed),
    rules,
  );
}
