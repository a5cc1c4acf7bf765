/** Each relic has an outline and a leading colour of its own, and fits within 46 units of the origin. */
import type { RelicEffect } from "@matchblade/sim";
import { faded } from "./colour.ts";
import { type Art, art, flat, inked, line, rod, solid, within } from "./layers.ts";
import { BONE, GOLD, STEEL, STONE, WHITE, WOOD } from "./materials.ts";
import { PALETTE } from "./palette.ts";
import { both, box, moved, oval, type Path, polygon, repeated, rounded, starPoints, TURN } from "./path.ts";

const BLOOD = "#e02f4c";
const FLAME = ["#ffe05a", "#ff7a1e"];
const GLASS = "#bfeaff";

/** Turns something that was drawn upright to point at the upper right. */
function leaning(path: Path): Path {
  return moved(path, 0, 0, TURN / 8);
}

function spark(x: number, y: number, radius: number): Path {
  return moved(polygon(...starPoints(4, radius, radius * 0.36)), x, y);
}

const BOLT = polygon(10, -30, -19, 5, -3, 5, -10, 30, 19, -7, 3, -7);
const SANDGLASS =
  "M-23 -32 L23 -32 C23 -10 5 -8 5 0 C5 8 23 10 23 32 L-23 32 C-23 10 -5 8 -5 0 C-5 -8 -23 -10 -23 -32 Z";
const MAGNET = "M-36 36 L-36 -4 C-36 -52 36 -52 36 -4 L36 36 L13 36 L13 -2 C13 -20 -13 -20 -13 -2 L-13 36 Z";
const WING = "M-40 -26 Q-40 -39 -26 -38 L26 -36 Q38 -36 38 -24 L39 28 Q39 41 27 40 Q19 38 17 26 L12 -12 L-28 -16 Z";
const PLUME = "M-22 26 C-40 -12 2 -36 42 -42 C40 -22 36 -10 28 0 L14 0 L20 10 Q4 28 -22 26 Z";

