import type { DECORATION_KINDS } from "@matchblade/sim";
import { jewel } from "./gems.ts";
import { type Art, art, flat, glow, group, inked, type Layer, line, placed, rod, solid } from "./layers.ts";
import { GOLD, STEEL, STONE, WOOD } from "./materials.ts";
import { PALETTE } from "./palette.ts";
import { box, oval, polygon, rounded } from "./path.ts";

const PLINTH = group(solid(box(-20, -12, 40, 18, 4), STONE));

function easel(frame: string, ...picture: Layer[]): Layer {
  return group(
    rod("M-17 4 L0 -86 L17 4 M0 -40 L2 -6", WOOD, 5),
    solid(box(-26, -78, 52, 48, 3), frame),
    inked(box(-18, -70, 36, 32, 1), 1.2, "#3a2a52", "#241a3c"),
    ...picture,
  );
}

export const DECORATIONS: Record<(typeof DECORATION_KINDS)[number], Art> = {
  armor_stand: art(
    PLINTH,
    rod("M0 -10 L0 -80 M-26 -64 L26 -64", WOOD, 6),
    solid(rounded(7, -19, -70, 19, -70, 13, -30, -13, -30), STEEL),
    line("M0 -66 L0 -36", "#667091"),
    solid("M-14 -76 C-18 -108 18 -108 14 -76 Z", STEEL),
    line("M-8 -86 L9 -86", PALETTE.ink, 3.4),
  ),
  item_frame: art(easel(WOOD, rod("M-10 -45 L10 -63 M-10 -54 L-2 -45", STEEL, 3, 1.4))),
  glow_item_frame: art(easel("#4fc9a8", glow(0, -54, 42, "#7dffe0", 0.6), placed(0, -54, 0.36, jewel(5)))),
  painting: art(
    easel(
      GOLD,
      flat(box(-18, -70, 36, 32), "#5a6ad0", "#ffb27a"),
      flat(polygon(-18, -38, -6, -58, 3, -46, 9, -53, 18, -38), "#2f4a5c"),
      flat(oval(9, -63, 3.4), "#fff3dc"),
    ),
  ),
  item_display: art(
    solid(box(-12, -44, 24, 38, 2), STONE),
    PLINTH,
    solid(box(-19, -50, 38, 11, 3), "#aaa4bd"),
    solid("M-15 -84 L15 -84 Q15 -66 3 -63 L9 -52 L-9 -52 L-3 -63 Q-15 -66 -15 -84 Z", GOLD, 2.6),
  ),
  block_display: art(
    solid(box(-25, -46, 50, 52, 3), "#8a5a36"),
    inked(box(-25, -58, 50, 18, 3), 2.6, "#d39a58"),
    rod("M-19 -34 L19 0 M19 -34 L-19 0", WOOD, 5, 1.4),
  ),
  text_display: art(
    rod("M0 4 L0 -72", WOOD, 7),
    solid(rounded(2, -26, -70, 20, -72, 32, -56, 20, -40, -26, -42), "#d39a58"),
    line("M-17 -61 L14 -62 M-17 -51 L5 -52", "#5a3626", 3),
  ),
  interaction: art(
    rod("M0 -10 L14 -48", STEEL, 5),
    solid(oval(15, -52, 8), "#e8433f", 2.6),
    solid("M-14 -10 C-14 -30 14 -30 14 -10 Z", GOLD),
    PLINTH,
  ),
};
