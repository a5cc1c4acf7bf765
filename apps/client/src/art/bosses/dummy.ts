import type { Brush } from "../brush.ts";
import { faded } from "../colour.ts";
import { art, flat, inked, line, rod, solid, within } from "../layers.ts";
import { GLOW } from "../marks.ts";
import { DARK_STEEL, STONE, STRAW, WHITE, WOOD } from "../materials.ts";
import { both, box, oval, polygon, rounded } from "../path.ts";
import { type BossPose, type BossPuppet, drawHeart } from "./puppet.ts";

const SACKING = "#d8b583";

const BASE = art(
  solid("M-50 -8 L50 -8 L50 8 C44 32 -44 32 -50 8 Z", STONE),
  solid(oval(0, -8, 50, 20), "#aaa4bd", 2.4, 3),
  rod("M0 -10 L0 -52", WOOD, 16),
);

const SACK = "M-38 -98 Q0 -110 38 -98 Q56 -50 34 -8 Q0 2 -34 -8 Q-56 -50 -38 -98 Z";
const BODY = art(
  solid("M-30 -14 L-46 22 L-26 10 L-20 30 L-6 12 L4 32 L14 12 L28 26 L28 8 L46 18 L30 -14 Z", STRAW, 2.6),
  solid(SACK, SACKING, 3.2),
  within(
    SACK,
    rod("M-44 -16 Q0 -4 44 -16", "#8a5a36", 7),
    line("M-36 -84 L-38 -30 M-42 -74 L-32 -72 M-43 -58 L-33 -57 M-43 -42 L-33 -43", "#7a5236"),
  ),
  inked(oval(5, -56, 32), 1.8, "#e8433f"),
  flat(oval(5, -56, 24), "#fff3dc"),
  flat(oval(5, -56, 16), "#51173f"),
);

const HEAD = art(
  solid("M-26 18 L-40 36 L-18 30 L-8 42 L4 30 L18 40 L22 28 L40 32 L26 16 Z", STRAW, 2.4),
  solid(oval(0, 0, 34, 29), SACKING),
  line("M-12 15 Q6 24 24 12 M-5 14 L-7 22 M5 16 L5 24 M15 13 L17 21", "#5a3626", 2.2),
  solid("M2 -46 C-4 -76 -36 -78 -46 -56 Q-24 -62 -10 -44 Z", "#e8433f", 2.6),
  solid(rounded(4, -26, -50, 24, -54, 36, -16, -36, -8), "#9aa6c8"),
  rod("M-38 -9 L38 -17", DARK_STEEL, 6),
  line("M-17 -42 L-22 -22", faded(WHITE, 0.8), 4),
);
const EYES = art(
  inked(both(oval(13, 0, 6.5)), 1.6, "#3a2a52"),
  line(both("M10.5 -2.5 L15.5 2.5 M15.5 -2.5 L10.5 2.5"), "#fff3dc", 1.4),
);

const ARM = [rod("M0 0 L52 0", WOOD, 10), solid("M-6 -12 L30 -16 L22 -5 L34 1 L22 6 L28 17 L-6 12 Z", STRAW, 2.4)];
const SWORD_ARM = art(
  ...ARM,
  solid(polygon(47, -14, 46, -84, 55, -98, 64, -84, 63, -14), "#d39a58"),
  rod("M38 -14 L72 -14 M55 -12 L55 16", "#8a5a36", 7),
  solid(oval(54, 1, 10), SACKING, 2.6),
);
const LID = oval(50, 0, 29);
const SHIELD_ARM = art(
  ...ARM,
  solid(LID, WOOD),
  within(LID, line("M20 -10 L80 -10 M20 10 L80 10", "#5a3626"), line(LID, DARK_STEEL, 9)),
  solid(box(43, -7, 14, 14, 7), "#9aa6c8", 2),
);

function draw(brush: Brush, pose: BossPose): void {
  const sway = Math.sin(pose.time * 1.8);
  brush.stamp(BASE);
  brush.open(0, -48 + pose.crouch * 16 + pose.slump * 16, sway * 0.03 - pose.rear * 0.3 + pose.slump * 0.36);
  brush.put(SWORD_ARM, 38, -84, 0.35 - pose.arm * 1.3 + pose.slump * 0.9);
  brush.stamp(BODY);
  brush.put(SHIELD_ARM, -36, -84, -0.75 + pose.offArm * 1.6 - pose.slump * 0.9, -1, 1);
  drawHeart(brush, pose, 5, -55, 0.46);
  brush.open(2, -128 - pose.jaw * 6, sway * 0.05 + pose.slump * 0.4);
  brush.stamp(HEAD);
  brush.put(EYES, 6, 2);
  brush.light(GLOW, 0xff5030, pose.heat * 0.6, 6, 2, 0.9, 0.5);
  brush.close();
  brush.close();
}

export const DUMMY: BossPuppet = {
  width: 1.4,
  height: 2.4,
  colour: STRAW,
  portrait: { x: 8, y: -150, size: 225 },
  figure: { x: 8, y: -118, size: 300 },
  draw,
};
