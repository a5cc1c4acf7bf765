/** What the arena and the HUD both say of a fighter. */
import {
  distanceBetween,
  type FighterView,
  fighterRules,
  type RaidView,
  type Rules,
  reviveTicksOf,
} from "@matchblade/sim";

/** Whether one who falls stays down for the rest of the fight. */
export function areFallsFinal({ bossId }: RaidView, rules: Rules): boolean {
  return rules.falls.final && !rules.bosses[bossId].practice;
}

/** The progress of a fallen fighter's revive. It pauses while nobody helps. */
export function reviveOf(
  view: RaidView,
  fallen: FighterView,
  rules: Rules,
): { ticks: number; doneTicks: number; isRunning: boolean } {
  const isHelped = view.fighters.some(
    (other) => !other.downed && distanceBetween(other, fallen) <= fighterRules(rules, other).fighter.reviveRange,
  );
  const needsNoHelp = fallen.rallying || view.fighters.length === 1 || rules.bosses[view.bossId].practice;
  return {
    ticks: reviveTicksOf(fallen, fighterRules(rules, fallen)),
    doneTicks: fallen.reviveTick > 0 ? view.tick - fallen.reviveTick : 0,
    isRunning: fallen.reviveTick > 0 && (isHelped || needsNoHelp),
  };
}
