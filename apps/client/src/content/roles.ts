import { type FighterView, ROLES, type Role } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import { BULWARK_SIGN, MENDER_SIGN, SAPPER_SIGN, WEAVER_SIGN } from "../art/signs.ts";
import { t } from "../language/text.ts";
import type { Effect } from "../sound/effects.ts";

export interface RoleContent {
  name: string;
  /** What the role's gift does, in one short line for the lobby. */
  blurb: string;
  /** The sign and the sound of its gift at work. */
  sign: Art;
  sound: Effect;
}

export const ROLE_CONTENT: Record<Role, RoleContent> = {
  bulwark: {
    name: t("Bulwark"),
    blurb: t("Takes less harm, as do friends close by."),
    sign: BULWARK_SIGN,
    sound: "shield",
  },
  sapper: { name: t("Sapper"), blurb: t("Lobs stronger bombs."), sign: SAPPER_SIGN, sound: "strengthen" },
  weaver: {
    name: t("Weaver"),
    blurb: t("Strips the guard with a match of any colour."),
    sign: WEAVER_SIGN,
    sound: "weave",
  },
  mender: { name: t("Mender"), blurb: t("Heals the party as each calm begins."), sign: MENDER_SIGN, sound: "mend" },
};

/** Nothing for a fighter with no role, or with one that only a newer server knows. */
export function roleOf({ role }: Pick<FighterView, "role">): Role | undefined {
  return ROLES[role];
}
