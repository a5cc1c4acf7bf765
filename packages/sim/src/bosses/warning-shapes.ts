import { tileMiddle } from "../board/tiles.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { clamp, lengthOf, type Point } from "../math/numbers.ts";
import { Shape } from "../state/codes.ts";
import type { BoardView, WarningView } from "../state/view.ts";

export function ringRadius(warning: WarningView, tick: number): number {
  return warning.length * clamp((tick - warning.strikeTick) / Math.max(1, warning.endTick - warning.strikeTick), 0, 1);
}

/** How far along a lane or a cone's middle line a point lies. */
export function distanceAlong(warning: WarningView, x: number, z: number): number {
  return (x - warning.x) * cosOf(warning.facing) + (z - warning.z) * sinOf(warning.facing);
}

/**
 * Whether a point is inside a warning's shape, grown by about `margin`. Attacks test a fighter's middle with no
 * margin, so feet outside the drawn shape are safe. A ring is taken as it stands at `tick`.
 */
export function warningCovers(warning: WarningView, x: number, z: number, tick: number, margin = 0): boolean {
  const dx = x - warning.x;
  const dz = z - warning.z;
  const distance = lengthOf(dx, dz);
  switch (warning.shape) {
    case Shape.Circle:
      return distance <= warning.length + margin;
    case Shape.Cone:
      return (
        distance <= warning.length + margin && distanceAlong(warning, x, z) + margin >= distance * cosOf(warning.width)
      );
    case Shape.Lane: {
      const along = distanceAlong(warning, x, z);
      const across = Math.abs(dz * cosOf(warning.facing) - dx * sinOf(warning.facing));
      return along >= -margin && along <= warning.length + margin && across <= warning.width / 2 + margin;
    }
    case Shape.Ring:
      return Math.abs(distance - ringRadius(warning, tick)) <= warning.width / 2 + margin;
    case Shape.Tile:
      return Math.max(Math.abs(dx), Math.abs(dz)) <= 0.5 + margin;
  }
}

export function coversTile(warning: WarningView, board: BoardView, tile: number): boolean {
  const { x, z } = tileMiddle(board, tile);
  return warningCovers(warning, x, z, warning.strikeTick);
}

/** Whether a point lies within a cone's angle, however far away. */
export function isInArc(cone: WarningView, { x, z }: Point, margin = 0): boolean {
  return distanceAlong(cone, x, z) + margin >= lengthOf(x - cone.x, z - cone.z) * cosOf(cone.width);
}
