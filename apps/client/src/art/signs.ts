/** Badges for the rules that a player must recognise at a glance. The arena, the HUD and the menus share them. */
import { lit } from "./colour.ts";
import { heartStone, jewel } from "./gems.ts";
import { pane } from "./glass.ts";
import { bombShell, EGG, SPROUT } from "./items.ts";
import { type Art, art, flat, group, inked, type Layer, line, placed, solid } from "./layers.ts";
import { BONE, GOLD, STEEL, WHITE } from "./materials.ts";
import { GEM_COLOURS, MARK_COLOURS, PALETTE, SIGIL_COLOUR } from "./palette.ts";
import { both, box, cloud, moved, oval, type Path, polygon, repeated, rounded, starPoints, TURN } from "./path.ts";

export type Mark = keyof typeof MARK_COLOURS;

const PLUS = polygon(-5, -15, 5, -15, 5, -5, 15, -5, 15, 5, 5, 5, 5, 15, -5, 15, -5, 5, -15, 5, -15, -5, -5, -5);
const DOWN_ARROW = polygon(-4, -9, 4, -9, 4, -2, 10, -2, 0, 9, -10, -2, -4, -2);

function fourWays(path: Path): Path {
  return repeated(4, (index) => moved(path, 0, 0, ((index + 0.5) * TURN) / 4));
}

/** The sign of each mark. Their outlines differ, so that none relies on colour. */
export const MARK_SIGNS: Record<Mark, Art> = {
  stack: art(
    inked(oval(0, 0, 31), 3.5, MARK_COLOURS.stack),
    flat(`${fourWays(moved(DOWN_ARROW, 0, -17))} ${oval(0, 0, 4.5)}`, PALETTE.ink),
  ),
  spread: art(
    inked(rounded(2, ...starPoints(8, 37, 28)), 3.5, MARK_COLOURS.spread),
    flat(fourWays(moved(DOWN_ARROW, 0, 16)), PALETTE.ink),
  ),
  soak: art(
    inked(box(-29, -29, 58, 58, 9), 3.5, MARK_COLOURS.soak),
    line(oval(0, 13, 19, 8), PALETTE.ink, 4.5),
    flat(moved(DOWN_ARROW, 0, -7, 0, 1.5, 1.8), PALETTE.ink),
  ),
};

const TICK = "M-14 1 L-4 11 L15 -11";
/** The tick that shows when the party stands where a mark or a lure needs it. */
export const MET = art(inked(oval(0, 0, 27), 3.5, PALETTE.good), line(TICK, PALETTE.ink, 8));

export const UNMET = art(
  inked(oval(0, 0, 27), 3.5, PALETTE.danger),
  line("M-11 -11 L11 11 M11 -11 L-11 11", PALETTE.ink, 8),
);

/** By `Gem`: a gem of the weak colour is bright, and lies on a spiked plate. */
export const WEAK_GEMS = GEM_COLOURS.map((colour, gem) =>
  art(
    line(polygon(...starPoints(12, 50, 41)), lit(colour, 0.35), 3.5),
    flat(polygon(...starPoints(12, 48, 39)), `${PALETTE.ink}88`),
    placed(0, 0, 0.94, jewel(gem)),
  ),
);

export const SEAL = art(
  solid(cloud(0, 0, 33, 33, 9, 4), "#5bb8dc"),
  line(oval(0, 0, 21), "#1f5a80", 3),
  flat(`${oval(0, -5, 7.5)} ${polygon(-3, -2, 3, -2, 7, 13, -7, 13)}`, PALETTE.ink),
);

function badge(colour: string, ...emblem: Layer[]): Art {
  return art(inked(oval(0, 0, 36), 3, lit(colour, 0.15), colour), group(...emblem));
}

export const SHIELD_SIGN = badge(
  "#3563b8",
  solid("M0 -26 Q10 -19 21 -19 C22 6 14 19 0 27 C-14 19 -22 6 -21 -19 Q-10 -19 0 -26 Z", STEEL),
  line("M0 -16 L0 16 M-12 -5 L12 -5", "#3563b8", 5),
);
export const MERGE_SIGN = badge(
  "#c2571f",
  placed(-2, 22, 0.66, bombShell("#3d3b63")),
  flat(moved(PLUS, -2, 4, 0, 0.75), GOLD),
);

