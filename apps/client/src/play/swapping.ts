import { NO_TILE, type RaidView } from "@matchblade/sim";
import type { FloorPoint, GemDrag, TilePair } from "../arena/frame.ts";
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

/** Swapping by hand: by a drag, or by two clicks. A finished swap is returned, for the server to judge. */
export class Swapping {
  private drag: (GemDrag & { start: FloorPoint }) | undefined;
  private picked: { tile: number; untilMs: number } | undefined;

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

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  /** The gem that is being dragged, or that waits for a second click. */
  held(nowMs: number): GemDrag | undefined {
    const picked = this.pickedTile(nowMs);
    return this.drag ?? (picked === NO_TILE ? undefined : { from: picked, to: NO_TILE });
  }

  private pickedTile(nowMs: number): number {
    return this.picked && nowMs < this.picked.untilMs ? this.picked.tile : NO_TILE;
  }
}
