/**
 * SVG path data in art units: 100 to a block, y down. Only absolute M, L, Q, C and Z appear, so that every pair of
 * numbers is a point and a path can be moved or measured without parsing its commands.
 */
export type Path = string;

export const UNITS_PER_BLOCK = 100;
/** The camera looks down at a tilt, so an upright block is drawn this share of its height. */
export const RISE = 0.8;
export const TURN = Math.PI * 2;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const POINT = /(-?[\d.]+)[ ,]+(-?[\d.]+)/g;

function point(x: number, y: number): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

export function boundsOf(path: Path, margin = 0): Bounds {
  const points = [...path.matchAll(POINT)];
  const xs = points.map((match) => Number(match[1]));
  const ys = points.map((match) => Number(match[2]));
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** Scales, then turns (in radians, clockwise), then moves. */
export function moved(path: Path, dx: number, dy: number, turn = 0, scaleX = 1, scaleY = Math.abs(scaleX)): Path {
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  return path.replace(POINT, (_, xText: string, yText: string) => {
    const x = Number(xText) * scaleX;
    const y = Number(yText) * scaleY;
    return point(dx + x * cos - y * sin, dy + x * sin + y * cos);
  });
}

/** The path and its mirror image about x = `axis`. The two must not overlap. */
export function both(path: Path, axis = 0): Path {
  return `${path} ${moved(path, axis * 2, 0, 0, -1)}`;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path {
  const circle = "M1 0 C1 .552 .552 1 0 1 C-.552 1 -1 .552 -1 0 C-1 -.552 -.552 -1 0 -1 C.552 -1 1 -.552 1 0 Z";
  return moved(circle, x, y, 0, radiusX, radiusY);
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path {
  return rounded(radius, x, y, x + width, y, x + width, y + height, x, y + height);
}

function pairs(numbers: number[]): [number, number][] {
  return Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[index * 2], numbers[index * 2 + 1]]);
}

export function polygon(...numbers: number[]): Path {
  return `M${pairs(numbers)
    .map(([x, y]) => point(x, y))
    .join(" L")} Z`;
}

/** A polygon whose corners are cut by `radius` and smoothed. */
export function rounded(radius: number, ...numbers: number[]): Path {
  const corners = pairs(numbers);
  const parts = corners.map(([x, y], index) => {
    const towards = (step: number): string => {
      const [toX, toY] = corners[(index + step + corners.length) % corners.length];
      const share = Math.min(0.5, radius / (Math.hypot(toX - x, toY - y) || 1));
      return point(x + (toX - x) * share, y + (toY - y) * share);
    };
    return `${index === 0 ? "M" : "L"}${towards(-1)} Q${point(x, y)} ${towards(1)}`;
  });
  return `${parts.join(" ")} Z`;
}

/** The corners of a star about the origin, with a tip pointing up. */
export function starPoints(tips: number, outer: number, inner: number): number[] {
  return Array.from({ length: tips * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (index / (tips * 2)) * TURN;
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  }).flat();
}

/** An oval with a scalloped edge, for leaves, smoke and wool. */
export function cloud(x: number, y: number, radiusX: number, radiusY: number, lobes: number, seed = 1): Path {
  const random = scatter(seed);
  const angles = Array.from({ length: lobes }, (_, index) => ((index + random() * 0.5) / lobes) * TURN);
  const at = (angle: number, reach: number): string =>
    point(x + Math.cos(angle) * radiusX * reach, y + Math.sin(angle) * radiusY * reach);
  const bulge = 1.02 + 1.3 / lobes;
  const arcs = angles.map((from, index) => {
    const to = angles[index + 1] ?? angles[0] + TURN;
    return `C${at(from + (to - from) * 0.08, bulge)} ${at(to - (to - from) * 0.08, bulge)} ${at(to, 0.86)}`;
  });
  return `M${at(angles[0], 0.86)} ${arcs.join(" ")} Z`;
}

export function repeated(count: number, make: (index: number) => Path): Path {
  return Array.from({ length: count }, (_, index) => make(index)).join(" ");
}

export type Random = () => number;

/** Numbers from 0 to 1 that are the same for every player, so that scenery is too. */
export function scatter(seed: number): Random {
  let count = 0;
  return () => noise(seed * 7919 + count++);
}

/** A fixed number from 0 to 1 for each whole number. */
export function noise(whole: number): number {
  let bits = Math.imul(whole ^ 0x5bd1e995, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
