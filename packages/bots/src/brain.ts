import {
  angleOf,
  BOSS_ID,
  cosOf,
  distanceBetween,
  type FighterInput,
  type FighterView,
  FULL_MOVE,
  fighterRules,
  isDrafting,
  NO_TILE,
  type RaidView,
  type Rules,
  randomWhole,
  sinOf,
  tileAt,
  tileMiddle,
  wrapAngle,
} from "@matchblade/sim";
import { attack, useBomb } from "./attacking.ts";
import { notice, wantsToJump } from "./danger.ts";
import { plan } from "./goals.ts";
import { type BrainSetup, createMind, type Mind } from "./mind.ts";
import { readBoard } from "./reading.ts";
import { ghostStep } from "./relics.ts";
import { approach, circleBoss, dodge } from "./steering.ts";

export interface Brain {
  /** Call once a tick. The input that it returns is reused by the next call. */
  think(view: RaidView): FighterInput;
  /** Call once in each draft. A brain without it leaves its choices to chance. */
  draft?(view: RaidView): { relic: number; boss: number };
}

export type CreateBrain = (setup: BrainSetup, rules: Rules) => Brain;

const AIM_DRIFT_TICKS = 8;
/** How near a bot walks to its target, as a share of a swing's reach. A blade tilted down at a minion reaches less far. */
const BOSS_REACH_SHARE = 0.65;
const MINION_REACH_SHARE = 0.45;
/** A waiting bot keeps this far from the boss: outside its own bombs' blasts, but near enough to lob. */
const WAITING_GAP_BLOCKS = 3;
const SIGIL_GAP_BLOCKS = 1;
/** A thumb needs this long between two presses. */
const PRESS_AGAIN_TICKS = 4;
/** A stroller walks for this long, and then turns by this angle. */
const STROLL_TICKS = 25;
const STROLL_TURN = 100;

function pursueGoal(mind: Mind, view: RaidView, me: FighterView): void {
  const { rules, goalTile, goalCreature } = mind;
  const { board } = view;
  const { reach } = rules.melee.basicBox;
  switch (mind.goal) {
    case "stand":
      approach(mind, view, me, mind.spot, 0, mind.spot.slack);
      break;
    case "sigil":
      approach(mind, view, me, tileMiddle(board, goalTile), 0, SIGIL_GAP_BLOCKS);
      break;
    case "crack":
      approach(mind, view, me, tileMiddle(board, goalTile), 0, rules.bombs.lobRangeTiles - 1.5);
      break;
    case "revive": {
      const friend = view.fighters[goalCreature - 1];
      approach(
        mind,
        view,
        me,
        friend,
        0,
        0.7 * (friend.downed ? rules.fighter.reviveRange : rules.impalement.pullRange),
      );
      break;
    }
    case "collect":
      // A bomb that appeared underfoot is picked up by landing on it.
      if (tileAt(board, me.x, me.z) !== goalTile) approach(mind, view, me, tileMiddle(board, goalTile), 0, 0);
      else if (mind.habits.stepsOffBombs) mind.input.moveX = me.x < board.width / 2 ? FULL_MOVE : -FULL_MOVE;
      else if (view.bombs.some((bomb) => bomb.tile === goalTile)) mind.presses.leap = true;
      break;
    case "fight": {
      const minion = goalCreature === BOSS_ID ? undefined : view.minions.find(({ id }) => id === goalCreature);
      if (minion) approach(mind, view, me, minion, mind.minionKinds[minion.kind].width, reach * MINION_REACH_SHARE);
      else circleBoss(mind, view, me, reach * BOSS_REACH_SHARE);
      break;
    }
    case "weed":
      break;
    default:
      circleBoss(mind, view, me, WAITING_GAP_BLOCKS);
  }
}

/** Leaps to pull spikes out, once it has noticed them. */
function shakeOffItems(mind: Mind, view: RaidView, me: FighterView): void {
  mind.impaledAt = view.items.some(({ victim }) => victim === me.id) ? mind.impaledAt || mind.clock : 0;
  if (mind.impaledAt > 0 && mind.clock >= mind.impaledAt + 2 * mind.traits.reactionTicks[1]) mind.presses.leap = true;
}

function hasErrand({ goal, goalTile, goalCreature, rules }: Mind, view: RaidView, me: FighterView): boolean {
  if (goal === "sigil") return distanceBetween(me, tileMiddle(view.board, goalTile)) > 2 * SIGIL_GAP_BLOCKS;
  return goal === "revive" && distanceBetween(me, view.fighters[goalCreature - 1]) > 0.8 * rules.fighter.reviveRange;
}

function fight(mind: Mind, view: RaidView, me: FighterView): void {
  const { input, presses } = mind;
  if (!dodge(mind, view, me)) pursueGoal(mind, view, me);
  if (wantsToJump(mind, view, me)) {
    input.moveX = 0;
    input.moveZ = 0;
    presses.leap = true;
  }
  shakeOffItems(mind, view, me);
  ghostStep(mind, view, me);
  const target =
    (mind.habits.bomb ? useBomb(mind, view, me) : undefined) ??
    (mind.habits.attack ? attack(mind, view, me) : undefined);
  const { aimError } = mind.traits;
  if (mind.clock % AIM_DRIFT_TICKS === 0) mind.aimOffset = randomWhole(mind.random, -aimError, aimError);
  if (target) input.aim = wrapAngle(angleOf(target.x - me.x, target.z - me.z) + mind.aimOffset);
  else if (input.moveX !== 0 || input.moveZ !== 0) input.aim = angleOf(input.moveX, input.moveZ);
  presses.leap &&= mind.habits.leap && mind.clock >= mind.leapAt;
  if (presses.leap) mind.leapAt = mind.clock + PRESS_AGAIN_TICKS;
}

function think(mind: Mind, view: RaidView): FighterInput {
  const { input, presses, habits } = mind;
  const me = view.fighters[mind.seat];
  mind.rules = fighterRules(mind.raidRules, me);
  mind.clock++;
  input.moveX = 0;
  input.moveZ = 0;
  input.buttons = 0;
  input.lobTile = NO_TILE;
  input.swapFrom = NO_TILE;
  input.swapTo = NO_TILE;
  input.swapFromGem = 0;
  input.swapToGem = 0;
  input.seenTick = view.tick;
  presses.attack = false;
  presses.leap = false;
  presses.bomb = false;
  if (isDrafting(view) || habits.instead === "idles") return input;
  if (habits.instead === "strolls") {
    const heading = Math.floor(mind.clock / STROLL_TICKS) * STROLL_TURN;
    input.moveX = Math.round(FULL_MOVE * cosOf(heading)) + 0;
    input.moveZ = Math.round(FULL_MOVE * sinOf(heading)) + 0;
    return input;
  }
  notice(mind, view);
  if (!me.downed) plan(mind, view, me);
  if (readBoard(mind, view, me, !me.downed && hasErrand(mind, view, me))) mind.readTick = view.tick;
  else if (!me.downed) fight(mind, view, me);
  input.buttons = mind.controls.buttons(view, me, input, presses, mind.rules);
  return input;
}

/** One brain plays one seat of one raid, from what a player can see and nothing else. */
export function createBrain(setup: BrainSetup, rules: Rules): Brain {
  let mind = createMind(setup, rules);
  let fight = 0;
  return {
    think(view) {
      // Each fight starts with a fresh mind, since plans refer to one board and one boss.
      if (view.fight !== fight) mind = createMind({ ...setup, seed: setup.seed + view.fight }, rules);
      fight = view.fight;
      return think(mind, view);
    },
  };
}
