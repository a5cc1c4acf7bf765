import type { Brush } from "./brush.ts";
import { pane } from "./glass.ts";
import { art, flat, inked, line, rod, solid, within } from "./layers.ts";
import { BONE, GOLD, LEAF, WHITE } from "./materials.ts";
import { PALETTE } from "./palette.ts";
import { both, box, moved, oval, polygon, repeated, rounded } from "./path.ts";

export interface MinionPose {
  stride: number;
  gait: number;
  /** Rises from 0 to 1 as the minion's attack draws near. */
  windup: number;
  isHurt: boolean;
}

export interface MinionPuppet {
  /** The height that the puppet was drawn for, in blocks. */
  height: number;
  colour: string;
  draw(brush: Brush, pose: MinionPose): void;
}

const SPIDER_LEG = art(rod("M0 0 L20 -17 L32 14", "#9a6ee0", 4.5, 2.2));
const SPIDER = art(
  solid(oval(-8, -20, 25, 22), "#7a4fcc"),
  flat("M-22 -32 L-9 -24 L4 -33 L-9 -16 Z", "#b6ff4a"),
  solid(both("M3 8 L11 6 L6 22 Z", 6), BONE, 1.8),
  solid(oval(6, -1, 19, 15), "#4d2f8f"),
  inked(both(oval(15, -1, 5), 8), 1.4, "#ff8a7a", "#ff1f4f"),
  flat(`${oval(14, -3, 1.7)} ${oval(0, -3, 1.7)} ${oval(5, -10, 1.6)} ${oval(11, -10, 1.6)}`, WHITE),
);

function drawSpider(brush: Brush, pose: MinionPose): void {
  const y = -20 - pose.windup * 10;
  for (let leg = 0; leg < 6; leg++) {
    const side = leg % 2 === 0 ? 1 : -1;
    const row = leg >> 1;
    const wave = Math.sin(pose.stride * 2 + leg * 2.1) * pose.gait * 0.3 - (row === 2 ? pose.windup * 1.3 : 0);
    brush.put(SPIDER_LEG, side * (14 - row * 2), y - 6 + row * 5, side * ((row - 1) * 0.4 + wave), side, 1);
  }
  brush.put(SPIDER, 0, y, -pose.windup * 0.3);
}

const BULB = "M0 -58 C16 -48 28 -36 27 -19 C26 6 -26 6 -27 -19 C-28 -36 -16 -48 0 -58 Z";
const ROOT = art(rod("M0 0 L0 12 L7 14", "#8a5a36", 6));
const THORNLING = art(
  solid(
    repeated(6, (index) =>
      moved("M-5 -22 L0 -44 L5 -22 Z", 0, -22, (index < 3 ? -0.75 : 0.75) * (1 + (index % 3) * 0.7)),
    ),
    BONE,
    2.2,
  ),
  solid(BULB, LEAF),
  within(BULB, line(both("M2 -56 Q20 -30 14 2"), "#2f7a3c", 1.8)),
  inked(both("M6 -24 L19 -31 Q20 -18 12 -18 Z", 4), 1.8, "#fffbd0", "#ffd93b"),
  inked("M-5 -10 L0 -13 L4 -9 L9 -13 L13 -10 Q4 0 -5 -10 Z", 1, PALETTE.ink),
);
const BLOOM = art(
  solid("M0 2 Q-24 -2 -22 -26 L-10 -17 L0 -34 L10 -17 L22 -26 Q24 -2 0 2 Z", "#ff4f7a", 2.6),
  line("M-9 -15 L-3 -2 M9 -15 L3 -2", "#a11f55", 1.6),
);

function drawThornling(brush: Brush, pose: MinionPose): void {
  const step = Math.sin(pose.stride * 1.4) * pose.gait;
  brush.put(ROOT, 10, -15, step * 0.6);
  brush.put(ROOT, -10, -15, -step * 0.6);
  brush.open(
    0,
    -12 - Math.abs(step) * 4,
    step * 0.1 - pose.windup * 0.3,
    1 + pose.windup * 0.25,
    1 - pose.windup * 0.1,
  );
  brush.stamp(THORNLING);
  brush.put(BLOOM, 0, -52, -step * 0.2, 1 + pose.windup * 0.4);
  brush.close();
}

