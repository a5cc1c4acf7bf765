import { strengthenLobbed } from "../bombs/satchel.ts";
import { stripGuard } from "../bosses/stagger.ts";
import { bossScale, heal } from "../combat/aspects.ts";
import { distanceBetween } from "../math/numbers.ts";
import type { Role } from "../rules/kit.ts";
import { type Hooks, rulesOf } from "../state/state.ts";
/** Each role's gift. */
export const ROLE_HOOKS: Record<Role, Hooks> = {
  bulwark: {
    damageShare(raid, owner, victim) {
      const { range, damageShare } = rulesOf(raid, owner.id).roles.bulwark;
      return !owner.downed && distanceBetween(owner, victim) <= range ? damageShare : 1;
    },
  },
  sapper: {
    onLob(raid, owner, bomb) {
      const { bonus } = rulesOf(raid, owner.id).roles.sapper;
      if (bonus > 0) strengthenLobbed(raid, bomb, bonus);
    },
  },
  weaver: {
    onMatch(raid, owner, { tiles, tile }) {
      stripGuard(raid, (tiles.length * rulesOf(raid, owner.id).roles.weaver.guardShare) / bossScale(raid), tile, owner);
    },
  },
  mender: {
    onCalm(raid, owner) {
      if (owner.downed) return;
      for (const friend of raid.fighters) heal(raid, owner, friend, rulesOf(raid, owner.id).roles.mender.health);
    },
  },
};
