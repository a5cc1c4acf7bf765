import { faded, lit, shaded } from "./colour.ts";
import {
  type Art,
  art,
  flat,
  glow,
  group,
  inked,
  type Layer,
  line,
  paired,
  placed,
  rod,
  solid,
  within,
} from "./layers.ts";
import { CHIP, COIN, LEAFLET, SHARD, SPLINTER } from "./marks.ts";
import { LEAF, WHITE } from "./materials.ts";
import { PALETTE } from "./palette.ts";
import { both, box, cloud, moved, oval, type Path, polygon, repeated, rounded, starPoints } from "./path.ts";

/** The one eye that every tier of tumor has. */
function eye(y: number, iris: string): Layer {
  const lids = "M-16 0 Q0 -17 16 0 Q0 15 -16 0 Z";
  return placed(
    0,
    y,
    1,
    inked(lids, 2.6, "#d9c8c8", "#fff8e8"),
    within(lids, flat(oval(0, 0, 7.5), iris), flat(oval(0, 0, 2.4, 6.5), PALETTE.ink), flat(oval(-3.5, -3, 2), WHITE)),
  );
}

function facet(colour: string, ...corners: number[]): Layer {
  return group(flat(polygon(...corners), colour), line(polygon(...corners), faded(WHITE, 0.4), 1));
}

function glint(x: number, y: number, size: number): Layer {
  return flat(moved(polygon(...starPoints(4, size, size * 0.22)), x, y), WHITE);
}

const GRASS = cloud(0, -12, 44, 41, 10, 4);
const WOOD = "M-35 -40 L35 -40 Q33 0 46 22 Q34 27 24 21 Q16 34 2 27 Q-12 34 -22 22 Q-34 28 -46 21 Q-33 0 -35 -40 Z";
const BRONZE = "M-43 16 C-48 -78 48 -78 43 16 Q0 40 -43 16 Z";
const SILVER = rounded(5, -42, 28, -42, -34, -28, -62, 28, -62, 42, -34, 42, 28);
const GOLD = rounded(
  3,
  -46,
  28,
  -40,
  -6,
  -35,
  -6,
  -30,
  -38,
  -23,
  -38,
  -18,
  -68,
  18,
  -68,
  23,
  -38,
  30,
  -38,
  35,
  -6,
  40,
  -6,
  46,
  28,
);
const PLATINUM = polygon(-38, 18, -29, -56, 0, -88, 29, -56, 38, 18, 0, 32);
const DIAMOND = polygon(0, 32, -40, 16, -50, -42, -27, -30, -25, -66, 0, -98, 25, -66, 27, -36, 49, -52, 41, 14);

interface Casing {
  outline: Path;
  colour: string;
  debris: Art;
  body: Layer;
}

