/** When a bot presses Attack and Bomb. */

import {
  angleOf,
  BossState,
  bestLobTile,
  bossResistance,
  type FighterView,
  gapTo,
  heartDamageAt,
  isCalm,
  isWholeEgg,
  lobRefusal,
  NO_TILE,
  type Point,
  type RaidView,
  randomShare,
  randomWhole,
  tileMiddle,
  wouldThrow,
  wouldToss,
} from "@matchblade/sim";
import { isBossOpen, tumorInLine } from "./goals.ts";
import { wouldReflect } from "./marks.ts";
import { bossOf, type Mind } from "./mind.ts";
import { holds, stomp } from "./relics.ts";

const THROW_THINK_TICKS = 10;
/** A leaping throw leaves this long after the jump, near its top. */
const LEAP_TICKS = 4;
/** How often a throw at the boss is aimed at its head, with and without a fallen friend to draw it away from. */
const LEAP_SHARE = { fallen: 0.7, otherwise: 0.1 };
/** With a full satchel, a bomb is lobbed this near to the turn's end even outside a stagger. */
const SPARE_BOMB_TICKS = 20;

function isBossWorthAThrow(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { throws, fighter } = mind.rules;
  if (!isBossOpen(view) || wouldReflect(mind, me) || tumorInLine(view, me, view.boss) !== NO_TILE) return false;
  const isCheap = holds(mind, me, "boomerang") || (holds(mind, me, "harpoon") && me.satchel.length > 0);
  return isCheap || me.soulfire > fighter.soulfire.max - throws.soulfire;
}

function beginThrow(mind: Mind, view: RaidView, me: FighterView): void {
  const { throws, impalement } = mind.rules;
  const tile = mind.goal === "weed" ? mind.goalTile : NO_TILE;
  const target = tile === NO_TILE ? view.boss : tileMiddle(view.board, tile);
  if (tile === NO_TILE && !isBossWorthAThrow(mind, view, me)) return;
  if (!wouldThrow(view, me, angleOf(target.x - me.x, target.z - me.z), mind.rules)) return;
  const hasHead = tile === NO_TILE && !impalement.headExemptLooks.includes(bossOf(mind, view).look);
  const share = view.fighters.some(({ downed }) => downed) ? LEAP_SHARE.fallen : LEAP_SHARE.otherwise;
  const untilAt = mind.clock + Math.ceil(throws.chargeTicks / 2) + 1;
  mind.throwing = { untilAt, tile, leaps: hasHead && randomShare(mind.random) < share };
  mind.throwAt = untilAt + throws.returnTicks + THROW_THINK_TICKS;
}

function enemyInReach(mind: Mind, view: RaidView, me: FighterView): Point | undefined {
  const { reach } = mind.rules.melee.basicBox;
  const minion = view.minions.find((each) => {
    const kind = mind.minionKinds[each.kind];
    return mind.habits.minions && gapTo(me, each, kind.width) <= reach * 0.8 && !isWholeEgg(each, kind);
  });
  if (minion || !isBossOpen(view) || wouldReflect(mind, me)) return minion;
  return gapTo(me, view.boss, bossOf(mind, view).width) <= reach ? view.boss : undefined;
}

/** Whatever its goal, the bot swings at what is in reach. Returns what it is attacking. */
export function attack(mind: Mind, view: RaidView, me: FighterView): Point | undefined {
  const { presses, throwing } = mind;
  if (throwing) {
    presses.attack = mind.clock < throwing.untilAt;
    presses.leap ||= throwing.leaps && mind.clock === throwing.untilAt - LEAP_TICKS;
    if (!presses.attack && mind.controls.chargeSteps === 0) mind.throwing = undefined;
    return throwing.tile === NO_TILE ? view.boss : tileMiddle(view.board, throwing.tile);
  }
  if (isCalm(view)) return undefined;
  if (mind.habits.throws && mind.clock >= mind.throwAt) {
    mind.throwAt = mind.clock + THROW_THINK_TICKS;
    beginThrow(mind, view, me);
    // Attack is up for this tick, since only a fresh press throws.
    if (mind.throwing) return undefined;
  }
  const enemy = enemyInReach(mind, view, me);
  if (enemy && !(enemy === view.boss && stomp(mind, me))) presses.attack = true;
  return enemy;
}

function wantsToLob(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { rules } = mind;
  if (!mind.habits.savesBombs) return true;
  if (view.boss.state === BossState.Staggered) return view.tick >= view.boss.stateTick + mind.traits.reactionTicks[1];
  const isTurnEnding = view.tick >= view.turn.calmEndTick + rules.turns.clashTicks - SPARE_BOMB_TICKS;
  return isTurnEnding && me.satchel.length >= rules.bombs.satchelSize && bossResistance(view, rules) === 0;
}

/** Returns the boss if the bot is tossing a minion at it. */
export function useBomb(mind: Mind, view: RaidView, me: FighterView): Point | undefined {
  const { rules } = mind;
  if (mind.clock < mind.lobAt || mind.throwing) return undefined;
  const atEggs = mind.goal === "crack";
  const tosses = wouldToss(view, me, rules);
  if (tosses && !mind.habits.minions) return undefined;
  // It keeps form for a leap.
  if (tosses && (me.form < rules.toss.form + 2 * rules.movement.dashForm || !isBossOpen(view))) return undefined;
  if (
    !tosses &&
    (me.satchel.length === 0 || (atEggs ? lobRefusal(view, me, mind.goalTile, rules) : !wantsToLob(mind, view, me)))
  )
    return undefined;
  mind.lobAt = mind.clock + rules.bombs.lobIntervalTicks + randomWhole(mind.random, 1, 1 + mind.traits.timingError);
  const tile = atEggs ? mind.goalTile : bestLobTile(view, me, rules);
  mind.presses.bomb = tosses || atEggs || (tile !== NO_TILE && heartDamageAt(view, tile, me.satchel[0], rules) > 0);
  if (mind.presses.bomb && !tosses) mind.input.lobTile = tile;
  if (atEggs) mind.replanAt = 0;
  return tosses ? view.boss : undefined;
}
