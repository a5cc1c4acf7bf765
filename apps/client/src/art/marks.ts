/** White pictures that take their colour from the brush: light, dust, sparks and floor marks. */
import { faded } from "./colour.ts";
import { art, flat, glow, inked, line, radial, solid, within } from "./layers.ts";
import { WHITE } from "./materials.ts";
import { PALETTE } from "./palette.ts";
import { box, cloud, moved, oval, polygon, repeated, rounded, starPoints, TURN } from "./path.ts";

const CLEAR = faded(WHITE, 0);

/** The texture of strokes and fills. It is solid in the middle, and fades at the top and the bottom. */
export const BAND = art(flat(box(-12, -24, 24, 48), CLEAR, WHITE, WHITE, WHITE, WHITE, WHITE, WHITE, CLEAR));

/** Round marks have a radius of 50, so that a scale of 1 is a block across. */
export const GLOW = art(glow(0, 0, 50, WHITE, 1));
export const DISC = art(radial(0, 0, 50, WHITE, WHITE, WHITE, faded(WHITE, 0.8), CLEAR));
export const DOT = art(flat(oval(0, 0, 10), WHITE));
export const PUFF = art(solid(cloud(0, 0, 46, 44, 7, 3), WHITE, 0, 12));
export const SPARKLE = art(flat("M0 -30 Q3 -3 30 0 Q3 3 0 30 Q-3 3 -30 0 Q-3 -3 0 -30 Z", WHITE));
export const STREAK = art(flat("M-30 0 Q14 -7 22 0 Q14 7 -30 0 Z", WHITE));
export const STAR = art(inked(rounded(2, ...starPoints(5, 15, 7.5)), 2.2, WHITE));
export const IMPACT = art(flat(polygon(...starPoints(8, 50, 17).map((n, i) => n * (i % 8 < 2 ? 1 : 0.72))), WHITE));
export const CHIP = art(solid(polygon(-9, -6, 3, -10, 11, 0, 3, 9, -8, 6), WHITE, 1.8));
export const SHARD = art(
  flat(polygon(0, -14, 7, 2, 0, 12, -6, -1), WHITE),
  flat(polygon(0, -14, 7, 2, 0, 12), "#c9c4dd"),
);
export const SPLINTER = art(solid(polygon(-17, -1, 6, -5, 17, 1, -4, 5), WHITE, 1.6));
export const COIN = art(solid(oval(0, 0, 9, 7), WHITE, 1.8), line(oval(0, 0, 4.5, 3), "#c9b8a0", 1.4));
export const LEAFLET = art(solid("M-13 0 Q0 -13 13 0 Q0 11 -13 0 Z", WHITE, 1.4), line("M-10 0 L7 0", "#a9a9b9", 1.2));
export const CHEVRON = art(inked(rounded(2, -14, -22, 0, -22, 17, 0, 0, 22, -14, 22, 2, 0), 2.2, WHITE));
export const POINTER = art(inked(rounded(4, -17, -24, 0, -18, 17, -24, 0, 2), 3, WHITE, "#d9d2e6"));
export const TILE = art(flat(box(-47, -47, 94, 94, 12), WHITE));
export const TILE_EDGE = art(line(box(-45, -45, 90, 90, 12), WHITE, 5));

const CORNERS = repeated(4, (index) => moved("M-45 -22 L-45 -36 Q-45 -45 -36 -45 L-22 -45", 0, 0, (index * TURN) / 4));
export const BRACKETS = art(line(CORNERS, faded(PALETTE.ink, 0.7), 11), line(CORNERS, WHITE, 6));

export const STRIPES = art(
  within(
    box(-47, -47, 94, 94, 12),
    line(
      repeated(7, (index) => `M${index * 32 - 146} 50 L${index * 32 - 46} -50`),
      WHITE,
      9,
    ),
  ),
);

export const SCORCH = art(
  glow(0, 0, 50, WHITE, 0.9),
  flat(polygon(...starPoints(11, 46, 17).map((n, i) => n * (i % 6 < 2 ? 1 : 0.75))), faded(WHITE, 0.45)),
);

const HEXAGON = polygon(...starPoints(3, 15, 15));
export const BUBBLE = art(
  radial(0, 0, 100, ...[0, 0, 0, 0.02, 0.06, 0.16, 0.5].map((alpha) => faded(WHITE, alpha)), CLEAR),
  within(
    oval(0, 0, 88),
    line(
      repeated(72, (index) => {
        const row = Math.floor(index / 8);
        return moved(HEXAGON, ((index % 8) - 3.5 + (row % 2) / 2) * 26, (row - 4) * 22.5);
      }),
      faded(WHITE, 0.11),
      1.2,
    ),
  ),
  line(oval(0, 0, 88), faded(WHITE, 0.8), 1.8),
  line("M-68 -34 Q-54 -62 -24 -72", faded(WHITE, 0.7), 4),
);

/** Each seat's emblem: a circle, a triangle, a square and a diamond. */
export const EMBLEM_OUTLINES = [
  oval(0, 0, 9),
  rounded(2, 0, -11, 11, 8, -11, 8),
  box(-8, -8, 16, 16, 1.5),
  rounded(1.5, 0, -12, 10, 0, 0, 12, -10, 0),
];
export const EMBLEMS = EMBLEM_OUTLINES.map((outline) => art(inked(outline, 2.8, WHITE)));

const SWAP_ARROWS = "M-16 0 L16 0 M8 -9 L17 0 L8 9 M-8 -9 L-17 0 L-8 9";
export const SWAP = art(line(SWAP_ARROWS, PALETTE.ink, 11), line(SWAP_ARROWS, WHITE, 5));

const NUMERAL_STROKES: Record<string, string> = {
  "0": "M0 -14 C12 -14 12 14 0 14 C-12 14 -12 -14 0 -14 Z",
  "1": "M-6 -8 L2 -14 L2 14",
  "2": "M-8 -8 C-6 -18 12 -15 7 -3 Q4 3 -8 14 L9 14",
  "3": "M-7 -11 C4 -19 15 -5 -1 -1 C17 0 7 21 -8 11",
  "4": "M4 14 L4 -14 L-10 6 L10 6",
  "5": "M7 -14 L-5 -14 L-7 -2 C14 -8 13 22 -8 12",
  "6": "M5 -14 C-14 -10 -11 14 0 14 C12 14 12 -8 -7 1",
  "7": "M-8 -14 L9 -14 Q0 -2 -2 14",
  "8": "M0 -2 C-11 -4 -9 -14 0 -14 C9 -14 11 -4 0 -2 C-13 1 -10 14 0 14 C10 14 13 1 0 -2 Z",
  "9": "M-5 14 C14 10 11 -14 0 -14 C-12 -14 -12 8 7 -1",
  "-": "M-5 1 L7 1",
  "+": "M-8 1 L8 1 M0 -7 L0 9",
  x: "M-6 -1 L6 13 M6 -1 L-6 13",
  "!": "M0 -14 L0 3 M0 13.5 L0 14",
};

export const NUMERAL_ADVANCE = 24;

/**
 * The digits, drawn as paths so that they need no font. Outlines are separate pictures, so that none covers a digit.
 */
export const NUMERALS = new Map(
  Object.entries(NUMERAL_STROKES).map(([character, strokes]) => [
    character,
    {
      ink: art(line(`${strokes} ${moved(strokes, 0, 2)}`, PALETTE.ink, 15)),
      face: art(line(strokes, WHITE, 7)),
    },
  ]),
);
