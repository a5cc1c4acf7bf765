import { type FighterView, NO_TILE, type RaidView, type Rules, tilesInReach } from "@matchblade/sim";
import type { FloorPoint, GemDrag, TilePair } from "../arena/frame.ts";
import type { Stick } from "../controls/controls.ts";
import { tileUnder } from "./aiming.ts";

/** A drag this long, in blocks, points at a neighbour and swaps on release. */
const LEAN_BLOCKS = 0.3;
/** A drag this long swaps without waiting for the release. */
const COMMIT_BLOCKS = 0.75;
/** How long a clicked gem waits for a click on its neighbour, or for a flick. */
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

/** Swapping by hand: by a drag, two clicks, or a cursor and a flick. A finished swap is returned, for the server to judge. */
export class Swapping {
  private drag: (GemDrag & { start: FloorPoint }) | undefined;
  private picked: { tile: number; untilMs: number } | undefined;
  /** Where the stick has put the cursor. It counts only in that turn, and while it is in reach. */
  private steered: { tile: number; turnTick: number } | undefined;

  /** The gem that a button would pick up: the one underfoot, until the stick moves the cursor. */
  cursor(view: RaidView, fighter: FighterView, rules: Rules): number {
    const { steered } = this;
    const counts =
      steered?.turnTick === view.turn.startTick && tilesInReach(view, fighter, rules).includes(steered.tile);
    return counts ? steered.tile : tileUnder(view, fighter);
  }

  stepCursor(view: RaidView, fighter: FighterView, rules: Rules, { x, z }: Stick): void {
    const tile = neighbourOf(view, this.cursor(view, fighter, rules), x, z);
    if (tilesInReach(view, fighter, rules).includes(tile)) this.steered = { tile, turnTick: view.turn.startTick };
  }

  flick(view: RaidView, { x, z }: Stick, nowMs: number): TilePair | undefined {
    const from = this.held(nowMs)?.from;
    const to = from === undefined ? NO_TILE : neighbourOf(view, from, x, z);
    if (from === undefined || to === NO_TILE) return undefined;
    this.letGo();
    return { from, to };
  }

  /** Whether a click here would be the second of two. */
  awaits(view: RaidView, point: FloorPoint, nowMs: number): boolean {
    const [picked, tile] = [this.pickedTile(nowMs), tileUnder(view, point)];
    return picked !== NO_TILE && tile !== NO_TILE && areSideBySide(view, picked, tile);
  }

  grab(view: RaidView, point: FloorPoint, nowMs: number): TilePair | undefined {
    const tile = tileUnder(view, point);
    const pair = this.awaits(view, point, nowMs) ? { from: this.pickedTile(nowMs), to: tile } : undefined;
    this.letGo();
    if (!pair && tile !== NO_TILE) this.drag = { from: tile, to: NO_TILE, start: point };
    return pair;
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
