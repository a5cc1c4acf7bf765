import type { Raid, RaidView } from "@matchblade/sim";

/** A copy of the state, which holds all that a player can see. */
export function snapshot({
  rules: _rules,
  roster: _roster,
  ownRules: _ownRules,
  hooks: _hooks,
  ...state
}: Raid): RaidView {
  return structuredClone(state);
}
