import { UNITS_PER_BLOCK } from "../art/path.ts";
import type { FloorPoint, Insets } from "./frame.ts";

/** How much the tilt shortens a block that lies along the floor, and one that stands up. */
export const FLOOR_SQUASH = 0.78;
export const RISE = 0.8;

/** How much nearer the front edge of the board looks than the back. */
const PERSPECTIVE = 0.13;

/** Blocks kept in view around the board. Fighters on the back row need the headroom. */
const HEADROOM = 1.18;
const FOOTROOM = 0.35;
const SIDEROOM = 0.35;

/** The HUD may never take more than this share of the screen each way. */
const MAX_INSET_SHARE = 0.6;

/** A tilted view of the board with a little perspective. Its screen is the canvas, in device pixels. */
export class Camera {
  width = 1;
  height = 1;
  columns = 1;
  rows = 1;
  /** Pixels to a block, on the middle row. */
  block = 1;
  middleX = 0;
  middleY = 0;
  private taper = 0;

  fit(width: number, height: number, insets: Insets, columns: number, rows: number): void {
    this.width = width;
    this.height = height;
    this.columns = columns;
    this.rows = rows;
    this.taper = PERSPECTIVE / rows;
    const across = Math.min(1, (width * MAX_INSET_SHARE) / (insets.left + insets.right || 1));
    const down = Math.min(1, (height * MAX_INSET_SHARE) / (insets.top + insets.bottom || 1));
    const freeWidth = width - (insets.left + insets.right) * across;
    const freeHeight = height - (insets.top + insets.bottom) * down;
    const above = (rows / 2) * FLOOR_SQUASH * this.nearness(0) + HEADROOM;
    const below = (rows / 2) * FLOOR_SQUASH * this.nearness(rows) + FOOTROOM;
    this.block = Math.min(freeWidth / (columns * this.nearness(rows) + SIDEROOM * 2), freeHeight / (above + below));
    this.middleX = insets.left * across + freeWidth / 2;
    this.middleY = insets.top * down + freeHeight / 2 + ((above - below) / 2) * this.block;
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
    return this.middleY + ((z - this.rows / 2) * FLOOR_SQUASH - height * RISE) * this.nearness(z) * this.block;
  }

  toFloor(screenX: number, screenY: number, height = 0): FloorPoint {
    const down = (screenY - this.middleY) / this.block;
    // A very tall screen reaches above the horizon, where there is no floor; such points count as far away.
    const z = this.rows / 2 + (down + height * RISE) / Math.max(0.2, FLOOR_SQUASH + down * this.taper);
    return { x: this.columns / 2 + (screenX - this.middleX) / (this.block * this.nearness(z)), z };
  }
}
