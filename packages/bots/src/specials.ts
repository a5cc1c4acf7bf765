import {
  BossState,
  Button,
  distanceBetween,
  type FighterView,
  findObstacle,
  gapTo,
  minionInReach,
  NO_TILE,
  type Point,
  type RaidView,
  randomShare,
  rubbleInReach,
  tileMiddle,
} from "@matchblade/sim";
import { isBossOpen, tumorInLine } from "./goals.ts";
import { wouldReflect } from "./marks.ts";
import { bossOf, type Mind } from "./mind.ts";
import { holds } from "./relics.ts";

/** Decides when a bot throws, tosses a minion or picks up rubble. */

const THINK_TICKS = 6;
/** A leaping throw leaves this long after the jump, near its top. */
const LEAP_TICKS = 4;
/** How often a throw at the boss is aimed at its head, when it has a fallen friend to draw it away from. */
const LEAP_SHARE = 0.7;
const IDLE_LEAP_SHARE = 0.1;

/** Whether a wall or a tumor is close enough behind the boss for an item to pin it there. */
function canPin(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { boss } = view;
  const distance = distanceBetween(me, boss);
  if (boss.pinned || distance === 0) return false;
  const along = { x: (boss.x - me.x) / distance, y: 0, z: (boss.z - me.z) / distance };
  const depth = bossOf(mind, view).width / 2 + mind.rules.impalement.pinDepth;
  return Number.isFinite(findObstacle(view.board, boss, along, depth).time);
}

function isBossWorthAThrow(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { boss } = view;
  const { throws } = mind.rules;
  if (!isBossOpen(view) || wouldReflect(mind, me) || tumorInLine(view, me, boss) !== NO_TILE) return false;
  if (me.hasRubble) return true;
  if (me.soulfire < throws.soulfire + mind.rules.roles.soulfire) return false;
  if (holds(mind, me, "boomerang") || (holds(mind, me, "harpoon") && me.satchel.length > 0)) return true;
  const outOfReach = gapTo(me, boss, bossOf(mind, view).width) > mind.rules.melee.basicBox.reach;
  return (
    (outOfReach && boss.toughness >= throws.weaponCosts.toughness / 2) ||
    (boss.state === BossState.Dazed && canPin(mind, view, me))
  );
}

function beginThrow(mind: Mind, view: RaidView, me: FighterView): void {
  const { throws, impalement } = mind.rules;
  if (view.tick < me.armedTick && !me.hasRubble) return;
  if (mind.goal === "weed" && !me.hasRubble && me.soulfire >= throws.soulfire) {
    mind.throwTile = mind.goalTile;
    mind.leapingThrow = false;
    mind.releaseAt = mind.clock + Math.ceil(throws.chargeTicks / 3);
  } else if (isBossWorthAThrow(mind, view, me)) {
    const hasHead = !impalement.headExemptLooks.includes(bossOf(mind, view).look);
    const share = view.fighters.some((fighter) => fighter.downed) ? LEAP_SHARE : IDLE_LEAP_SHARE;
    mind.throwTile = NO_TILE;
    mind.leapingThrow = hasHead && randomShare(mind.random) < share;
    mind.releaseAt = mind.clock + Math.ceil(throws.chargeTicks / 2) + LEAP_TICKS;
  }
}

/** Whether to toss a minion. A bot saves enough form for a dash, unless the toss would interrupt the boss. */
function wantsToToss(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { toss, movement } = mind.rules;
  const kept = view.boss.state === BossState.WindingUp ? 0 : movement.dashForm;
  return me.form >= toss.form + kept && isBossOpen(view);
}

/** Presses the buttons for a throw or a toss, and returns its target if there is one. */
export function useSpecials(mind: Mind, view: RaidView, me: FighterView): Point | undefined {
  const { input, rules } = mind;
  if (mind.releaseAt !== 0) {
    if (mind.leapingThrow && mind.clock === mind.releaseAt - LEAP_TICKS) input.buttons |= Button.Jump;
    if (mind.clock < mind.releaseAt) input.buttons |= Button.Charge;
    else mind.releaseAt = 0;
    return mind.throwTile === NO_TILE ? view.boss : tileMiddle(view.board, mind.throwTile);
  }
  if (!mind.habits.specials || mind.clock < mind.actionAt) return undefined;
  mind.actionAt = mind.clock + THINK_TICKS + mind.traits.timingError;
  if (minionInReach(view, me, rules)) {
    if (!wantsToToss(mind, view, me)) return undefined;
    input.buttons |= Button.Action;
    return view.boss;
  }
  if (!me.hasRubble && rubbleInReach(view, me, rules)) input.buttons |= Button.Action;
  else beginThrow(mind, view, me);
  return undefined;
}
