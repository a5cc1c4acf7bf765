/** Which swap a bot takes. Worth is counted in points of bomb damage. */

import {
  type BoardView,
  bombDamageRange,
  coversTile,
  distanceBetween,
  type FighterView,
  Gem,
  gemsMatched,
  isHelper,
  manhattan,
  NO_TILE,
  type RaidView,
  randomShare,
  type SwapOption,
  stepsFrom,
  swapReach,
  swapsNear,
  Threat,
  tileAt,
  tileMiddle,
  tilesMatched,
} from "@matchblade/sim";
import type { Mind } from "./mind.ts";
import { holds } from "./relics.ts";

const WEAK_GEM_WORTH = 0.5;
/** What a match of three is worth to a gauge that is empty. Health is worth more the lower it is. */
const HEALTH_WORTH = 9;
const SOULFIRE_WORTH = 1.5;
const FORM_WORTH = 0.5;
const RALLY_WORTH = 20;
const SIGIL_WORTH = 10;
/** A swap that is worth this much is taken without looking for a set-up. */
export const GOOD_WORTH = 3.5;
/** A swap this near to the gem that a friend has picked up might spoil theirs. */
const FRIEND_TILES = 2;

function breaksSigil({ noticed, habits }: Mind, board: BoardView, option: SwapOption): boolean {
  for (const warning of noticed) {
    if (warning.threat !== Threat.Sigil || !habits.signature) continue;
    if (tilesMatched(board, option).some((tile) => coversTile(warning, board, tile))) return true;
  }
  return false;
}

export function worthOf(mind: Mind, view: RaidView, board: BoardView, me: FighterView, option: SwapOption): number {
  const { rules } = mind;
  const wounds = 1 - me.health / rules.fighter.health;
  let worth = breaksSigil(mind, board, option) ? SIGIL_WORTH : 0;
  for (const gem of [board.gems[option.from], board.gems[option.to]]) {
    const size = gemsMatched(board, option, gem);
    const bomb = bombDamageRange(size, rules);
    const isWeak = mind.habits.weakColour && gem === view.boss.weakGem;
    worth += size * (isWeak ? WEAK_GEM_WORTH : 0.1);
    if (bomb) worth += ((bomb.min + bomb.max) / 2) * (isWeak ? rules.weakness.bombFactor : 1);
    else if (isWeak && size > 0 && holds(mind, me, "flint")) worth += GOOD_WORTH;
    if (gem === Gem.Health) worth += (size / 3) * (me.downed ? RALLY_WORTH : HEALTH_WORTH * wounds * wounds);
    if (gem === Gem.Soulfire)
      worth += (size / 3) * SOULFIRE_WORTH * (1 - me.soulfire / Math.max(1, rules.fighter.soulfire.max));
    if (gem === Gem.Form) worth += (size / 3) * FORM_WORTH * (1 - me.form / Math.max(1, rules.fighter.form.max));
  }
  return worth;
}

/** Whether a swap is near a gem that another player has picked up. A helper's gem is an offer, and no claim. */
function crowdsFriend(view: RaidView, me: FighterView, { from, to }: Pick<SwapOption, "from" | "to">): boolean {
  const { board, fighters } = view;
  return fighters.some(
    (friend) =>
      friend.seat !== me.seat &&
      friend.focusTile !== NO_TILE &&
      !isHelper(view, friend) &&
      Math.min(manhattan(board, from, friend.focusTile), manhattan(board, to, friend.focusTile)) <= FRIEND_TILES,
  );
}

function lookSteps(mind: Mind, me: FighterView): number {
  const reach = swapReach(me, mind.rules);
  return mind.habits.swaps === "byEye" ? Math.min(mind.traits.lookSteps, reach) : reach;
}

/** One who does not weigh matches takes the nearest, of the weak colour if they know of it. */
function scoreOf(mind: Mind, view: RaidView, me: FighterView, option: SwapOption): number {
  const { board, boss } = view;
  const { swaps, weighsMatches, weakColour } = mind.habits;
  if (swaps !== "nearest" && weighsMatches) return worthOf(mind, view, board, me, option);
  const isWanted = !weighsMatches && weakColour && gemsMatched(board, option, boss.weakGem) > 0;
  return (isWanted ? board.width + board.height : 0) - distanceBetween(me, tileMiddle(board, option.from));
}

/** The best of the matches that the bot spots. A helper takes only threes, and leaves larger ones to people. */
export function chooseMatch(mind: Mind, view: RaidView, me: FighterView): SwapOption | undefined {
  const { board, fighters } = view;
  const { swaps } = mind.habits;
  const helps = isHelper(view, me);
  let best: SwapOption | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const option of swapsNear(board, tileAt(board, me.x, me.z), lookSteps(mind, me))) {
    if (crowdsFriend(view, me, option) || (helps && option.size > 3)) continue;
    const isShown = fighters.some(({ focusTile }) => focusTile === option.from);
    if (swaps === "byEye" && !isShown && randomShare(mind.random) >= mind.traits.spotShare) continue;
    const score = scoreOf(mind, view, me, option);
    if (score <= bestScore) continue;
    best = option;
    bestScore = score;
  }
  return best;
}

/** A set-up of the bot's own, and the match of four or more that `finisher` can then make, if it is worth over `least`. */
export function chooseSetUp(
  mind: Mind,
  view: RaidView,
  me: FighterView,
  finisher: FighterView,
  least: number,
): SwapOption[] {
  const { board } = view;
  const within = (fighter: FighterView, limit: number): number[] => {
    const steps = stepsFrom(board, tileAt(board, fighter.x, fighter.z), limit);
    return [...board.gems.keys()].filter((tile) => steps[tile] <= limit && board.gems[tile] !== Gem.None);
  };
  const finishable = within(finisher, swapReach(finisher, mind.rules));
  const planShare = mind.habits.swaps === "planned" ? 1 : mind.traits.planShare;
  const trial = { ...board, gems: [...board.gems] };
  let best: SwapOption[] = [];
  let bestWorth = least;
  for (const from of within(me, lookSteps(mind, me))) {
    for (const to of [(from + 1) % board.width === 0 ? from : from + 1, from + board.width]) {
      const [fromGem, toGem] = [board.gems[from], board.gems[to]];
      const first = { from, to, size: 0 };
      if (!toGem || toGem === fromGem || randomShare(mind.random) >= planShare || crowdsFriend(view, me, first))
        continue;
      if (gemsMatched(board, first, fromGem) + gemsMatched(board, first, toGem) > 0) continue;
      [trial.gems[from], trial.gems[to]] = [toGem, fromGem];
      for (const second of swapsNear(trial, from, 2)) {
        if (second.size < 4) break;
        if (!finishable.includes(second.from) && !finishable.includes(second.to)) continue;
        const worth = worthOf(mind, view, trial, finisher, second);
        if (worth <= bestWorth || crowdsFriend(view, me, second)) continue;
        best = [first, second];
        bestWorth = worth;
      }
      [trial.gems[from], trial.gems[to]] = [fromGem, toGem];
    }
  }
  return best;
}
