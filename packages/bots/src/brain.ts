import {
  AttackState,
  angleOf,
  BOSS_ID,
  Button,
  type FighterInput,
  type FighterView,
  fighterRules,
  gapTo,
  isDrafting,
  isWholeEgg,
  NO_TILE,
  type Point,
  type RaidView,
  type Rules,
  randomWhole,
  tileAt,
  tileMiddle,
  wrapAngle,
} from "@matchblade/sim";
import { useAbility } from "./abilities.ts";
import { notice, wantsToJump } from "./danger.ts";
import { isBossOpen, plan } from "./goals.ts";
import { lob } from "./lobbing.ts";
import { wouldReflect } from "./marks.ts";
import type { Goal } from "./mind.ts";
import { type BrainSetup, bossOf, createMind, type Mind } from "./mind.ts";
import { ghostStep, stomp } from "./relics.ts";
import { useSpecials } from "./specials.ts";
import { approach, circleBoss, dodge } from "./steering.ts";
import { playBoard } from "./swapping.ts";
import { feed, idle } from "./useless-players.ts";

export interface Brain {
  /** Call once a tick. The input that it returns is reused by the next call. */
  think(view: RaidView): FighterInput;
  /** Returns what the bot is trying to do. */
  goal(): Goal;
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
      else if (view.bombs.some((bomb) => bomb.tile === goalTile)) mind.input.buttons |= Button.Jump;
      break;
    case "fetch":
      approach(mind, view, me, tileMiddle(board, goalTile), 0, 0.8 * rules.throws.rubbleRange);
      break;
    case "fight": {
      const minion = goalCreature === BOSS_ID ? undefined : view.minions.find(({ id }) => id === goalCreature);
      if (minion) approach(mind, view, me, minion, mind.minionKinds[minion.kind].width, reach * MINION_REACH_SHARE);
      else circleBoss(mind, view, me, reach * BOSS_REACH_SHARE);
      break;
    }
    case "seek":
      circleBoss(mind, view, me, WAITING_GAP_BLOCKS, true);
      break;
    case "weed":
      break;
    default:
      circleBoss(mind, view, me, WAITING_GAP_BLOCKS);
  }
}

/** Swings at any enemy in reach, whatever the bot's goal is. Returns that enemy. */
function swing(mind: Mind, view: RaidView, me: FighterView): Point | undefined {
  const { reach } = mind.rules.melee.basicBox;
  let enemy: Point | undefined;
  if (isBossOpen(view) && !wouldReflect(mind, me) && gapTo(me, view.boss, bossOf(mind, view).width) <= reach)
    enemy = view.boss;
  for (const minion of view.minions) {
    const kind = mind.minionKinds[minion.kind];
    if (gapTo(me, minion, kind.width) <= reach * 0.8 && !isWholeEgg(minion, kind)) enemy = minion;
  }
  if (!enemy || !mind.habits.blades) return undefined;
  if (enemy === view.boss && stomp(mind, me)) return enemy;
  if (me.attackState === AttackState.Executing) {
    mind.swingAt = mind.clock + randomWhole(mind.random, 0, 2 * mind.traits.timingError);
  } else if (me.attackState !== AttackState.Casting && mind.clock >= mind.swingAt) {
    mind.input.buttons |= Button.Swing;
  }
  return enemy;
}

/** Dashes to pull out items that impale the bot, after its reaction time. */
function shakeOffItems(mind: Mind, view: RaidView, me: FighterView): void {
  let impaled = false;
  for (const item of view.items) impaled ||= item.victim === me.id;
  mind.impaledAt = impaled ? mind.impaledAt || mind.clock : 0;
  const noticed = impaled && mind.clock >= mind.impaledAt + mind.traits.reactionTicks[1];
  if (noticed && me.form >= mind.rules.movement.dashForm) mind.input.buttons |= Button.Dash;
}

function think(mind: Mind, view: RaidView): FighterInput {
  const { input } = mind;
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
  if (isDrafting(view)) return input;
  if (mind.habits.insteadOfPlaying) {
    if (mind.habits.insteadOfPlaying === "idler") idle(mind);
    else feed(mind, view, me);
    return input;
  }
  if (me.downed) {
    mind.releaseAt = 0;
    if (mind.habits.board) playBoard(mind, view, me, false);
    return input;
  }

  notice(mind, view);
  plan(mind, view, me);
  const dodging = dodge(mind, view, me);
  if (!dodging) pursueGoal(mind, view, me);
  if (wantsToJump(mind, view, me)) input.buttons |= Button.Jump;
  shakeOffItems(mind, view, me);
  ghostStep(mind, view, me);
  playBoard(mind, view, me, dodging);
  lob(mind, view, me);
  useAbility(mind, view, me);

  const target = useSpecials(mind, view, me) ?? swing(mind, view, me);
  const { aimError } = mind.traits;
  if (mind.clock % AIM_DRIFT_TICKS === 0) mind.aimOffset = randomWhole(mind.random, -aimError, aimError);
  if (target) input.aim = wrapAngle(angleOf(target.x - me.x, target.z - me.z) + mind.aimOffset);
  else if (input.moveX !== 0 || input.moveZ !== 0) input.aim = angleOf(input.moveX, input.moveZ);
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
    goal: () => mind.goal,
  };
}
