import {
  Button,
  Control,
  type FighterView,
  Gem,
  manhattan,
  type RaidView,
  randomShare,
  randomWhole,
  type SwapOption,
  swapsNear,
  tileAt,
} from "@matchblade/sim";
import { blastWouldHurt } from "./danger.ts";
import type { Mind } from "./mind.ts";

/** A held swap is spent this long before the turn would end anyway. */
const LAST_CALL_TICKS = 4;
/** A person this near to a bomb that is due may be running for it. */
const CHASE_TILES = 5;
const LOOK_AGAIN_TICKS = 12;

/** Whether ending the turn now would cost a person, or the bot itself, a bomb or some health. */
function isTurnNeeded(mind: Mind, view: RaidView, me: FighterView): boolean {
  const { board, turn } = view;
  if (view.tick - turn.startTick >= mind.rules.turns.maxTicks - LAST_CALL_TICKS) return false;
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

/** The largest match that it spots. When hurt it favours one that moves a health gem. */
function spotSwap(mind: Mind, view: RaidView, me: FighterView): SwapOption | undefined {
  const { board } = view;
  const { lookSteps, spotShare } = mind.traits;
  const need = 1 - me.health / mind.rules.fighter.health;
  let best: SwapOption | undefined;
  let bestWorth = 0;
  for (const option of swapsNear(
    board,
    tileAt(board, me.x, me.z),
    Math.min(lookSteps, mind.rules.board.swapReachSteps),
  )) {
    const heals = board.gems[option.from] === Gem.Health || board.gems[option.to] === Gem.Health;
    const worth = option.size + (heals ? need : 0);
    if (worth <= bestWorth || randomShare(mind.random) >= spotShare) continue;
    best = option;
    bestWorth = worth;
  }
  return best;
}

/** Looks for a swap while nothing else demands its eyes, and spends it when that rushes nobody. */
export function playBoard(mind: Mind, view: RaidView, me: FighterView, distracted: boolean): void {
  if (me.swapSpent) return;
  if (mind.searchLeft > 0) {
    if (!distracted) mind.searchLeft--;
    return;
  }
  if (isTurnNeeded(mind, view, me)) return;
  const { input } = mind;
  const swap = mind.may.board ? spotSwap(mind, view, me) : undefined;
  if (swap) {
    input.swapFrom = swap.from;
    input.swapTo = swap.to;
    input.swapFromGem = view.board.gems[swap.from];
    input.swapToGem = view.board.gems[swap.to];
  } else if (mind.may.board && view.tick - view.turn.startTick + LOOK_AGAIN_TICKS < mind.rules.turns.maxTicks) {
    mind.searchLeft = LOOK_AGAIN_TICKS;
    return;
  } else {
    input.buttons |= Button.Pass;
  }
  mind.searchLeft = randomWhole(mind.random, ...mind.traits.searchTicks);
}
