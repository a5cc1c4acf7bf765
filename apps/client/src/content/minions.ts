import type { MinionLook } from "@matchblade/sim";
import { EGG_PUPPET, type MinionPuppet, SPIDER_PUPPET, THORNLING_PUPPET, WHELP_PUPPET } from "../art/minions.ts";
import { entryOf } from "./lookup.ts";

const MINION_PUPPETS: Record<MinionLook, MinionPuppet> = {
  spider: SPIDER_PUPPET,
  thornling: THORNLING_PUPPET,
  whelp: WHELP_PUPPET,
  egg: EGG_PUPPET,
};

/** An unknown look shows a spider. */
export function minionPuppet(look: string): MinionPuppet {
  return entryOf(MINION_PUPPETS, look) ?? SPIDER_PUPPET;
}
