import type { Brush } from "../brush.ts";
import { faded } from "../colour.ts";
import { art, flat, inked, line, paired, solid, within } from "../layers.ts";
import { GLOW } from "../marks.ts";
import { BONE, GOLD, WHITE } from "../materials.ts";
import { both, cloud, moved, oval, polygon, repeated } from "../path.ts";
import { type BossPose, type BossPuppet, drawHeart } from "./puppet.ts";

const CHITIN = "#6b46b0";
const VENOM = "#b6ff4a";

const SAC = "M0 -134 C56 -134 86 -92 84 -54 C80 -10 40 8 0 8 C-40 8 -80 -10 -84 -54 C-86 -92 -56 -134 0 -134 Z";
const ABDOMEN = art(
  solid(
    repeated(7, (index) => moved("M-10 -66 L0 -98 L10 -66 Z", 0, -60, (index - 3) * 0.48, 1, index % 2 ? 1.05 : 1)),
    BONE,
  ),
  solid(SAC, "#553399", 3.6, 20),
  within(
    SAC,
    paired(
      inked("M40 -108 Q62 -100 72 -82 Q54 -92 38 -92 Z", 1.4, VENOM, "#5fd47a"),
      inked("M44 -78 Q68 -72 78 -50 Q60 -62 42 -62 Z", 1.4, VENOM, "#5fd47a"),
      inked("M40 -48 Q62 -42 68 -24 Q54 -34 36 -34 Z", 1.4, VENOM, "#5fd47a"),
    ),
    line("M-62 -96 Q-48 -120 -22 -125", faded(WHITE, 0.55), 5),
  ),
  inked(oval(0, -88, 27, 26), 2.4, "#1a0c22", "#51173f"),
  line(
    repeated(8, (index) => moved("M0 0 L0 -26 M0 -22 Q7 -17 15.5 -15.5", 0, -88, (index * Math.PI) / 4)),
    faded("#e9dcff", 0.7),
    1.3,
  ),
);

const RUFF = art(solid(cloud(0, 0, 64, 42, 14, 6), "#e3d4f7"));
const HEAD = art(
  solid("M-30 -26 L-38 -60 L-18 -44 L0 -72 L18 -44 L38 -60 L30 -26 Z", GOLD),
  inked(polygon(0, -56, 6, -46, 0, -37, -6, -46), 1.4, VENOM, "#3fb86a"),
  solid("M-44 -14 C-40 -44 40 -44 44 -14 Q46 14 20 30 L-20 30 Q-46 14 -44 -14 Z", "#43287e", 3.4),
  line("M-32 -20 Q-24 -30 -10 -31", faded(WHITE, 0.45), 3),
);
const EYES = art(
  inked(
    both(`M5 4 L32 -10 Q36 14 18 14 Q8 14 5 4 Z ${oval(10, -14, 4.6)} ${oval(23, -20, 3.6)}`),
    2,
    "#ff8a7a",
    "#ff1f4f",
  ),
  flat(`${oval(23, 1, 3)} ${oval(-25, 0, 3)} ${oval(9, -15, 1.5)} ${oval(-11, -15, 1.5)}`, WHITE),
);
const FANG = art(solid("M-8 6 L9 4 Q14 28 -8 44 Q-2 24 -8 6 Z", BONE, 2.6), solid(oval(0, 2, 12, 11), CHITIN, 2.6));

const SEGMENT = 100;
const THIGH = art(
  solid("M0 -8 Q50 -13 100 -9 L100 9 Q50 11 0 8 Z", CHITIN),
  line("M30 -8 L32 8 M58 -9 L60 8", "#2c1a58", 2),
);
const SHIN_OUTLINE = "M0 -10 Q50 -16 102 0 Q50 4 0 10 Z";
const SHIN = art(
  solid(SHIN_OUTLINE, "#8058cc"),
  within(SHIN_OUTLINE, solid("M66 -20 L110 -20 L110 12 L60 12 Z", BONE, 1.6)),
);
const KNEE = art(solid("M-7 -6 L2 -28 L8 -5 Z", BONE, 2.4), solid(oval(0, 0, 12), "#d24fb0", 2.8));

