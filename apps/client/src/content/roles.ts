import { type FighterView, ROLES, type Role } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import { MEND_SIGN, MERGE_SIGN, SHIELD_SIGN, WEAVE_SIGN } from "../art/signs.ts";
import type { Effect } from "../sound/effects.ts";

export interface RoleContent {
  name: string;
  /** The ability's name, short enough for a button. */
  ability: string;
  sign: Art;
  sound: Effect;
}

export const ROLE_CONTENT: Record<Role, RoleContent> = {
  bulwark: { name: "Bulwark", ability: "Shield", sign: SHIELD_SIGN, sound: "shield" },
  sapper: { name: "Sapper", ability: "Merge", sign: MERGE_SIGN, sound: "merge" },
  weaver: { name: "Weaver", ability: "Weave", sign: WEAVE_SIGN, sound: "weave" },
  mender: { name: "Mender", ability: "Mend", sign: MEND_SIGN, sound: "mend" },
};

/** Nothing for a fighter with no role, or with one that only a newer server knows. */
export function roleOf({ role }: Pick<FighterView, "role">): Role | undefined {
  return ROLES[role];
}
