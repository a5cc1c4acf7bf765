import { type FighterView, ROLES, type Role, type Rules } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import { MEND_SIGN, MERGE_SIGN, SHIELD_SIGN, WEAVE_SIGN } from "../art/signs.ts";
import type { Effect } from "../sound/effects.ts";

export interface RoleContent {
  name: string;
  /** The ability's name, short enough for a button. */
  ability: string;
  /** What the ability does, in one short line for the lobby. */
  blurb: string;
  sign: Art;
  sound: Effect;
  /** How far the ability reaches, in blocks. */
  range?(rules: Rules): number;
}

export const ROLE_CONTENT: Record<Role, RoleContent> = {
  bulwark: {
    name: "Bulwark",
    ability: "Shield",
    blurb: "Draws the boss, and shields friends nearby.",
    sign: SHIELD_SIGN,
    sound: "shield",
    range: ({ roles }) => roles.bulwark.range,
  },
  sapper: {
    name: "Sapper",
    ability: "Merge",
    blurb: "Merges two pocketed bombs into a stronger one.",
    sign: MERGE_SIGN,
    sound: "merge",
  },
  weaver: {
    name: "Weaver",
    ability: "Weave",
    blurb: "Gets an extra swap that needs no match.",
    sign: WEAVE_SIGN,
    sound: "weave",
  },
  mender: {
    name: "Mender",
    ability: "Mend",
    blurb: "Heals friends nearby, and raises a fallen one.",
    sign: MEND_SIGN,
    sound: "mend",
    range: ({ roles }) => roles.mender.range,
  },
};

/** Nothing for a fighter with no role, or with one that only a newer server knows. */
export function roleOf({ role }: Pick<FighterView, "role">): Role | undefined {
  return ROLES[role];
}
