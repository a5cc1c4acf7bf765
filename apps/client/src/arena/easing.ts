export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function clamp01(share: number): number {
  return clamp(share, 0, 1);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function easeOut(share: number): number {
  return 1 - (1 - clamp01(share)) ** 3;
}

export function smooth(share: number): number {
  const clamped = clamp01(share);
  return clamped * clamped * (3 - 2 * clamped);
}

/** An easing curve that overshoots 1 a little before it settles. */
export function spring(share: number): number {
  const left = clamp01(share) - 1;
  return 1 + left * left * (2.9 * left + 1.9);
}

/** An easing curve that rises from 0 to 1 and falls back. */
export function hump(share: number): number {
  return Math.sin(clamp01(share) * Math.PI);
}

/** Closes most of the gap to `target` in about 3 / `rate` seconds, at any frame rate. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return lerp(target, value, Math.exp(-rate * seconds));
}

/** Converts one of the simulation's angles, which have 256 steps to a circle. */
export function radians(angle: number): number {
  return (angle / 128) * Math.PI;
}
