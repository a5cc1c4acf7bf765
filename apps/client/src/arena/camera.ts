import { RISE, UNITS_PER_BLOCK } from "../art/path.ts";
import { clamp01, lerp } from "./easing.ts";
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
