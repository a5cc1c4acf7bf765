/** Trigonometry from plain arithmetic: `Math.sin` and `Math.atan2` may differ between engines, and replays may not. */

export const FULL_TURN = 256;
export const HALF_TURN = FULL_TURN / 2;
export const QUARTER_TURN = FULL_TURN / 4;

function taylorSine(radians: number): number {
  let term = radians;
  let sum = radians;
  for (let power = 3; power <= 21; power += 2) {
    term *= (-radians * radians) / (power * (power - 1));
    sum += term;
  }
  return sum;
}

const SINES = Float64Array.from({ length: FULL_TURN }, (_, angle) => {
  const withinHalf = angle % HALF_TURN;
  const folded = Math.min(withinHalf, HALF_TURN - withinHalf);
  const sine = folded === QUARTER_TURN ? 1 : taylorSine((folded * Math.PI) / HALF_TURN);
  return angle < HALF_TURN ? sine : 0 - sine;
});

export function wrapAngle(angle: number): number {
  return angle & (FULL_TURN - 1);
}

export function sinOf(angle: number): number {
  return SINES[wrapAngle(angle)];
}

export function cosOf(angle: number): number {
  return SINES[wrapAngle(angle + QUARTER_TURN)];
}

/** The angle nearest to a direction on the floor; 0 for no direction. */
export function angleOf(dx: number, dz: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dz);
  if (across === 0 && down === 0) return 0;
  const ratio = Math.min(across, down) / Math.max(across, down);
  // A polynomial for the arctangent on [0, 1], good to a tenth of an angle unit.
  const radians = ratio * (Math.PI / 4 + (1 - ratio) * (0.2447 + 0.0663 * ratio));
  let angle = (radians * HALF_TURN) / Math.PI;
  if (down > across) angle = QUARTER_TURN - angle;
  if (dx < 0) angle = HALF_TURN - angle;
  return wrapAngle(Math.round(dz < 0 ? -angle : angle));
}

export function degreesToAngle(degrees: number): number {
  return Math.round((degrees * FULL_TURN) / 360);
}
