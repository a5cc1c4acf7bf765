import { RISE, UNITS_PER_BLOCK } from "../art/path.ts";
import { clamp, clamp01, lerp } from "./easing.ts";
import type { FloorPoint, Insets } from "./frame.ts";

/**
 * The usual view, and the one for a small board, which gives up depth and margins for larger tiles. `perspective` is how
 * much nearer the front edge looks than the back, and the rest are the blocks kept in view around the board.
 * Fighters on the back row need the headroom.
 */
const ROOMY = { blockCssPixels: 48, perspective: 0.13, sideroom: 0.35, headroom: 1.18, footroom: 0.35 };
const CRAMPED = { blockCssPixels: 32, perspective: 0.04, sideroom: 0.1, headroom: 1.05, footroom: 0.2 };

/** The limits of a drawn tile's depth, as a share of its width. */
const MIN_SQUASH = 0.78;
const MAX_SQUASH = 1;

/** The board gets at least this much room, even in a window that the HUD would fill. */
const MIN_FREE_PIXELS = 100;

/** The least width and depth of a tile that a finger is to drag, in CSS pixels, with a little to spare for rounding. */
const FINGER_PIXELS = 40.1;
/** The blocks that a close view shows beyond the board's edges. */
const CLOSE_MARGIN = { side: 0.15, behind: 0.5, before: 0.15 };
/** In the calm, words and numbers stand in a row this high above the board's far edge, where they cover no gem. */
export const LEDGE_HEIGHT = 0.75;

/** A tilted view of the board with a little perspective. Its screen is the canvas, in device pixels. */
export class Camera {
  width = 1;
  height = 1;
  columns = 1;
  rows = 1;
  /** Pixels to a block, on the middle row. */
  block = 1;
  /** How much the tilt shortens a block that lies along the floor. */
  squash = MIN_SQUASH;
  /** How cramped the board is: 0 at a comfortable size, and 1 on a phone. */
  smallness = 0;
  middleX = 0;
  middleY = 0;
  /** The `block` of the closest view, in which even the back row's tiles are large enough for a finger. */
  closeBlock = 1;
  private closeSquash = MIN_SQUASH;
  /** The part of the screen that the HUD leaves free. */
  free = { x: 0, y: 0, width: 1, height: 1 };
  private taper = 0;

  /** Fits the whole board between the insets. `ratio` is device pixels to a CSS pixel. */
  fit(width: number, height: number, insets: Insets, columns: number, rows: number, ratio = 1): void {
    this.width = width;
    this.height = height;
    this.columns = columns;
    this.rows = rows;
    const freeWidth = Math.max(MIN_FREE_PIXELS, width - insets.left - insets.right);
    const freeHeight = Math.max(MIN_FREE_PIXELS, height - insets.top - insets.bottom);
    const roughBlock = Math.min(freeWidth / columns, freeHeight / rows) / ratio;
    this.smallness = clamp01((ROOMY.blockCssPixels - roughBlock) / (ROOMY.blockCssPixels - CRAMPED.blockCssPixels));
    const [perspective, sideroom, headroom, footroom] = (
      ["perspective", "sideroom", "headroom", "footroom"] as const
    ).map((key) => lerp(ROOMY[key], CRAMPED[key], this.smallness));
    this.taper = perspective / rows;

    const across = columns * this.nearness(rows) + sideroom * 2;
    const behind = (rows / 2) * this.nearness(0);
    const before = (rows / 2) * this.nearness(rows);
    this.block = Math.min(freeWidth / across, freeHeight / ((behind + before) * MIN_SQUASH + headroom + footroom));
    // A small board with height to spare is seen from higher up, which makes its tiles deeper.
    const fillingSquash = (freeHeight / this.block - headroom - footroom) / (behind + before);
    this.squash = Math.min(fillingSquash, lerp(MIN_SQUASH, MAX_SQUASH, this.smallness));
    this.middleX = insets.left + freeWidth / 2;
    this.middleY = insets.top + (freeHeight + ((behind - before) * this.squash + headroom - footroom) * this.block) / 2;

    this.free = { x: insets.left, y: insets.top, width: freeWidth, height: freeHeight };
    const fingerBlock = (FINGER_PIXELS * ratio) / (this.nearness(0) * this.nearness(1));
    this.closeBlock = Math.max(this.block, fingerBlock);
    this.closeSquash = Math.max(this.squash, fingerBlock / this.closeBlock);
  }

