import { faded } from "./colour.ts";
import { flat, group, inked, type Layer, within } from "./layers.ts";
import { WHITE } from "./materials.ts";
import { moved, type Path, polygon } from "./path.ts";

export const GLASS = ["#f2fdff", "#8fe3ff", "#5a8fe0"];

/** A mirror, with two bands of light that cross x, y and reach `size` to each side. */
export function pane(outline: Path, x: number, y: number, size: number): Layer {
  const bands = `${polygon(-1, 0.3, 1, -1.1, 1, -0.7, -1, 0.7)} ${polygon(-1, 0.85, 1, -0.55, 1, -0.43, -1, 0.97)}`;
  return group(inked(outline, 2, ...GLASS), within(outline, flat(moved(bands, x, y, 0, size), faded(WHITE, 0.7))));
}