const PAW = art(rod("M0 0 L0 14", "#414566", 8), solid(box(-6, 12, 15, 8, 3), "#d9773c", 2.2));
const WHELP = art(
  solid("M-28 -12 C-48 -16 -42 -34 -38 -46 C-32 -34 -18 -24 -28 -12 Z", "#ff9a2e", 2.4),
  solid("M-20 -22 L-16 -38 L-7 -25 L0 -40 L7 -22 Z", BONE, 2.2),
  solid(box(-32, -26, 54, 31, 14), "#7785b0"),
  line("M-20 -16 L-20 -5 M-12 -17 L-12 -4 M-4 -16 L-4 -5", "#ffa22e", 3.4),
);
const WHELP_JAW = art(solid("M0 -3 L20 -1 L23 -8 L27 -1 Q26 9 2 9 Z", "#d9773c", 2.4));
const WHELP_HEAD = art(
  solid("M-14 -10 L-16 -32 L-2 -17 L8 -32 L12 -12 Z", "#a8382f", 2.4),
  solid(rounded(7, -17, -18, 13, -18, 17, -8, 30, -6, 29, 8, -15, 11), "#8e9bc4"),
  inked("M-4 -10 L11 -5 Q4 3 -3 -2 Z", 1.6, "#fffbd0", "#ff9a2e"),
  flat(oval(27, -4, 4, 3), PALETTE.ink),
);

function drawWhelp(brush: Brush, pose: MinionPose): void {
  const step = Math.sin(pose.stride * 1.5) * pose.gait;
  brush.open(-pose.windup * 10, -20 - Math.abs(step) * 4, pose.windup * 0.18);
  brush.put(PAW, -14, -3, -step * 0.7);
  brush.put(PAW, 16, -3, step * 0.7);
  brush.stamp(WHELP);
  brush.put(PAW, -23, 0, step * 0.7);
  brush.put(PAW, 7, 0, -step * 0.7);
  brush.put(WHELP_JAW, 18, -14, pose.windup * 0.6);
  brush.put(WHELP_HEAD, 20, -24, -pose.windup * 0.5);
  brush.close();
}

const SHELL = "M0 -70 C21 -70 31 -40 31 -23 C31 11 -31 11 -31 -23 C-31 -40 -21 -70 0 -70 Z";
const NEST = solid("M-38 -8 Q-20 2 0 0 Q20 2 38 -8 Q36 12 0 12 Q-36 12 -38 -8 Z", "#b9a8dc", 2.4);
const SPOTS = `${oval(-11, -42, 6)} ${oval(13, -27, 7.5)} ${oval(-10, -14, 4.5)} ${oval(8, -55, 3.5)}`;
const WHOLE_EGG = art(solid(SHELL, "#e9dcff"), flat(SPOTS, "#a46be0"), NEST);
const CRACKED_EGG = art(
  solid(oval(0, -36, 22, 19), "#4d2f8f"),
  inked(both(oval(8, -42, 4.5)), 1.4, "#ff8a7a", "#ff1f4f"),
  solid("M-30 -36 L-19 -26 L-10 -35 L0 -24 L11 -35 L20 -27 L30 -38 C38 12 -38 12 -30 -36 Z", "#e9dcff"),
  line("M0 -24 L-5 -14 L3 -8 M20 -27 L17 -15", PALETTE.ink, 2.2),
  NEST,
);

/** Draws an egg. Its `windup` grows as it is about to hatch. */
function drawEgg(brush: Brush, pose: MinionPose): void {
  brush.put(pose.isHurt ? CRACKED_EGG : WHOLE_EGG, 0, 0, Math.sin(pose.stride) * pose.windup * 0.2);
}

