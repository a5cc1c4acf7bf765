/** The pacts' seals. Only menus show them, so they are layers and stay out of the atlas. */
import { heartStone, jewel } from "./gems.ts";
import { bombShell } from "./items.ts";
import { group, inked, type Layer, line, placed, solid } from "./layers.ts";
import { BONE, GOLD, WHITE } from "./materials.ts";
import { PALETTE } from "./palette.ts";
import { box, oval, rounded, starPoints } from "./path.ts";
import { skull } from "./signs.ts";

function pact(...emblem: Layer[]): Layer {
  return group(inked(rounded(6, ...starPoints(3, 47, 47)), 3, "#a82a48", "#5c1436"), ...emblem);
}

function drawn(path: string, colour = WHITE): Layer {
  return group(line(path, PALETTE.ink, 12), line(path, colour, 6));
}

export const PLAIN_PACT = pact(placed(0, 2, 0.8, jewel(4)));

export const PACT_ART: Record<string, Layer> = {
  "great-heart": pact(placed(0, 1, 0.95, heartStone())),
  "short-fuses": pact(placed(-3, 28, 0.78, bombShell("#e0352f"))),
  "one-pocket": pact(solid(box(-26, -24, 52, 50, 13), "#c98a4a"), drawn("M-7 -7 L2 -14 L2 15")),
  "no-set-ups": pact(
    drawn("M-26 0 L26 0 M-15 -11 L-27 0 L-15 11 M15 -11 L27 0 L15 11"),
    drawn("M-14 25 L14 -25", GOLD),
  ),
  "short-reach": pact(drawn("M-30 0 L-8 0 M-18 -12 L-7 0 L-18 12 M30 0 L8 0 M18 -12 L7 0 L18 12", GOLD)),
  famine: pact(solid("M-30 -6 L30 -6 Q28 24 0 26 Q-28 24 -30 -6 Z", BONE), inked(oval(0, -7, 30, 10), 2.4, "#4a2a22")),
  zeal: pact(drawn("M-22 -20 L-3 0 L-22 20 M4 -20 L23 0 L4 20", "#5fd47a")),
  fury: pact(drawn("M-8 -24 L-24 14 M9 -26 L-9 26 M25 -14 L9 24", "#ffb62e")),
  deadline: pact(inked(oval(0, 0, 27), 3, WHITE, BONE), line("M0 -18 L0 0 L13 9", PALETTE.ink, 6)),
  maze: pact(drawn("M-24 24 L-24 -22 L24 -22 L24 22 L-6 22 L-6 -2 L7 -2", PALETTE.ward)),
  "six-colours": pact(placed(0, 0, 0.95, jewel(6))),
  "no-revives": pact(skull()),
};
