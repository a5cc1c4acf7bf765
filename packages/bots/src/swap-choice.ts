import {
  type BoardView,
  BossState,
  bombDamageRange,
  clamp,
  coversTile,
  type FighterView,
  Gem,
  gemsMatched,
  type RaidView,
  randomPick,
  randomShare,
  type SwapOption,
  stepsFrom,
  swapReach,
  swapsNear,
  Threat,
  tileAt,
  tilesMatched,
} from "@matchblade/sim";
import { type Mind, stableRandom } from "./mind.ts";

/** Scores swaps and picks a bot's best. A swap's worth is counted in points of bomb damage. */

const SEAL_GEM_WORTH = 1.5;
/** What a match of three is worth to a gauge that is empty. Health is worth more the lower it is. */
const HEALTH_WORTH = 9;
const SOULFIRE_WORTH = 1.5;
const FORM_WORTH = 0.5;
const RALLY_WORTH = 20;
const SIGIL_WORTH = 10;
/** A swap that is worth this much is taken without looking further. */
const GOOD_WORTH = 3.3;

/** Scores a swap without the weak colour: by its size, with a bonus for moving a health gem when the bot is hurt. */
function plainWorth(mind: Mind, { gems }: BoardView, me: FighterView, { from, to, size }: SwapOption): number {
  const heals = gems[from] === Gem.Health || gems[to] === Gem.Health;
  return size + (heals ? 1 - me.health / mind.rules.fighter.health : 0);
}

function breaksSigil({ noticed, habits }: Mind, board: BoardView, option: SwapOption): boolean {
  for (const warning of noticed) {
    if (warning.threat !== Threat.Sigil || !habits.signature) continue;
    if (tilesMatched(board, option).some((tile) => coversTile(warning, board, tile))) return true;
  }
  return false;
}

function worthOf(mind: Mind, view: RaidView, board: BoardView, me: FighterView, option: SwapOption): number {
  const { rules } = mind;
  const { weakGem, seal, state } = view.boss;
  const forSigil = breaksSigil(mind, board, option) ? SIGIL_WORTH : 0;
  if (!mind.habits.readsColour) return option.size + forSigil;
  if (weakGem === Gem.None) return plainWorth(mind, board, me, option);
  const matched = (gem: number): number => gemsMatched(board, option, gem);
  const bomb = bombDamageRange(option.size, rules);
  const lobbed = state === BossState.Staggered && view.bombs.some(({ lobbed, owner }) => lobbed && owner === me.id);
  const room = lobbed
    ? rules.weakness.bonus
    : rules.weakness.maxDamage - (me.satchel.at(-1) ?? rules.weakness.maxDamage);
  const weak = matched(weakGem);
  const wounds = 1 - me.health / rules.fighter.health;
  return (
    forSigil +
    0.1 * option.size +
    // With nothing pocketed, even a small bomb is something for the weak colour to build on.
    (bomb ? (bomb.min + bomb.max) / 2 + (room <= 0 && me.satchel.length < rules.bombs.satchelSize ? 2 : 0) : 0) +
    (weak > 0 ? clamp(room, 0, rules.weakness.bonus) + Math.min(seal, weak) * SEAL_GEM_WORTH : 0) +
    (matched(Gem.Health) / 3) * (me.downed ? RALLY_WORTH : HEALTH_WORTH * wounds * wounds) +
    (matched(Gem.Soulfire) / 3) * SOULFIRE_WORTH * (1 - me.soulfire / Math.max(1, rules.fighter.soulfire.max)) +
    (matched(Gem.Form) / 3) * FORM_WORTH * (1 - me.form / Math.max(1, rules.fighter.form.max))
  );
}

function lookSteps(mind: Mind, me: FighterView): number {
  const reach = swapReach(me, mind.rules);
  return mind.habits.swaps === "byEye" ? Math.min(mind.traits.lookSteps, reach) : reach;
}

/** Whether the bot notices a swap. One that it has missed stays missed for the rest of the turn. */
function spots(mind: Mind, { turn }: RaidView, { from, to }: SwapOption): boolean {
  const { spotShare } = mind.traits;
  return stableRandom(mind, (turn.number << 12) + from * 2 + (to === from + 1 ? 0 : 1), 0, 999) < spotShare * 1000;
}

/** Whether to walk on and look for something better, while the turn allows. */
export function isPoor(mind: Mind, view: RaidView, me: FighterView, swap: SwapOption): boolean {
  return mind.habits.swaps !== "any" && worthOf(mind, view, view.board, me, swap) < GOOD_WORTH;
}

/** Returns the swap that the bot values most, among those that it sees. */
export function chooseSwap(mind: Mind, view: RaidView, me: FighterView): SwapOption | undefined {
  const { board } = view;
  const { swaps } = mind.habits;
  const options = swapsNear(board, tileAt(board, me.x, me.z), lookSteps(mind, me));
  if (swaps === "any" && options.length > 0) return randomPick(mind.random, options);
  let best: SwapOption | undefined;
  let bestWorth = 0;
  for (const option of options) {
    const worth = worthOf(mind, view, board, me, option);
    if (worth <= bestWorth || (swaps === "byEye" && !spots(mind, view, option))) continue;
    best = option;
    bestWorth = worth;
  }
  return best;
}

/**
 * Finds a free swap that matches nothing but sets up a large match. The bot must see both swaps, so it misses more of
 * these than of single swaps.
 */
export function chooseSetUp(
  mind: Mind,
  view: RaidView,
  me: FighterView,
  single: SwapOption | undefined,
): { first: SwapOption; second: SwapOption } | undefined {
  const { board } = view;
  const limit = lookSteps(mind, me) - 1;
  const steps = stepsFrom(board, tileAt(board, me.x, me.z), limit);
  const near = [...board.gems.keys()].filter((tile) => steps[tile] <= limit && board.gems[tile] !== Gem.None);
  const trial = { ...board, gems: [...board.gems] };
  let best: ReturnType<typeof chooseSetUp>;
  // The free swap could make a match of its own, so a set-up must be worth two ordinary swaps.
  let bestWorth = single ? 2 * worthOf(mind, view, board, me, single) : 0;
  for (const from of near) {
    for (const to of [(from + 1) % board.width === 0 ? from : from + 1, from + board.width]) {
      const [fromGem, toGem] = [board.gems[from], board.gems[to]];
      const first = { from, to, size: 0 };
      if (!toGem || toGem === fromGem || gemsMatched(board, first, fromGem) + gemsMatched(board, first, toGem) > 0)
        continue;
      [trial.gems[from], trial.gems[to]] = [toGem, fromGem];
      for (const second of swapsNear(trial, from, 2)) {
        if (second.size < 5) break;
        const worth = worthOf(mind, view, trial, me, second);
        if (worth <= bestWorth || randomShare(mind.random) >= mind.traits.spotShare * mind.traits.spotShare) continue;
        best = { first, second };
        bestWorth = worth;
      }
      [trial.gems[from], trial.gems[to]] = [fromGem, toGem];
    }
  }
  return best;
}