  /** Whether the tiles of the fitted board are too small for a finger. */
  get isTooFar(): boolean {
    return this.closeBlock * this.closeSquash > this.block * this.squash;
  }

  /** The middle for a close view that is nearest to `wanted`, shows the tiles at `kept`, and wastes no room off the board. */
  closeFocus(wanted: FloorPoint, kept: readonly FloorPoint[]): FloorPoint {
    const { free, closeBlock, closeSquash, columns, rows } = this;
    const { side, behind, before } = CLOSE_MARGIN;
    const blockPixels = closeBlock * this.nearness(rows) ** 2;
    const along = (axis: "x" | "z", half: number, from: number, to: number): number => {
      if (to - from < half * 2) return (from + to) / 2;
      const slack = Math.max(0, half - 0.5);
      const middle = kept.reduce((at, point) => clamp(at, point[axis] - slack, point[axis] + slack), wanted[axis]);
      return clamp(middle, from + half, to - half);
    };
    return {
      x: along("x", free.width / blockPixels / 2, -side, columns + side),
      z: along("z", free.height / (blockPixels * closeSquash) / 2, -behind, rows + before),
    };
  }

  /** Moves a fitted camera `amount` of the way, from 0 to 1, to the close view around `focus`. */
  closeIn(amount: number, { x, z }: FloorPoint): void {
    const { free, closeBlock, closeSquash } = this;
    const scale = closeBlock * this.nearness(z);
    this.middleX = lerp(this.middleX, free.x + free.width / 2 - (x - this.columns / 2) * scale, amount);
    this.middleY = lerp(this.middleY, free.y + free.height / 2 - (z - this.rows / 2) * closeSquash * scale, amount);
    this.block = lerp(this.block, closeBlock, amount);
    this.squash = lerp(this.squash, closeSquash, amount);
  }

  /** Where the calm's row of words stands, a `share` of the way along it. A close view keeps it at the top of what it shows. */
  ledge(share: number): FloorPoint {
    const { x, y, width } = this.free;
    const z = Math.max(0, this.toFloor(x, y + this.block * 0.3, LEDGE_HEIGHT).z);
    const [left, right] = [x, x + width].map((edge) => this.toFloor(edge, this.screenY(z)).x);
    return { x: lerp(Math.max(0, left), Math.min(this.columns, right), share), z };
  }

  /** How much larger things look at this depth than on the middle row. */
  nearness(z: number): number {
    return 1 / (1 - (z - this.rows / 2) * this.taper);
  }

  /** Pixels to an art unit at this depth. */
  unit(z: number): number {
    return (this.block * this.nearness(z)) / UNITS_PER_BLOCK;
  }

  screenX(x: number, z: number): number {
    return this.middleX + (x - this.columns / 2) * this.nearness(z) * this.block;
  }

  screenY(z: number, height = 0): number {
    return this.middleY + ((z - this.rows / 2) * this.squash - height * RISE) * this.nearness(z) * this.block;
  }

  toFloor(screenX: number, screenY: number, height = 0): FloorPoint {
    const down = (screenY - this.middleY) / this.block;
    // A very tall screen reaches above the horizon, where there is no floor; such points count as far away.
    const z = this.rows / 2 + (down + height * RISE) / Math.max(0.2, this.squash + down * this.taper);
    return { x: this.columns / 2 + (screenX - this.middleX) / (this.block * this.nearness(z)), z };
  }
}
