/** A bot's eyes and hand on the gems. While it reads, it stands still and sees no warning. */

import {
  type FighterView,
  isAwaited,
  isHelper,
  isSignalled,
  latestCalmEnd,
  NO_TILE,
  type RaidView,
  randomWhole,
  type SwapOption,
  swapRefusal,
  tilesMatched,
} from "@matchblade/sim";
import type { Mind, Reading } from "./mind.ts";
import { chooseMatch, chooseSetUp, GOOD_WORTH, worthOf } from "./swap-choice.ts";

/** It goes on with a swap this long past the signal for the clash, and then gives up. */
const LATE_TICKS = 20;
/** The time from picking a gem up to dropping it. */
const HAND_TICKS = 6;
const LOOK_AGAIN_TICKS = 20;
/** A helper sets up early, once any cascade is over and before a person has read the board. */
const HELPER_TICKS = [14, 24] as const;
/** It walks to a fallen friend or a sigil before it reads, for this long at most. */
const ERRAND_TICKS = 40;

function then({ reading }: Mind, next: Reading["next"], ticks = 0): void {
  reading.next = next;
  reading.ticksLeft = ticks;
}

function pickUp(mind: Mind, swaps: SwapOption[]): void {
  mind.reading.swaps = swaps;
  if (swaps.length === 0) {
    then(mind, "findMatch", LOOK_AGAIN_TICKS);
    return;
  }
  mind.input.swapFrom = swaps[0].from;
  then(mind, "swap", HAND_TICKS);
}

function findMatch(mind: Mind, view: RaidView, me: FighterView): void {
  const { habits, traits, rules } = mind;
  const match = chooseMatch(mind, view, me);
  const planTicks = randomWhole(mind.random, ...traits.searchTicks) / 2;
  const latestSignal = latestCalmEnd(view, rules) - rules.turns.signalTicks;
  const hasTime = view.tick + planTicks + 2 * HAND_TICKS < (isAwaited(me) ? latestSignal : view.turn.calmEndTick);
  const isPoor = !match || worthOf(mind, view, view.board, me, match) < GOOD_WORTH;
  const plans = habits.swaps === "planned" || (habits.swaps === "byEye" && isPoor && traits.planShare > 0);
  if (plans && habits.weighsMatches && hasTime && me.setUpsLeft > 0 && !isHelper(view, me)) {
    mind.reading.swaps = match ? [match] : [];
    then(mind, "findSetUp", planTicks);
  } else {
    pickUp(mind, match ? [match] : []);
  }
}

function findSetUp(mind: Mind, view: RaidView, me: FighterView): void {
  const { board } = view;
  if (isHelper(view, me)) {
    const person = view.fighters.find(isAwaited);
    const isOffered = view.fighters.some(({ focusTile }) => focusTile !== NO_TILE);
    pickUp(mind, person && !isOffered && me.setUpsLeft > 0 ? chooseSetUp(mind, view, me, person, 0) : []);
    return;
  }
  const [seen] = mind.reading.swaps;
  const isStillThere = seen && tilesMatched(board, seen).length > 0;
  const match = isStillThere ? seen : chooseMatch(mind, view, me);
  const pair = chooseSetUp(mind, view, me, me, match ? worthOf(mind, view, board, me, match) : 0);
  pickUp(mind, pair.length > 0 || !match ? pair : [match]);
}

function swap(mind: Mind, view: RaidView, me: FighterView): void {
  const { input, reading } = mind;
  const [{ from, to, size }, ...rest] = reading.swaps;
  const { gems } = view.board;
  const request = { from, to, fromGem: gems[from], toGem: gems[to] };
  if (swapRefusal(view, me, request, mind.rules) || tilesMatched(view.board, request).length > 0 !== size > 0) {
    // It has seen a friend change these gems.
    reading.hasSwapped = false;
    then(mind, "findMatch", LOOK_AGAIN_TICKS);
    return;
  }
  Object.assign(input, { swapFrom: from, swapTo: to, swapFromGem: gems[from], swapToGem: gems[to] });
  reading.swaps = rest;
  if (size > 0) then(mind, "findMatch", LOOK_AGAIN_TICKS);
  else if (!isHelper(view, me)) then(mind, "pickUp", 2);
  else then(mind, "findMatch", 1);
}

function beginTurn(mind: Mind, view: RaidView, me: FighterView): void {
  mind.reading = { turn: view.turn.number, next: "findMatch", ticksLeft: 0, swaps: [], hasSwapped: false };
  if (isHelper(view, me)) then(mind, "findSetUp", randomWhole(mind.random, ...HELPER_TICKS));
  else if (mind.habits.swaps === "nearest") then(mind, "findMatch", 2 * HAND_TICKS);
  else then(mind, "findMatch", randomWhole(mind.random, ...mind.traits.searchTicks));
}

/** Returns whether the bot's eyes are on the gems. `hasErrand` says that it has somewhere to walk first. */
export function readBoard(mind: Mind, view: RaidView, me: FighterView, hasErrand: boolean): boolean {
  const { turn, tick } = view;
  if (turn.number !== mind.reading.turn) beginTurn(mind, view, me);
  const { reading } = mind;
  const isLate =
    tick > turn.calmEndTick - mind.rules.turns.signalTicks + LATE_TICKS && turn.calmEndTick > turn.startTick;
  if (me.swapSpent || (isLate && !me.downed) || (hasErrand && tick < turn.startTick + ERRAND_TICKS)) return false;
  if (
    isHelper(view, me) &&
    reading.next === "findMatch" &&
    !isSignalled(view, mind.rules) &&
    view.fighters.some(isAwaited)
  ) {
    // It points at the match that it has set up, and leaves the gems alone until the people have swapped.
    mind.input.swapFrom = reading.swaps.pop()?.from ?? NO_TILE;
    return false;
  }
  if (--reading.ticksLeft > 0) return !reading.hasSwapped;
  reading.hasSwapped = reading.next === "swap" && reading.swaps[0].size > 0;
  if (reading.next === "findMatch") findMatch(mind, view, me);
  else if (reading.next === "findSetUp") findSetUp(mind, view, me);
  else if (reading.next === "pickUp") pickUp(mind, reading.swaps);
  else swap(mind, view, me);
  return true;
}
