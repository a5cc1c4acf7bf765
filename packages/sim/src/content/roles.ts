import { strengthen } from "../bombs/satchel.ts";
import { heal } from "../combat/aspects.ts";
import { distanceBetween } from "../math/numbers.ts";
import { revive } from "../raid/revival.ts";
import type { FighterChanges } from "../rules/relic-rules.ts";
import type { Rules } from "../rules/rules.ts";
import type { Refusal } from "../state/events.ts";
import { type Fighter, type Raid, rulesOf } from "../state/state.ts";
import type { FighterView, RaidView } from "../state/view.ts";
import type { Hooks } from "./hooks.ts";

interface RoleDefinition {
  /** Why the ability cannot be used now, apart from its cost. */
  refusal?(view: RaidView, fighter: FighterView, rules: Rules): Refusal | undefined;
  /** What the ability does, once it is paid for. `rules` are the fighter's own. */
  use(raid: Raid, fighter: Fighter, rules: Rules): void;
  /** Rules that differ for whoever has the role. */
  changes?: FighterChanges;
  hooks?: Hooks;
}

const bulwark: RoleDefinition = {
  refusal({ tick, fighters }, fighter, rules) {
    if (tick < fighter.abilityEndTick) return "abilityAtWork";
    const isRecent = ({ role, abilityEndTick }: FighterView): boolean =>
      role === fighter.role && abilityEndTick > 0 && tick < abilityEndTick + rules.roles.bulwark.restTicks;
    return fighters.some(isRecent) ? "abilityTooSoon" : undefined;
  },
  use({ tick, boss }, fighter, rules) {
    fighter.abilityEndTick = tick + rules.roles.bulwark.ticks;
    boss.targetSeat = fighter.seat;
    boss.retargetTick = fighter.abilityEndTick;
  },
  hooks: {
    damageShare(raid, owner, victim) {
      const { range, damageShare } = rulesOf(raid, owner.id).roles.bulwark;
      return raid.tick < owner.abilityEndTick && distanceBetween(owner, victim) <= range ? damageShare : 1;
    },
  },
};

const sapper: RoleDefinition = {
  refusal: (_view, { satchel }) => (satchel.length < 2 ? "abilityNoBombs" : undefined),
  use(raid, fighter, rules) {
    const [weakest] = fighter.satchel.splice(-1);
    strengthen(raid, fighter, weakest + rules.roles.sapper.bonus, rules.roles.sapper.maxDamage);
  },
};

const weaver: RoleDefinition = {
  refusal: (_view, { freeSwap }) => (freeSwap ? "abilityAtWork" : undefined),
  use(_raid, fighter) {
    fighter.freeSwap = true;
  },
};

const mender: RoleDefinition = {
  use(raid, fighter, rules) {
    const { range, health } = rules.roles.mender;
    const near = raid.fighters
      .filter((other) => distanceBetween(fighter, other) <= range)
      .sort((first, second) => distanceBetween(fighter, first) - distanceBetween(fighter, second));
    for (const friend of near) heal(raid, fighter, friend, health);
    const fallen = near.find((friend) => friend.downed);
    if (fallen && !rules.falls.final) revive(raid, fallen, fighter);
  },
};

export const ROLE_DEFINITIONS = { bulwark, sapper, weaver, mender };
export type Role = keyof typeof ROLE_DEFINITIONS;
export const ROLES = Object.keys(ROLE_DEFINITIONS) as readonly string[] as readonly [Role, ...Role[]];

/** Each seat's role: its own choice, or else the first of those that the party has fewest of. */
export function fillRoles(chosen: readonly (Role | undefined)[]): Role[] {
  const roles = [...chosen];
  const count = (role: Role): number => roles.filter((taken) => taken === role).length;
  for (const seat of roles.keys())
    roles[seat] ??= ROLES.reduce((best, role) => (count(role) < count(best) ? role : best));
  return roles as Role[];
}
