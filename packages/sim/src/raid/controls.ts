/** A player's three controls, and the finer buttons of an input that they stand for. Clients and bots both play through this. */
import { minionInReach } from "../bosses/toss-reach.ts";
import { findObstacle } from "../combat/sweep.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { gapTo } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import { BossState, NO_TILE } from "../state/codes.ts";
import { Button, type FighterInput } from "../state/input.ts";
import { type FighterView, isCalm, type RaidView } from "../state/view.ts";

export interface Presses {
  /** Whether Attack is down. A tap must count as down for at least one input. */
  attack: boolean;
  /** These two are true for one input for each press. */
  leap: boolean;
  bomb: boolean;
}

/** How far beside an enemy's body an aim may pass, and still mean that enemy. */
const AIM_SLACK_BLOCKS = 0.4;
/** An enemy this little beyond a blade's reach gets a swing, since the fighter is probably walking up to it. */
const NEARLY_IN_REACH_BLOCKS = 0.8;
const FURTHEST_BLOCKS = 40;

/** Whether Attack would throw: the first thing along the aim is a tumor, or an enemy out of reach. */
export function wouldThrow(view: RaidView, me: FighterView, aim: number, rules: Rules): boolean {
  if (me.soulfire < rules.throws.soulfire || view.tick < me.armedTick) return false;
  const along = { x: cosOf(aim), y: 0, z: sinOf(aim) };
  const obstacle = findObstacle(view.board, me, along, FURTHEST_BLOCKS);
  const kinds = Object.values(rules.minions);
  let nearest = obstacle.time;
  let isThrow = obstacle.tile !== NO_TILE;
  for (const enemy of [view.boss, ...view.minions]) {
    const { width } = "kind" in enemy ? kinds[enemy.kind] : rules.bosses[view.bossId];
    const ahead = (enemy.x - me.x) * along.x + (enemy.z - me.z) * along.z;
    const beside = Math.abs((enemy.z - me.z) * along.x - (enemy.x - me.x) * along.z);
    if (ahead < 0 || ahead - width / 2 > nearest || beside > width / Math.SQRT2 + AIM_SLACK_BLOCKS) continue;
    nearest = ahead - width / 2;
    isThrow = gapTo(me, enemy, width) > rules.melee.basicBox.reach + NEARLY_IN_REACH_BLOCKS;
  }
  return isThrow;
}

/** Whether Bomb would toss a minion. In a stagger a bomb comes first. */
export function wouldToss(view: RaidView, me: FighterView, rules: Rules): boolean {
  if (isCalm(view) || me.form < rules.toss.form || !minionInReach(view, me, rules)) return false;
  return me.satchel.length === 0 || view.boss.state !== BossState.Staggered;
}

export class Controls {
  /** How many inputs the throw has charged for; 0 if none is charging. */
  chargeSteps = 0;
  private wasAttacking = false;

  /** Call once for each input, after its move and aim are set. `rules` are the fighter's own. */
  buttons(view: RaidView, me: FighterView, input: FighterInput, presses: Presses, rules: Rules): number {
    let buttons = this.attack(view, me, input.aim, presses.attack, rules);
    if (presses.bomb) buttons |= wouldToss(view, me, rules) ? Button.Action : Button.Lob;
    if (presses.leap) {
      // Standing still it is a plain jump, unless there is a spike to shake off.
      const goes = input.moveX !== 0 || input.moveZ !== 0 || view.items.some(({ victim }) => victim === me.id);
      buttons |= goes && me.form >= rules.movement.dashForm ? Button.Jump | Button.Dash : Button.Jump;
    }
    return buttons;
  }

  /** Only a fresh press throws. A tap throws just hard enough to impale, and holding throws harder. */
  private attack(view: RaidView, me: FighterView, aim: number, isDown: boolean, rules: Rules): number {
    const { minSpeed, maxSpeed, chargeTicks } = rules.throws;
    const isFresh = isDown && !this.wasAttacking;
    this.wasAttacking = isDown;
    if (this.chargeSteps > 0) {
      const isEnough =
        minSpeed + ((maxSpeed - minSpeed) * (this.chargeSteps - 1)) / chargeTicks > rules.impalement.minSpeed;
      const goesOn = !me.downed && this.chargeSteps < chargeTicks && (isDown || !isEnough);
      this.chargeSteps = goesOn ? this.chargeSteps + 1 : 0;
      return goesOn ? Button.Charge : 0;
    }
    if (!isDown || me.downed || isCalm(view)) return 0;
    if (!isFresh || !wouldThrow(view, me, aim, rules)) return Button.Swing;
    this.chargeSteps = 1;
    return Button.Charge;
  }
}
