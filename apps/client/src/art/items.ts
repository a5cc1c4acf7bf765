import { faded } from "./colour.ts";
import { type Art, art, flat, group, inked, type Layer, line, placed, rod, solid, within } from "./layers.ts";
import { BONE, DARK_STEEL, GOLD, LEATHER, STEEL, WHITE, WOOD } from "./materials.ts";
import { box, cloud, moved, oval, polygon } from "./path.ts";

/** The weapons. Each points along +x, with its grip at the origin. */
export const SWORD = art(
  rod("M-13 0 L10 0", LEATHER, 7),
  solid(oval(-16, 0, 5.5), GOLD, 2.6),
  inked(polygon(12, -8, 70, -9.5, 88, 0, 70, 9.5, 12, 8), 3, "#f7fbff"),
  flat(polygon(12, 0, 88, 0, 70, 9.5, 12, 8), "#93a4cc"),
  line("M20 0 L60 0", "#6c7fb0", 2.4),
  solid("M8 -18 Q17 -21 16 -9 L19 0 L16 9 Q17 21 8 18 Q11 0 8 -18 Z", GOLD, 2.6),
);

const AXE_HEAD = "M46 -7 L66 -7 Q66 9 82 16 Q76 39 54 40 Q38 39 30 26 Q48 16 46 -7 Z";
export const AXE = art(
  rod("M-16 0 L74 0", WOOD, 8),
  line("M-8 -3 L-5 3 M-1 -3 L2 3 M6 -3 L9 3", "#4a2a22", 2),
  solid("M48 -6 L56 -25 L64 -6 Z", DARK_STEEL, 2.8),
  solid(AXE_HEAD, "#8c9ac0"),
  within(AXE_HEAD, line("M84 15 Q76 40 54 41 Q38 40 29 26", "#f7fbff", 15)),
  solid(box(45, -8, 22, 15, 3), GOLD, 2.2),
);

export const SPIKE = art(
  solid("M0 -7 L22 -8 L18 -15 L34 -6 L70 0 L38 6 L26 14 L28 8 L0 7 Z", BONE, 2.8),
  flat(polygon(44, -4.3, 70, 0, 44, 4.9), "#ff5a5a"),
  solid("M5 0 L-12 -13 L-7 0 L-12 13 Z", "#5fae45", 2.4),
);

/** The part of an item that shows when it is sunk to `depthX`, with the wound at the origin. */
export function sunk(item: Layer, depthX: number): Art {
  return art(
    inked(oval(0, 0, 6, 13), 2, "#7a1440"),
    placed(-depthX, 0, 1, within(box(-24, -30, depthX + 24, 76), item)),
  );
}

/** The middle of the shell and the tip of the fuse, from the point where a bomb meets the floor. */
export const BOMB_MIDDLE_Y = -27;
export const FUSE_TIP = { x: 29, y: -70 } as const;

export function bombShell(colour: string): Layer {
  const shell = oval(0, BOMB_MIDDLE_Y, 30);
  return group(
    line(shell, "#ffe9b8", 11),
    rod("M13 -57 Q16 -72 29 -70", "#e8d3a0", 4, 2.2),
    solid(moved(box(-9, -8, 18, 14, 3), 12, -55, 0.42), GOLD, 2.6),
    solid(shell, colour, 3, 9),
    line("M-22 -35 Q-19 -46 -8 -50", faded(WHITE, 0.85), 4),
    within(shell, line("M30 -25 Q26 0 0 3", faded("#ff9a4a", 0.75), 5)),
  );
}

export const BOMB = art(bombShell("#3d3b63"));
/** A bomb that goes off when this turn ends. */
export const HOT_BOMB = art(bombShell("#e0352f"));

/** A bomb that has just been strengthened. */
export const STRONG_BOMB = art(placed(0, -BOMB_MIDDLE_Y, 1, bombShell(GOLD)));

export const FIREBALL = art(
  line(cloud(0, 0, 48, 46, 8, 5), "#7a1428", 5),
  flat(cloud(0, 0, 48, 46, 8, 5), "#ff6a1e", "#e0322a"),
  flat(cloud(-3, -5, 38, 35, 7, 2), "#ffb62e", "#ff8a1e"),
  flat(cloud(-6, -9, 23, 21, 6, 7), "#fffbd0", "#ffe05a"),
);

export const GROUND_SPIKES = art(
  solid("M-38 6 L-36 -46 L-14 4 Z", BONE, 2.6),
  solid("M14 4 L38 -52 L38 8 Z", BONE, 2.6),
  solid("M-16 12 L0 -84 L17 12 Q0 18 -16 12 Z", BONE),
  flat(polygon(-4.6, -56, 0, -84, 4.9, -56), "#ff5a5a"),
);

export const SPROUT = art(
  rod("M0 0 Q-3 -14 1 -24", "#7ad151", 5),
  solid("M0 -20 Q-26 -16 -27 -39 Q-4 -42 0 -20 Z", "#7ad151", 2.6),
  solid("M1 -23 Q2 -49 28 -46 Q27 -21 1 -23 Z", "#a4e66a", 2.6),
);

export const EGG = art(
  solid("M0 -46 C14 -46 21 -26 21 -15 C21 8 -21 8 -21 -15 C-21 -26 -14 -46 0 -46 Z", "#e9dcff"),
  flat(`${oval(-7, -28, 4)} ${oval(8, -18, 5)} ${oval(-6, -9, 3)}`, "#a46be0"),
);

export const PADLOCK = art(
  rod("M-8 -4 L-8 -12 C-8 -24 8 -24 8 -12 L8 -4", STEEL, 4),
  solid(box(-14, -7, 28, 23, 5), GOLD),
  line("M0 1 L0 8", "#4a2a22", 4),
);
