/** Badges for the rules that a player must recognise at a glance. The arena, the HUD and the menus share them. */
import { lit } from "./colour.ts";
import { jewel } from "./gems.ts";
import { bombShell } from "./items.ts";
import { type Art, art, flat, group, inked, type Layer, line, placed, solid } from "./layers.ts";
import { BONE, GOLD, STEEL, WHITE } from "./materials.ts";
import { GEM_COLOURS, MARK_COLOURS, PALETTE } from "./palette.ts";
import { both, box, moved, oval, type Path, polygon, repeated, rounded, starPoints, TURN } from "./path.ts";

export type Mark = keyof typeof MARK_COLOURS;

export const PLUS = polygon(-5, -15, 5, -15, 5, -5, 15, -5, 15, 5, 5, 5, 5, 15, -5, 15, -5, 5, -15, 5, -15, -5, -5, -5);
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

function badge(colour: string, ...emblem: Layer[]): Art {
  return art(inked(oval(0, 0, 36), 3, lit(colour, 0.15), colour), group(...emblem));
}

export const BULWARK_SIGN = badge(
  "#3563b8",
  solid("M0 -26 Q10 -19 21 -19 C22 6 14 19 0 27 C-14 19 -22 6 -21 -19 Q-10 -19 0 -26 Z", STEEL),
  line("M0 -16 L0 16 M-12 -5 L12 -5", "#3563b8", 5),
);
export const SAPPER_SIGN = badge(
  "#c2571f",
  placed(-2, 22, 0.66, bombShell("#3d3b63")),
  flat(moved(PLUS, -2, 4, 0, 0.75), GOLD),
);

const LOOP = "M-20 -5 Q-14 -22 4 -19 Q12 -17 17 -9 M18 -21 L18 -8 L5 -8";
const LOOPS = `${LOOP} ${moved(LOOP, 0, 0, TURN / 2)}`;
export const WEAVER_SIGN = badge("#7a45c4", line(LOOPS, PALETTE.ink, 11), line(LOOPS, WHITE, 5.5));
export const MENDER_SIGN = badge("#26915a", inked(moved(PLUS, 0, 0, 0, 1.45), 3, WHITE));

export function skull(): Layer {
  return group(
    solid("M-14 28 L-15 15 C-44 -2 -24 -29 0 -29 C24 -29 44 -2 15 15 L14 28 Z", BONE),
    flat(`${both(oval(11, -2, 7.5))} ${polygon(0, 7, 4, 16, -4, 16)}`, PALETTE.ink),
  );
}

/** The round badge of a boss's signature. */
export function signatureBadge(...emblem: Layer[]): Art {
  return badge("#8f2140", ...emblem);
}

export const FALLEN_SIGN = art(skull());
export const DREAD_SIGN = signatureBadge(inked(polygon(...starPoints(6, 26, 11)), 2.6, GOLD));
