import type { MinionLook } from "@matchblade/sim";
import {
  EGG_PUPPET,
  GLASSLING_PUPPET,
  HOMUNCULUS_PUPPET,
  type MinionPuppet,
  SPIDER_PUPPET,
  THORNLING_PUPPET,
  WHELP_PUPPET,
} from "../art/minions.ts";
import { type Appearance, lookOf, styledMinion } from "./appearance.ts";
import { entryOf } from "./lookup.ts";

const MINION_PUPPETS: Record<MinionLook, MinionPuppet> = {
  spider: SPIDER_PUPPET,
  thornling: THORNLING_PUPPET,
  whelp: WHELP_PUPPET,
  egg: EGG_PUPPET,
  homunculus: HOMUNCULUS_PUPPET,
  glassling: GLASSLING_PUPPET,
};

/** An unknown look shows a spider. */
export function minionPuppet(appearance: Appearance): MinionPuppet {
  return styledMinion(entryOf(MINION_PUPPETS, lookOf(appearance)) ?? SPIDER_PUPPET, appearance);
}