const LOOP = "M-20 -5 Q-14 -22 4 -19 Q12 -17 17 -9 M18 -21 L18 -8 L5 -8";
const LOOPS = `${LOOP} ${moved(LOOP, 0, 0, TURN / 2)}`;
export const WEAVE_SIGN = badge("#7a45c4", line(LOOPS, PALETTE.ink, 11), line(LOOPS, WHITE, 5.5));
export const MEND_SIGN = badge("#26915a", inked(moved(PLUS, 0, 0, 0, 1.45), 3, WHITE));

/** The sign on a tumor that heals the boss's heart. */
export const RIPE_SIGN = art(placed(0, 0, 1.15, heartStone()), inked(moved(PLUS, 0, -2, 0, 0.95), 2, WHITE));
/** The sign on a tumor that is hard enough to stop a rampage. */
export const PILLAR_SIGN = art(
  inked(oval(0, 0, 31), 3.5, PALETTE.gold),
  line(`${oval(0, 0, 15)} M0 -24 L0 -9 M0 9 L0 24 M-24 0 L-9 0 M9 0 L24 0`, PALETTE.ink, 5),
);

export function skull(): Layer {
  return group(
    solid("M-14 28 L-15 15 C-44 -2 -24 -29 0 -29 C24 -29 44 -2 15 15 L14 28 Z", BONE),
    flat(`${both(oval(11, -2, 7.5))} ${polygon(0, 7, 4, 16, -4, 16)}`, PALETTE.ink),
  );
}

const DREAD = "#8f2140";
export const GROW_SIGN = badge(DREAD, placed(0, 24, 0.95, SPROUT));
export const HORNS_SIGN = badge(
  DREAD,
  solid(both("M8 2 Q30 0 23 -26 Q19 -11 6 -11 Z"), BONE, 2.4),
  solid(rounded(6, -15, -12, 15, -12, 9, 25, -9, 25), "#8e9bc4", 2.6),
  flat(both("M3 4 L11 -2 L10 6 Z"), "#ffd93b"),
);
export const EGG_SIGN = badge(DREAD, placed(0, 24, 1.08, EGG));

/** A sigil, with a radius of one block. It is white, so that the brush can tint it. */
export const SIGIL = art(
  line(`${oval(0, 0, 96)} ${oval(0, 0, 84)}`, WHITE, 2.6),
  line(`${polygon(0, -84, 73, 42, -73, 42)} ${oval(0, 0, 42)}`, WHITE, 2.6),
  flat(
    repeated(18, (index) => moved(oval(0, 90, 2.6), 0, 0, (index * TURN) / 18)),
    WHITE,
  ),
);
export const SIGIL_SIGN = badge(DREAD, line(`${oval(0, 0, 24)} ${polygon(0, -24, 21, 12, -21, 12)}`, SIGIL_COLOUR, 5));
export const MIRROR_SIGN = badge(DREAD, solid(oval(0, 0, 21, 29), GOLD, 2.4), pane(oval(0, 0, 14, 22), 0, 0, 18));
/** What a sigil and a mirror ask for: three gems in a line, and blows. */
export const MATCH_SIGN = art(
  flat(
    repeated(3, (index) => moved(polygon(0, -12, 8, 0, 0, 12, -8, 0), index * 17 - 17, 0)),
    SIGIL_COLOUR,
  ),
);
export const STRIKE_SIGN = art(
  flat(polygon(-12, -5, 19, -5, 28, 0, 19, 5, -12, 5), WHITE),
  line("M-13 -9 L-13 9 M-13 0 L-25 0", GOLD, 5),
);
export const FALLEN_SIGN = art(skull());
export const DREAD_SIGN = badge(DREAD, inked(polygon(...starPoints(6, 26, 11)), 2.6, GOLD));
