import { ROLE_DEFINITIONS } from "../content/roles.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import { roundCenti } from "../math/numbers.ts";
import { ROLES } from "../rules/kit.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fighter } from "../state/entities.ts";
import type { Refusal } from "../state/events.ts";
import { refuse } from "../state/refuse.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import type { FighterView, RaidView } from "../state/view.ts";
import { fighterRules } from "./loadout.ts";

/** Why a fighter cannot use its ability now. `rules` are the raid's. */
export function abilityRefusal(view: RaidView, fighter: FighterView, rules: Rules): Refusal | undefined {
  const own = fighterRules(rules, fighter);
  if (fighter.form < own.roles.form) return "abilityNoForm";
  if (fighter.soulfire < own.roles.soulfire) return "abilityNoSoulfire";
  return ROLE_DEFINITIONS[ROLES[fighter.role]]?.refusal?.(view, fighter, own);
}

export function useAbility(raid: Raid, fighter: Fighter): void {
  const rules = rulesOf(raid, fighter.id);
  const refusal = abilityRefusal(raid, fighter, raid.rules);
  if (refusal) {
    refuse(raid, fighter, refusal);
    return;
  }
  fighter.form = roundCenti(fighter.form - rules.roles.form);
  fighter.soulfire = roundCenti(fighter.soulfire - rules.roles.soulfire);
  raid.events.push({ kind: "abilityUsed", by: fighter.id, role: fighter.role });
  for (const friend of raid.fighters) {
    if (friend.downed || friend.role === fighter.role) continue;
    const { form, soulfire } = rulesOf(raid, friend.id).fighter;
    friend.form = Math.min(form.max, roundCenti(friend.form + rules.roles.sharedForm));
    friend.soulfire = Math.min(soulfire.max, roundCenti(friend.soulfire + rules.roles.sharedSoulfire));
  }
  ROLE_DEFINITIONS[ROLES[fighter.role]].use(raid, fighter, rules);
  trigger(raid, fighter.id, "onAbility", fighter);
}