const JAR = "M-10 -62 L10 -62 L10 -52 C42 -40 36 2 0 2 C-36 2 -42 -40 -10 -52 Z";
const STUB = art(rod("M0 0 L0 11 L7 12", "#f09ab8", 6));
const HOMUNCULUS = art(
  inked(JAR, 3, "#cdeeea"),
  within(JAR, flat("M-40 -40 Q-14 -48 0 -42 Q16 -36 40 -44 L40 6 L-40 6 Z", "#d4f56a", "#58b93a")),
  solid(oval(3, -23, 19, 17), "#f09ab8", 2),
  inked(oval(6, -27, 9), 1.8, WHITE),
  flat(`${oval(8, -26, 4.2)} M-4 -14 L15 -15 Q6 -5 -4 -14 Z`, PALETTE.ink),
  line("M-5 -39 L16 -32", PALETTE.ink, 3.4),
  line("M-24 -24 Q-23 -36 -15 -42", WHITE, 3),
  solid(box(-13, -73, 26, 13, 3), "#c98a4a", 2.4),
);
const VIAL = art(rod("M0 0 L17 0", "#f09ab8", 5), inked(box(16, -20, 11, 27, 5), 2.2, "#cdeeea", "#ff5a7a", "#d9348f"));

function drawHomunculus(brush: Brush, pose: MinionPose): void {
  const step = Math.sin(pose.stride * 1.6) * pose.gait;
  brush.put(STUB, 10, -14, step * 0.7);
  brush.put(STUB, -11, -14, -step * 0.7);
  brush.open(0, -11 - Math.abs(step) * 4, step * 0.14 - pose.windup * 0.35);
  brush.put(VIAL, 24, -26, 0.3 - pose.windup * 1.6);
  brush.stamp(HOMUNCULUS);
  brush.close();
}

const SHIN = art(inked(polygon(-6, 0, 6, 0, 0, 30), 2.4, "#8fe3ff", "#5a8fe0"));
const GLASSLING = art(
  pane(polygon(-22, -36, -6, -31, 8, -32, 23, -38, 9, 2, -8, 2), 0, -18, 22),
  solid(box(-11, -3, 23, 7, 2), GOLD, 2),
  pane(polygon(-17, -50, -16, -76, -6, -65, 3, -84, 10, -65, 20, -74, 20, -49, 3, -33), 2, -60, 22),
  inked(both("M6 -50 L16 -56 L14 -46 Z", 3), 1.4, "#ff4f7a"),
);
const SLIVER = art(
  inked(polygon(0, -4, 14, -7, 48, 0, 14, 6, 0, 4), 2.4, WHITE, "#8fe3ff"),
  rod("M9 -9 L9 9", GOLD, 3, 1.8),
);

function drawGlassling(brush: Brush, pose: MinionPose): void {
  const step = Math.sin(pose.stride * 1.3) * pose.gait;
  brush.put(SHIN, 6, -30, step * 0.6 - pose.windup * 0.4);
  brush.put(SHIN, -6, -30, pose.windup * 0.4 - step * 0.6);
  brush.open(0, -29 - Math.abs(step) * 3 + pose.windup * 3, pose.gait * 0.12 - pose.windup * 0.3);
  brush.put(SHIN, -18, -32, 0.5 + step * 0.4, 0.8);
  brush.stamp(GLASSLING);
  brush.put(SLIVER, 17, -26, 0.35 - pose.windup * 1.9);
  brush.close();
}

export const HOMUNCULUS_PUPPET: MinionPuppet = { height: 1, colour: "#a4e66a", draw: drawHomunculus };
export const GLASSLING_PUPPET: MinionPuppet = { height: 1.3, colour: "#8fe3ff", draw: drawGlassling };
export const EGG_PUPPET: MinionPuppet = { height: 0.9, colour: "#e9dcff", draw: drawEgg };
export const SPIDER_PUPPET: MinionPuppet = { height: 0.7, colour: "#9a6ee0", draw: drawSpider };
export const THORNLING_PUPPET: MinionPuppet = { height: 1.2, colour: LEAF, draw: drawThornling };
export const WHELP_PUPPET: MinionPuppet = { height: 0.9, colour: "#ff9a2e", draw: drawWhelp };
