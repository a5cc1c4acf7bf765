/** Adding 0 turns −0 into 0, which a saved raid could not tell apart. */
export function roundMilli(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function roundCenti(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** `Math.hypot` is slower, and is not the same in every engine. */
export function lengthOf(dx: number, dz: number): number {
  return Math.sqrt(dx * dx + dz * dz);
}

export interface Point {
  x: number;
  z: number;
}

export interface Vector extends Point {
  y: number;
}

export function distanceBetween(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.z - from.z);
}

/** From a point to the edge of a square footprint; 0 inside it. */
export function gapTo(from: Point, middle: Point, width: number): number {
  const half = width / 2;
  return lengthOf(Math.max(0, Math.abs(from.x - middle.x) - half), Math.max(0, Math.abs(from.z - middle.z) - half));
}
