import {
  distanceBetween,
  type FighterView,
  fighterRules,
  NO_TILE,
  type RaidView,
  type Rules,
  swapsInReach,
  tileMiddle,
  tilesInReach,
} from "@matchblade/sim";
import type { ArenaMarks, FloorPoint, GemDrag, TilePair } from "../arena/frame.ts";
import { tileUnder } from "./aiming.ts";

/** A drag this long, in blocks, points at a neighbour and swaps on release. */
const LEAN_BLOCKS = 0.3;
/** A drag this long swaps without waiting for the release. */
const COMMIT_BLOCKS = 0.75;
/** How long a clicked gem waits for a click on its neighbour. */
const PICK_MS = 2500;

function neighbourOf(view: RaidView, tile: number, dx: number, dz: number): number {
  const sideways = Math.abs(dx) > Math.abs(dz);
  const x = (tile % view.board.width) + (sideways ? Math.sign(dx) : 0);
  const z = Math.floor(tile / view.board.width) + (sideways ? 0 : Math.sign(dz));
  return tileUnder(view, { x, z });
}

function areSideBySide({ board: { width } }: RaidView, a: number, b: number): boolean {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width)) === 1;
}

/** Choosing a swap: by a drag, by two clicks, or from the valid swaps in reach. A finished choice is returned. */
export class Swapping {
  private drag: (GemDrag & { start: FloorPoint }) | undefined;
  private picked: { tile: number; untilMs: number } | undefined;
  /** The player's own choice. Until there is one, the largest match is on offer. */
  private chosen: TilePair | undefined;
  private cache = { key: "", swaps: [] as readonly TilePair[], reach: [] as readonly number[] };
  private readonly rules: Rules;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  grab(view: RaidView, point: FloorPoint, nowMs: number): TilePair | undefined {
    const tile = tileUnder(view, point);
    const picked = this.pickedTile(nowMs);
    this.letGo();
    if (tile === NO_TILE) return undefined;
    if (picked !== NO_TILE && areSideBySide(view, picked, tile)) return { from: picked, to: tile };
    this.drag = { from: tile, to: NO_TILE, start: point };
    return undefined;
  }

  dragTo(view: RaidView, point: FloorPoint): TilePair | undefined {
    const { drag } = this;
    if (drag === undefined) return undefined;
    const dx = point.x - drag.start.x;
    const dz = point.z - drag.start.z;
    const blocks = Math.max(Math.abs(dx), Math.abs(dz));
    drag.to = blocks < LEAN_BLOCKS ? NO_TILE : neighbourOf(view, drag.from, dx, dz);
    if (blocks < COMMIT_BLOCKS || drag.to === NO_TILE) return undefined;
    this.drag = undefined;
    return drag;
  }

  drop(nowMs: number): TilePair | undefined {
    const { drag } = this;
    this.drag = undefined;
    if (drag?.to !== NO_TILE) return drag;
    this.picked = { tile: drag.from, untilMs: nowMs + PICK_MS };
    return undefined;
  }

  letGo(): void {
    this.drag = undefined;
    this.picked = undefined;
  }

  get hasChoice(): boolean {
    return this.chosen !== undefined;
  }

  /** The highlighted swap. The player's choice stands for as long as it is valid and in reach. */
  offer(view: RaidView, fighter: FighterView): TilePair | undefined {
    const { swaps } = this.swapsAround(view, fighter);
    this.chosen = swaps.find(({ from, to }) => from === this.chosen?.from && to === this.chosen.to);
    return this.chosen ?? swaps[0];
  }

  /** `shown` says whether the present offer is already on screen; if not, the first press only shows it. */
  chooseNext(view: RaidView, fighter: FighterView, shown: boolean): void {
    const offer = this.offer(view, fighter);
    const { swaps } = this.cache;
    this.chosen = offer && swaps[(swaps.indexOf(offer) + Number(shown)) % swaps.length];
  }

  forgetChoice(): void {
    this.chosen = undefined;
  }

  marks(view: RaidView, fighter: FighterView, nowMs: number): ArenaMarks {
    const picked = this.pickedTile(nowMs);
    const drag = this.drag ?? (picked === NO_TILE ? undefined : { from: picked, to: NO_TILE });
    return { drag, reach: drag && this.swapsAround(view, fighter).reach };
  }

  private pickedTile(nowMs: number): number {
    return this.picked && nowMs < this.picked.untilMs ? this.picked.tile : NO_TILE;
  }

  private swapsAround(view: RaidView, fighter: FighterView): Swapping["cache"] {
    const rules = fighterRules(this.rules, fighter);
    const key = `${view.board.revision} ${tileUnder(view, fighter)} ${rules.board.swapReachSteps}`;
    if (key !== this.cache.key) {
      const able = { ...fighter, swapSpent: false, downed: false };
      const reach = [...tilesInReach(view, able, rules)];
      // Among equals the nearest comes first: it is the least likely to be hidden by the boss, or lost by a step.
      const distance = ({ from }: TilePair): number => distanceBetween(tileMiddle(view.board, from), fighter);
      const swaps = swapsInReach(view, able, rules).toSorted((a, b) => b.size - a.size || distance(a) - distance(b));
      this.cache = { key, swaps, reach };
    }
    return this.cache;
  }
}