export const RELIC_ART: Record<RelicEffect, Art> = {
  none: art(
    rod("M-24 -38 Q-22 -10 0 -4 Q22 -10 24 -38", GOLD, 5),
    solid(oval(0, 12, 27), GOLD),
    solid(moved(rounded(3, ...starPoints(4, 19, 10)), 0, 12), "#a46be0", 2),
  ),
  flint: art(
    solid(rounded(3, -40, 22, -30, -8, -4, -16, 18, 10, 12, 38, -20, 38), "#6f7896"),
    line("M-28 -6 L-12 14 L14 11 M-12 14 L-19 35", faded(WHITE, 0.55), 3),
    inked(`${spark(20, -20, 24)} ${spark(-14, -33, 10)}`, 2.6, ...FLAME),
  ),
  hourglass: art(
    inked(SANDGLASS, 3, GLASS),
    within(SANDGLASS, flat(`${polygon(-20, -18, 20, -18, 0, 6)} ${polygon(-28, 34, 0, 10, 28, 34)}`, "#f29a24")),
    solid(`${box(-31, -42, 62, 12, 4)} ${box(-31, 30, 62, 12, 4)}`, WOOD, 3, 3),
  ),
  lodestone: art(solid(MAGNET, "#3f7df0", 3, 6), within(MAGNET, inked(box(-40, 16, 80, 24), 1.5, WHITE, STEEL))),
  stormglass: art(
    solid(rounded(3, -16, 24, 16, 24, 26, 42, -26, 42), GOLD, 3, 3),
    solid(oval(0, -7, 35), "#4a46c8"),
    inked(moved(BOLT, 0, -7), 1.6, "#fffbd0", "#ffe05a"),
  ),
  bloodstone: art(
    solid("M0 -42 C10 -22 31 -6 31 13 C31 51 -31 51 -31 13 C-31 -6 -10 -22 0 -42 Z", BLOOD),
    line("M0 -2 L0 26 M-14 12 L14 12", WHITE, 9),
  ),
  whetstone: art(
    rod("M-30 38 L0 -4 L30 38", WOOD, 9),
    solid(oval(0, -6, 33), "#b9b4cc"),
    line(oval(0, -6, 21), faded(PALETTE.ink, 0.3), 3),
    rod("M0 -6 L20 10 L38 10", "#d9773c", 7),
    inked(spark(29, -31, 13), 2, ...FLAME),
  ),
  leech: art(
    solid("M-32 -28 L12 -28 C18 4 4 24 -22 41 C-12 16 -24 -2 -32 -28 Z", BONE),
    solid(box(-37, -41, 54, 16, 5), "#8e2f55", 3, 3),
    solid("M26 4 C30 14 39 20 39 28 C39 44 13 44 13 28 C13 20 22 14 26 4 Z", BLOOD, 2.6),
  ),
  heel: art(
    solid(polygon(-30, 22, -20, 44, -8, 22), WHITE, 2.6, 3),
    solid("M-31 -36 L6 -36 L6 -8 Q38 -4 40 24 L-31 24 Z", "#7f8cba"),
    solid(`${box(-36, -42, 47, 13, 3)} ${box(-34, 17, 76, 10, 3)}`, "#d9773c", 2.6, 2),
    line("M8 -4 L2 12 M22 2 L17 13", faded(PALETTE.ink, 0.5), 3),
  ),
  harpoon: art(
    rod("M-28 28 C-50 -6 -12 -22 -22 -38", "#e8d3a0", 4),
    rod(leaning("M0 50 L0 -16"), WOOD, 8),
    solid(leaning(polygon(0, -58, 23, -6, 5, -18, 5, 0, -5, 0, -5, -18, -23, -6)), "#4fdcd0", 3, 4),
  ),
  boomerang: art(
    solid(WING, "#f0a03c", 3, 6),
    within(WING, line("M-20 -42 L-20 -10 M12 20 L44 20", "#26915a", 9), line("M10 -10 L38 -38", WHITE, 6)),
  ),
  pickaxe: art(
    rod(leaning("M0 48 L0 -30"), WOOD, 10),
    solid(leaning("M-48 -6 Q0 -68 48 -6 Q0 -32 -48 -6 Z"), STEEL, 3, 4),
    solid(leaning(box(-8, -39, 16, 23, 3)), GOLD, 2.4, 3),
  ),
  cluster: art(
    ...[
      [0, -19],
      [-21, 19],
      [21, 19],
    ].flatMap(([x, y]) => [solid(oval(x, y, 20), "#f06a2f"), flat(oval(x - 7, y - 7, 4.5), WHITE)]),
    inked(spark(26, -30, 14), 2, ...FLAME),
  ),
  keystone: art(
    solid(both(rounded(2, 22, -20, 43, -8, 43, 30, 14, 22)), STONE, 2.6, 4),
    solid(rounded(3, -29, -38, 29, -38, 16, 34, -16, 34), "#f2d58a"),
    line("M-10 -8 L0 -20 L10 -8 M-8 12 L0 2 L8 12", "#a8502c", 6),
  ),
  feather: art(inked(PLUME, 3, "#ffe05a", "#ff7a1e", BLOOD), rod("M-38 39 Q-10 -2 22 -24", BONE, 3.5, 1.8)),
  ghost: art(
    solid("M-24 -8 C-24 -52 38 -52 38 -8 L34 38 L20 28 L8 40 L-6 28 L-22 38 L-40 30 Q-24 18 -24 -8 Z", "#e6f4ff"),
    flat(`${oval(2, -12, 5.5, 9)} ${oval(22, -12, 5.5, 9)}`, PALETTE.ink),
  ),
  thread: art(
    rod("M16 10 C44 4 26 34 41 36", GOLD, 4),
    solid(box(-29, -30, 46, 60, 6), GOLD),
    line(
      repeated(4, (turn) => `M-27 ${turn * 12 - 14} L15 ${turn * 12 - 22}`),
      "#b9771e",
      3,
    ),
    solid(`${box(-38, -41, 64, 13, 5)} ${box(-38, 28, 64, 13, 5)}`, "#7a45c4", 3, 3),
  ),
};