/** The look of each tier, from tier 1. Their outlines differ, so that none relies on colour. */
const CASINGS: readonly Casing[] = [
  {
    outline: GRASS,
    colour: LEAF,
    debris: LEAFLET,
    body: group(
      solid("M-26 -36 L-31 -64 L-14 -48 L-6 -74 L4 -50 L20 -69 L19 -46 L36 -54 L27 -30 Z", "#8fdc5a", 2.8),
      solid(GRASS, LEAF),
      line("M-30 -22 L-26 -30 L-22 -23 M16 -32 L20 -40 L24 -32 M-20 14 L-16 6 L-12 14 M18 10 L22 2 L26 10", "#2f7a3c"),
      inked(cloud(-12, -38, 7, 7, 5), 1.4, "#fff3dc"),
      flat(oval(-12, -38, 2.4), "#ffb62e"),
      eye(-10, "#e8433f"),
    ),
  },
  {
    outline: `${WOOD} ${oval(0, -41, 35, 19)}`,
    colour: "#b97a42",
    debris: SPLINTER,
    body: group(
      rod("M30 -12 L46 -32", "#8a532e", 10),
      solid(WOOD, "#96592f"),
      line("M-25 -22 Q-23 0 -31 16 M25 -22 Q23 -2 30 14 M-9 12 L-10 23 M9 13 L11 22", "#55301f", 2.4),
      inked(oval(0, -41, 35, 19), 2.8, "#f4d394", "#dfac68"),
      line(`${oval(0, -41, 25, 12.5)} ${oval(1, -41, 15, 7)} ${oval(1, -41, 5, 2)}`, "#b07a42", 2),
      eye(-3, "#6fbf3a"),
    ),
  },
  {
    outline: BRONZE,
    colour: "#d5783a",
    debris: CHIP,
    body: group(
      solid(oval(0, -58, 10, 9), "#e89a55"),
      solid(BRONZE, "#cf7034"),
      within(
        BRONZE,
        flat(`${cloud(28, -26, 13, 10, 6)} ${cloud(-32, 0, 9, 7, 5)}`, faded("#4fc9a8", 0.75)),
        line("M-26 -22 Q-22 -40 -8 -46", faded(WHITE, 0.75), 5),
        rod("M-46 8 Q0 31 46 8", "#9c4c26", 13, 2),
      ),
      inked(
        repeated(5, (index) => oval((index - 2) * 16, 19 - (index - 2) ** 2 * 1.5, 2.8)),
        1,
        "#ffd9a0",
      ),
      eye(-13, "#23b5a0"),
    ),
  },
  {
    outline: SILVER,
    colour: "#c9d0e2",
    debris: CHIP,
    body: group(
      solid(SILVER, "#a3adc8"),
      within(
        SILVER,
        flat(polygon(-42, -33, -28, -62, 28, -62, 42, -33), "#d5dcee", "#fafcff"),
        flat(
          `${polygon(-22, 30, 14, -33, 28, -33, -8, 30)} ${polygon(-2, 30, 34, -33, 38, -33, 2, 30)}`,
          faded(WHITE, 0.4),
        ),
      ),
      line("M-42 -33 L42 -33", "#59628a"),
      line(box(-32, -24, 64, 42, 4), faded("#3c4470", 0.6)),
      inked(both(`${oval(25, -17, 2.6)} ${oval(25, 11, 2.6)}`), 1, WHITE),
      eye(-3, "#4a6cff"),
    ),
  },
  {
    outline: GOLD,
    colour: "#ffcb3d",
    debris: COIN,
    body: group(
      line(GOLD, PALETTE.ink, 6),
      ...[
        [-23, 28, 23],
        [23, 28, 23],
        [0, -6, 35],
        [0, -38, 23],
      ].map(([x, y, half]) =>
        placed(
          x,
          y,
          1,
          solid(rounded(3, -half, 0, 5 - half, -32, half - 5, -32, half, 0), "#f9b820", 1.6),
          flat(polygon(4 - half, -22, 6 - half, -31, half - 6, -31, half - 4, -22), "#fff3a8"),
        ),
      ),
      eye(-17, "#e0246a"),
      glint(18, -64, 12),
      glint(-33, 6, 8),
    ),
  },
  {
    outline: PLATINUM,
    colour: "#e6d9ff",
    debris: SHARD,
    body: group(
      paired(solid("M30 18 L52 -8 L47 -42 L40 -16 L26 -8 Z", "#a99ad6", 2.8)),
      line(PLATINUM, PALETTE.ink, 6),
      facet("#f6f0ff", -38, 18, -29, -56, 0, -46, 0, 32),
      facet("#ad9fd9", 38, 18, 29, -56, 0, -46, 0, 32),
      facet(WHITE, -29, -56, 0, -88, 0, -46),
      facet("#d2c6f2", 29, -56, 0, -88, 0, -46),
      line(both("M9 16 L25 9 L22 -4 M8 -34 L20 -39 L21 -27"), "#8a4dff", 2.6),
      eye(-13, "#8a4dff"),
      glint(-12, -68, 10),
    ),
  },
  {
    outline: DIAMOND,
    colour: "#8ff0ff",
    debris: SHARD,
    body: group(
      glow(0, -30, 66, "#8ff0ff", 0.7),
      line(DIAMOND, PALETTE.ink, 6),
      facet("#7fe3fa", -40, 16, -50, -42, -27, -30, -18, 24),
      facet("#35a3e0", 41, 14, 49, -52, 27, -36, 18, 24),
      facet("#c9faff", -25, -66, -9, -56, -8, 28, -20, 24, -27, -30),
      facet("#7ce9ff", -9, -56, 11, -56, 9, 28, 0, 32, -8, 28),
      facet("#3fb9f0", 11, -56, 25, -66, 27, -36, 20, 23, 9, 28),
      facet(WHITE, -25, -66, 0, -98, -9, -56),
      facet("#d5fbff", -9, -56, 0, -98, 11, -56),
      facet("#6fd6fa", 11, -56, 0, -98, 25, -66),
      eye(-18, "#ff4fa8"),
      glint(-21, -68, 15),
      glint(42, -40, 10),
    ),
  },
];

/** The cracks that each stage of damage adds. */
const CRACKS: readonly Path[] = [
  "M10 -90 L4 -58 L14 -46 L7 -34 L12 -25 M14 -46 L26 -43",
  "M-52 -26 L-33 -18 L-27 -27 L-18 -20 M-33 -18 L-29 -2 L-36 8",
  "M52 -4 L34 2 L27 -7 L19 -3 M34 2 L24 14 L28 34 M-6 36 L-1 21 L-10 13 L-5 6",
  "M-30 -66 L-17 -48 L-21 -38 L-9 -31 M26 -43 L31 -27 L46 -22 M-29 -2 L-19 8 L-24 30 M4 -58 L-8 -62",
];

export interface TumorArt {
  colour: string;
  debris: Art;
  body: Art;
  /** The picture of each stage of cracks, from stage 1. */
  cracks: Art[];
}

export const TUMORS: readonly TumorArt[] = CASINGS.map(({ outline, colour, debris, body }) => ({
  colour,
  debris,
  body: art(body),
  cracks: CRACKS.map((_, stage) => {
    const lines = CRACKS.slice(0, stage + 1).join(" ");
    return art(
      within(
        outline,
        line(moved(lines, 1.5, 1.5), lit(colour, 0.75), 4),
        line(lines, shaded(colour, 0.92), 3.6 + stage * 0.4),
        line(lines, faded("#ff5a7a", 0.3 + stage * 0.23), 1.3),
      ),
    );
  }),
}));
