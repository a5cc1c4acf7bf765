import {
  distanceBetween,
  type FighterView,
  fighterRules,
  gemsMatched,
  type RaidView,
  type Rules,
  swapReach,
  swapRefusal,
  swapsInReach,
  tileMiddle,
} from "@matchblade/sim";
import type { FloorPoint, TilePair } from "../arena/frame.ts";
import { tileUnder } from "./aiming.ts";

/** The swaps that the server would accept, in the board's order, as if the turn's swap were still unspent. */
function validSwaps(view: RaidView, fighter: FighterView, rules: Rules): TilePair[] {
  const { gems, width } = view.board;
  const able = { ...fighter, swapSpent: false };
  return [...gems.keys()]
    .flatMap((from) => [from + 1, from + width].map((to) => ({ from, to })))
    .filter((pair) => !swapRefusal(view, able, { ...pair, fromGem: gems[pair.from], toGem: gems[pair.to] }, rules));
}

/** The swap in reach that matches most of the weak colour, or else the largest. Only for an easy raid's hint. */
export function goodSwap(view: RaidView, fighter: FighterView, rules: Rules): TilePair | undefined {
  const weakGems = (pair: TilePair): number => gemsMatched(view.board, pair, view.boss.weakGem);
  return swapsInReach(view, fighter, fighterRules(rules, fighter)).sort((a, b) => weakGems(b) - weakGems(a))[0];
}

/**
 * Highlights one valid swap, for a button to take. It goes by nearness alone, never by size or colour, so that it
 * helps the player's hands and leaves the choice to their eyes.
 */
export class SwapAssist {
  private chosen: TilePair | undefined;
  private cache = { key: "", swaps: [] as readonly TilePair[] };
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  get hasChoice(): boolean {
    return this.chosen !== undefined;
  }

  /** The player's choice, for as long as it is valid and in reach; or else the swap nearest to `point`. */
  offer(view: RaidView, fighter: FighterView, point: FloorPoint): TilePair | undefined {
    const swaps = this.nearestFirst(view, fighter, point);
    this.chosen = swaps.find(({ from, to }) => from === this.chosen?.from && to === this.chosen.to);
    return this.chosen ?? swaps[0];
  }

  chooseNearest(view: RaidView, fighter: FighterView, point: FloorPoint): void {
    this.chosen = this.nearestFirst(view, fighter, point)[0];
  }

  /** Offers the next swap outwards from `point`. After the furthest, it returns to the nearest. */
  chooseNext(view: RaidView, fighter: FighterView, point: FloorPoint): void {
    const offer = this.offer(view, fighter, point);
    const swaps = this.nearestFirst(view, fighter, point);
    this.chosen = offer && swaps[(swaps.indexOf(offer) + 1) % swaps.length];
  }

  forgetChoice(): void {
    this.chosen = undefined;
  }

  private nearestFirst(view: RaidView, fighter: FighterView, point: FloorPoint): TilePair[] {
    const { board, fight } = view;
    const rules = fighterRules(this.rules, fighter);
    const { downed, freeSwap } = fighter;
    const key = [fight, board.revision, tileUnder(view, fighter), swapReach(fighter, rules), downed, freeSwap].join();
    if (key !== this.cache.key) this.cache = { key, swaps: validSwaps(view, fighter, rules) };
    function distance({ from, to }: TilePair): number {
      const [a, b] = [tileMiddle(board, from), tileMiddle(board, to)];
      return distanceBetween({ x: (a.x + b.x) / 2, z: (a.z + b.z) / 2 }, point);
    }
    return this.cache.swaps.toSorted((a, b) => distance(a) - distance(b));
  }
}
