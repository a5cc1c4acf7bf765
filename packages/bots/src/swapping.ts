import {
  Button,
  Control,
  canTurnEndEarly,
  type FighterView,
  manhattan,
  type RaidView,
  randomWhole,
  type SwapOption,
  swapRefusal,
  tileAt,
  turnLimitTicks,
} from "@matchblade/sim";
import { blastWouldHurt } from "./danger.ts";
import type { Mind } from "./mind.ts";
import { chooseSetUp, chooseSwap, isPoor } from "./swap-choice.ts";

/** A held swap is spent this long before the turn would end anyway. */
const LAST_CALL_TICKS = 4;
/** A person this near to a bomb that is due may be running for it. */
const CHASE_TILES = 5;
const LOOK_AGAIN_TICKS = 12;
/** The pause between a set-up swap and its follow-up, as a person's hand would need. */
const FOLLOW_UP_TICKS = 10;

/** Whether ending the turn now would cost a person, or the bot itself, a bomb or some health. */
function isTurnNeeded(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { board, turn } = view;
  if (view.tick - turn.startTick >= turnLimitTicks(view, mind.rules) - LAST_CALL_TICKS) return false;
  if (turn.held) return true;
  for (const bomb of view.bombs) {
    if (bomb.fuseTurns > 1) continue;
    if (mind.goal === "collect" && mind.goalTile === bomb.tile) return true;
    for (const fighter of view.fighters) {
      const isPerson = fighter !== me && fighter.control === Control.Human && !fighter.idle;
      if (fighter.downed || !(isPerson || fighter === me)) continue;
      const tile = tileAt(board, fighter.x, fighter.z);
      if (blastWouldHurt(mind, view, bomb, fighter, tile)) return true;
      if (isPerson && !bomb.lobbed && manhattan(board, tile, bomb.tile) <= CHASE_TILES) return true;
    }
  }
  return false;
}

function send({ input }: Mind, { board }: RaidView, { from, to }: SwapOption): void {
  input.swapFrom = from;
  input.swapTo = to;
  input.swapFromGem = board.gems[from];
  input.swapToGem = board.gems[to];
}

/** Returns the swap that the bot has set up, if the board still allows it. */
function takeFollowUp(mind: Mind, view: RaidView, me: FighterView): SwapOption | undefined {
  const swap = mind.followUp;
  const { gems } = view.board;
  mind.followUp = undefined;
  return swap && !swapRefusal(view, me, { ...swap, fromGem: gems[swap.from], toGem: gems[swap.to] }, mind.rules)
    ? swap
    : undefined;
}

/** Searches for a swap while the bot is not distracted, and makes it once ending the turn would harm nobody. */
export function playBoard(mind: Mind, view: RaidView, me: FighterView, distracted: boolean): void {
  const { habits, rules } = mind;
  if (me.swapSpent && !me.freeSwap) return;
  if (mind.searchLeft > 0 && (habits.swaps === "byEye" || mind.followUp)) {
    if (!distracted || mind.hasPoorSwap) mind.searchLeft--;
    return;
  }
  if (!me.freeSwap && !me.downed && canTurnEndEarly(view) && isTurnNeeded(mind, view, me)) return;
  const followUp = takeFollowUp(mind, view, me);
  const swap = habits.board ? (followUp ?? chooseSwap(mind, view, me)) : undefined;
  const setsUp = me.freeSwap && !me.swapSpent && habits.swaps !== "any";
  const pair = setsUp ? chooseSetUp(mind, view, me, swap) : undefined;
  if (pair) {
    send(mind, view, pair.first);
    mind.followUp = pair.second;
    mind.searchLeft = FOLLOW_UP_TICKS;
    return;
  }
  const hasTime =
    habits.board && view.tick - view.turn.startTick + LOOK_AGAIN_TICKS + (swap ? 2 : 0) < turnLimitTicks(view, rules);
  const holdsOut = swap && hasTime && !followUp && !me.downed && !canTurnEndEarly(view) && isPoor(mind, view, me, swap);
  mind.hasPoorSwap = Boolean(holdsOut);
  if (swap && !holdsOut) {
    send(mind, view, swap);
  } else if (hasTime) {
    mind.searchLeft = LOOK_AGAIN_TICKS;
    return;
  } else {
    mind.input.buttons |= Button.Pass;
  }
  mind.searchLeft = randomWhole(mind.random, ...mind.traits.searchTicks);
}
