import type { BossLook } from "@matchblade/sim";
import { ALCHEMIST } from "../art/bosses/alchemist.ts";
import { BROOD } from "../art/bosses/brood.ts";
import { CHARGER } from "../art/bosses/charger.ts";
import { DUMMY } from "../art/bosses/dummy.ts";
import { GARDENER } from "../art/bosses/gardener.ts";
import { MIRROR_KNIGHT } from "../art/bosses/mirror.ts";
import type { BossPuppet } from "../art/bosses/puppet.ts";
import { type Appearance, lookOf, styledBoss } from "./appearance.ts";
import { entryOf } from "./lookup.ts";

const BOSS_PUPPETS: Record<BossLook, BossPuppet> = {
  gardener: GARDENER,
  charger: CHARGER,
  brood: BROOD,
  dummy: DUMMY,
  alchemist: ALCHEMIST,
  mirror: MIRROR_KNIGHT,
};

/** An unknown look shows the practice boss. */
export function bossPuppet(appearance: Appearance): BossPuppet {
  return styledBoss(entryOf(BOSS_PUPPETS, lookOf(appearance)) ?? DUMMY, appearance);
}
