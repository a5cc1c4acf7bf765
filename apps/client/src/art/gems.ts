import { blend, faded, lit, shaded } from "./colour.ts";
import { art, flat, group, type Layer, line, placed, within } from "./layers.ts";
import { WHITE } from "./materials.ts";
import { GEM_COLOURS, PALETTE } from "./palette.ts";
import { moved, oval, type Path, polygon, rounded, starPoints, TURN } from "./path.ts";

const RING = oval(0, 0, 28);

/** By `Gem`: heart, diamond, shield, flame, star and ring. No two share an outline. */
const OUTLINES: readonly Path[] = [
  oval(0, 0, 1),
  "M0 29 C-12 20 -31 7 -31 -10 C-31 -29 -7 -32 0 -16 C7 -32 31 -29 31 -10 C31 7 12 20 0 29 Z",
  rounded(4, 0, -35, 29, 0, 0, 35, -29, 0),
  "M-26 -27 L26 -27 L26 2 C26 17 12 26 0 32 C-12 26 -26 17 -26 2 Z",
  "M3 -37 C6 -22 26 -13 26 7 C26 22 14 30 0 30 C-14 30 -26 22 -26 7 C-26 -3 -21 -11 -16 -17 L-11 -8 C-10 -20 -6 -30 3 -37 Z",
  moved(rounded(5, ...starPoints(5, 38, 19)), 0, 3),
  RING,
];

const FACETS = 8;

/** A cut stone: bevels that catch light from the upper left, around a flat table of the same outline. */
function cutGem(outline: Path, colour: string): Layer {
  const bevels = Array.from({ length: FACETS }, (_, index) => {
    const wedge = moved(polygon(0, 0, 70, 0, 49, 50), 0, 0, (index / FACETS) * TURN);
    const light = Math.cos(((index + 0.5) / FACETS) * TURN - TURN * 0.66);
    return flat(wedge, light > 0 ? lit(colour, light * 0.42) : shaded(colour, -light * 0.5));
  });
  const table = moved(outline, 0, -1, 0, 0.62);
  return group(
    within(outline, ...bevels),
    flat(table, lit(colour, 0.2), shaded(colour, 0.08)),
    within(table, flat(polygon(-30, -30, 22, -30, -30, 16), faded(WHITE, 0.17))),
    ...(outline === RING ? [flat(oval(0, 0, 14), PALETTE.ink)] : []),
  );
}

/** A gem in full colour with an inked outline, for icons and highlights. */
export function jewel(gem: number): Layer {
  return group(line(OUTLINES[gem], PALETTE.ink, 7), cutGem(OUTLINES[gem], GEM_COLOURS[gem]));
}

export const JEWELS = OUTLINES.map((_, gem) => art(jewel(gem)));

/** The gems as they lie in the floor. They are dulled, so that creatures stand out. */
export const FLOOR_GEMS = OUTLINES.map((outline, gem) => {
  const colour = blend(GEM_COLOURS[gem], "#34324a", 0.36);
  const side = shaded(colour, 0.62);
  return art(
    placed(0, 4, 1, line(outline, faded(PALETTE.ink, 0.42), 8), flat(outline, side), line(outline, side, 2)),
    line(outline, side, 2),
    cutGem(outline, colour),
  );
});

/** The boss's heart. */
export function heartStone(): Layer {
  return group(line(OUTLINES[1], PALETTE.ink, 8), cutGem(OUTLINES[1], PALETTE.heart));
}

export const HEART = art(heartStone());