/** From the back leg to the front: knee x, knee y, foot x, foot y. */
const LEGS = [
  [92, -158, 128, -52],
  [116, -126, 156, -22],
  [104, -92, 136, 14],
  [66, -66, 78, 36],
] as const;

function drawLeg(brush: Brush, pose: BossPose, index: number, side: number, bodyX: number, bodyY: number): void {
  const [restKneeX, restKneeY, restFootX, restFootY] = LEGS[index];
  const cycle = pose.stride * 1.5 + (index + (side > 0 ? 1 : 0)) * Math.PI;
  const step = Math.max(0, Math.sin(cycle)) * pose.gait * 18;
  const raise = index === 3 ? Math.max(pose.arm, pose.offArm * 0.7, 0) : index === 2 ? Math.max(0, pose.rear) * 0.7 : 0;
  const stab = index === 3 ? Math.max(0, -pose.arm) : 0;
  const kneeX = restKneeX + pose.slump * 14 + raise * 12 + bodyX * side * 0.5;
  const kneeY = restKneeY + (bodyY + 62) * 0.6 + pose.slump * 36 - raise * 84 - step * 0.6;
  const footX = restFootX + Math.cos(cycle) * pose.gait * 9 + pose.slump * 34 + raise * 62 + stab * (side * 70 - 40);
  const footY = restFootY - step - raise * 280;
  brush.open(0, 0, 0, side, 1);
  brush.span(THIGH, SEGMENT, 30 + bodyX * side, bodyY + index * 5 - 8, kneeX, kneeY);
  brush.span(SHIN, SEGMENT, kneeX, kneeY, footX, footY);
  brush.put(KNEE, kneeX, kneeY, 0.3);
  brush.close();
}

function draw(brush: Brush, pose: BossPose): void {
  const breath = Math.sin(pose.time * 2.2);
  const x = -pose.rear * 14;
  const y = -62 + pose.crouch * 18 + pose.slump * 36 - Math.max(0, pose.rear) * 24 + breath * 2;
  for (let index = 0; index < 3; index++) {
    drawLeg(brush, pose, index, 1, x, y);
    drawLeg(brush, pose, index, -1, x, y);
    if (index > 0) continue;
    const swell = 1 + breath * 0.02 + pose.offArm * (0.1 + Math.sin(pose.time * 14) * 0.025);
    brush.open(x - 10, y - 26, -0.1 - pose.rear * 0.1 + Math.sin(pose.stride) * pose.gait * 0.05, swell);
    brush.stamp(ABDOMEN);
    drawHeart(brush, pose, 0, -87, 0.56);
    brush.close();
  }
  drawLeg(brush, pose, 3, 1, x, y);
  drawLeg(brush, pose, 3, -1, x, y);
  brush.put(RUFF, x + 4, y - 4);
  brush.open(x + 10 - pose.rear * 8, y + 8 + pose.slump * 6, -pose.rear * 0.12 + pose.slump * 0.3);
  const gape = pose.jaw * 0.7 + breath * 0.06;
  brush.put(FANG, 16, 28, -gape);
  brush.put(FANG, -12, 28, gape, -1, 1);
  brush.stamp(HEAD);
  brush.put(EYES, 3, 0, 0, 1, 1 - pose.slump * 0.65);
  brush.light(GLOW, 0xff2050, (0.25 + pose.heat * 0.6) * (1 - pose.slump), 3, 0, 1.4, 0.9);
  brush.close();
}

export const BROOD: BossPuppet = {
  width: 2.4,
  height: 2.3,
  colour: "#8058cc",
  portrait: { x: 0, y: -112, size: 285 },
  figure: { x: 0, y: -124, size: 336 },
  draw,
};
