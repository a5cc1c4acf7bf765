import {
  abilityRefusal,
  BossState,
  Button,
  distanceBetween,
  type FighterView,
  type RaidView,
  ROLES,
  type Role,
} from "@matchblade/sim";
import type { Mind } from "./mind.ts";

const THINK_TICKS = 6;

/** For each role, whether its ability is worth using now. */
const IS_TIMELY: Record<Role, (mind: Mind, view: RaidView, me: FighterView) => boolean> = {
  bulwark: (_mind, { boss }) => boss.state === BossState.WindingUp,
  sapper({ rules }, _view, { satchel }) {
    const [second, weakest] = satchel.slice(-2);
    return second + weakest + rules.roles.sapper.bonus / 2 <= rules.roles.sapper.maxDamage;
  },
  weaver: ({ habits, rules }, _view, { form }) => habits.board && form >= rules.roles.form + rules.movement.dashForm,
  mender: ({ rules }, view, me) =>
    view.fighters.some(
      (friend) =>
        distanceBetween(me, friend) <= rules.roles.mender.range &&
        friend.health <= rules.fighter.health - 2 * rules.roles.mender.health,
    ),
};

export function useAbility(mind: Mind, view: RaidView, me: FighterView): void {
  if (mind.clock < mind.abilityAt) return;
  mind.abilityAt = mind.clock + THINK_TICKS + mind.traits.timingError;
  if (!abilityRefusal(view, me, mind.raidRules) && IS_TIMELY[ROLES[me.role]]?.(mind, view, me)) {
    mind.input.buttons |= Button.Ability;
  }
}
