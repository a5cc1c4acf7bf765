import { strengthen } from "../bombs/satchel.ts";
import { heal } from "../combat/aspects.ts";
import { revive } from "../combat/revival.ts";
import { distanceBetween } from "../math/numbers.ts";
import type { Role } from "../rules/kit.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fighter } from "../state/entities.ts";
import type { Refusal } from "../state/events.ts";
import { type Hooks, type Raid, rulesOf } from "../state/state.ts";
import type { FighterView, RaidView } from "../state/view.ts";

interface RoleDefinition {
  /** Why the ability cannot be used now, apart from its cost. */
  refusal?(view: RaidView, fighter: FighterView, rules: Rules): Refusal | undefined;
  /** What the ability does, once it is paid for. `rules` are the fighter's own. */
  use(raid: Raid, fighter: Fighter, rules: Rules): void;
  /** Gives a tutorial's pupil something to use the ability on. */
  rehearse?(pupil: Fighter, rules: Rules): void;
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
  rehearse({ satchel }, { bombs }) {
    while (satchel.length < Math.min(2, bombs.satchelSize)) satchel.push(1);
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
  rehearse(pupil, { fighter }) {
    pupil.health = Math.min(pupil.health, fighter.health / 2);
  },
};

export const ROLE_DEFINITIONS: Record<Role, RoleDefinition> = { bulwark, sapper, weaver, mender };
