import type { Brush } from "../brush.ts";
import { faded } from "../colour.ts";
import { art, flat, inked, line, rod, solid, within } from "../layers.ts";
import { GLOW } from "../marks.ts";
import { LEAF, STEEL, STRAW, WHITE } from "../materials.ts";
import { both, box, cloud, moved, oval, repeated } from "../path.ts";
import { type BossPose, type BossPuppet, drawHeart } from "./puppet.ts";

const BARK = "#7a5236";
const COAT = "#2f6f6a";

const LEG = art(
  solid("M-15 -8 L15 -8 Q11 28 18 42 Q34 48 38 62 L18 57 L10 65 L-2 57 L-22 63 Q-20 48 -12 40 Q-10 20 -15 -8 Z", BARK),
  line("M-3 8 Q2 30 -4 48 M8 36 L14 50", "#43291f", 2.2),
);

const COAT_OUTLINE =
  "M-56 -104 Q0 -126 56 -104 Q52 -56 46 -38 Q62 -10 68 24 L48 12 L38 32 L20 14 L2 30 L-16 13 L-36 32 L-48 12 L-70 22 Q-62 -10 -46 -38 Q-52 -56 -56 -104 Z";
const BODY = art(
  solid("M-52 0 L-58 38 L-42 24 L-28 44 L-12 26 L8 44 L22 26 L40 42 L46 22 L58 34 L52 0 Z", STRAW, 2.6),
  solid(COAT_OUTLINE, COAT, 3.4, 16),
  within(
    COAT_OUTLINE,
    line("M-24 -26 Q-34 -4 -36 28 M16 -26 Q22 -6 20 14", "#1c4048", 2.6),
    inked(moved(box(-11, -10, 22, 20, 2), 40, -4, -0.25), 1.4, "#b8573c"),
    line("M27 -8 L34 -9 M44 -19 L45 -12 M47 0 L55 -2", "#f1dcae", 1.8),
    rod("M-52 -36 Q0 -20 52 -36", "#d9b06a", 9),
  ),
  rod("M-20 -28 Q-28 -14 -22 0 M-18 -28 Q-10 -16 -12 -6", "#d9b06a", 5, 2),
  solid(oval(6, -66, 31, 29), BARK),
  inked(oval(6, -66, 23, 21), 1.6, "#1a0c22", "#51173f"),
  solid(cloud(-46, -106, 34, 23, 8, 2), "#3f9445"),
  solid(cloud(50, -105, 30, 21, 8, 5), "#3f9445"),
  solid(cloud(-52, -114, 22, 13, 7, 8), LEAF, 0),
  solid(cloud(48, -113, 19, 11, 7, 9), LEAF, 0),
  rod("M-64 -122 L-66 -134", "#fff3dc", 5, 2),
  solid("M-80 -132 C-80 -154 -52 -154 -52 -134 Z", "#e8433f", 2.6),
  flat(`${oval(-70, -141, 3)} ${oval(-60, -139, 2.2)}`, WHITE),
  inked(`${cloud(60, -112, 7, 7, 5)} ${cloud(-38, -98, 6, 6, 5)}`, 1.4, "#ffd9ec"),
);

const PUMPKIN = "M0 -30 C30 -46 54 -26 52 2 C50 32 24 42 0 35 C-24 42 -50 32 -52 2 C-54 -26 -30 -46 0 -30 Z";
const HEAD = art(
  solid(PUMPKIN, "#f58a24", 3.4),
  within(
    PUMPKIN,
    line(both("M10 -32 Q22 2 10 37 M28 -34 Q46 0 28 36"), faded("#8f3a1a", 0.6), 2.4),
    flat(oval(0, -32, 62, 19), faded("#3a1240", 0.45)),
  ),
);
const EYES = art(inked(both("M6 3 L32 -12 Q34 8 20 8 Z"), 2.4, "#fffbd0", "#ffd93b"));
const GRIN = art(
  inked(
    "M-32 -3 L-20 2 L-15 -3 L-8 4 L0 -2 L8 4 L15 -3 L20 2 L32 -3 Q26 13 15 15 L10 9 L4 16 L-4 16 L-10 9 L-15 15 Q-26 13 -32 -3 Z",
    2.2,
    "#fff2a0",
    "#ffb62e",
  ),
);
const CROWN = "M-38 -6 Q-34 -38 -22 -54 Q-34 -58 -48 -50 Q-32 -82 4 -68 Q30 -50 38 -8 Q0 6 -38 -6 Z";
const HAT = art(
  solid("M-90 12 Q-66 -20 0 -20 Q66 -24 92 0 Q76 8 62 8 L56 1 L50 10 Q0 20 -48 15 L-56 8 L-60 17 Z", STRAW, 3.2, 7),
  line(
    repeated(7, (index) => `M${(index - 3) * 14} 2 L${(index - 3) * 20} ${12 - Math.abs(index - 2)}`),
    "#a87a34",
    1.6,
  ),
  solid(CROWN, STRAW),
  within(CROWN, rod("M-40 -15 Q0 -2 40 -17", "#8e2f55", 13, 1.8), line("M-22 -40 Q0 -34 22 -42", "#a87a34", 1.6)),
  inked(cloud(22, -18, 13, 13, 8), 1.8, "#fff3a0", "#ffc21e"),
  solid(oval(22, -18, 5.5), "#6b3a22", 1.2),
);

const ARM_LENGTH = 70;
const ARM = art(
  solid("M48 -10 L68 -15 L60 -4 L72 1 L60 6 L66 17 L48 10 Z", STRAW, 2.2),
  solid("M-10 -13 Q24 -17 54 -16 L49 -5 L56 3 L49 9 L53 18 Q24 16 -10 13 Q-18 0 -10 -13 Z", COAT),
);
const HAND = art(rod("M-6 0 L6 0 L20 -12 L29 -9 M6 0 L24 1 L31 7 M6 0 L15 13 L23 17", "#9a6a42", 7));
const FIST = art(solid(oval(0, 0, 13, 14), "#9a6a42"), line("M-2 -5 L11 -5 M-2 4 L11 4", "#43291f", 2));

const BLADE = "M-8 -152 C36 -186 104 -160 122 -92 C90 -128 44 -136 -4 -124 Z";
const SCYTHE = art(
  rod("M2 96 Q-8 40 0 0 Q8 -70 -4 -160", "#8a5a36", 10),
  line("M-4 -30 Q14 -40 0 -56 Q-8 -68 10 -80 Q4 -92 -5 -98", LEAF, 3.4),
  solid(BLADE, "#8f9dc2", 3.2, 5),
  within(BLADE, line("M122 -92 C90 -128 44 -136 -4 -124", "#f7fbff", 17)),
  solid(moved(box(-11, -19, 22, 38, 4), -2, -138, -0.1), STEEL, 2.6),
  solid(moved("M0 0 Q8 -14 26 -8 Q18 6 0 0 Z", 8, -78), LEAF, 2),
);

function draw(brush: Brush, pose: BossPose): void {
  const breath = Math.sin(pose.time * 2);
  const step = Math.sin(pose.stride) * pose.gait;
  const sink = pose.crouch * 20 + pose.slump * 40 - Math.abs(step) * 5;
  for (const side of [1, -1]) {
    const splay = -side * (pose.slump * 1.2 + pose.crouch * 0.35);
    brush.put(LEG, side * 24, -60 + sink * 0.8 - Math.max(0, step * side) * 9, splay + step * side * 0.3, side, 1);
  }
  brush.open(0, -66 + sink, -pose.rear * 0.24 + step * 0.04 + pose.slump * 0.1, 1, 1 + breath * 0.015);

  const offTurn = 2 + pose.offArm * 2 - pose.slump * 0.1 + breath * 0.05 + step * 0.2;
  brush.open(-52, -94, offTurn);
  brush.put(HAND, ARM_LENGTH, 0, 0, 1, -1);
  brush.put(ARM, 0, 0, 0, 1, -1);
  brush.close();

  const armTurn = 0.85 - pose.arm * (pose.arm > 0 ? 1.75 : 0.35) + pose.slump * 0.2 - breath * 0.04;
  const handX = 50 + Math.cos(armTurn) * ARM_LENGTH;
  const handY = -92 + Math.sin(armTurn) * ARM_LENGTH;
  const scytheTurn = 0.1 - pose.arm * (pose.arm > 0 ? 0.85 : 1.35) + pose.slump * 1.1;
  // Drawn back, the scythe passes behind the hat.
  const drawnBack = pose.arm > 0.15;
  brush.put(ARM, 50, -92, armTurn);
  if (drawnBack) brush.put(SCYTHE, handX, handY, scytheTurn);
  brush.stamp(BODY);
  drawHeart(brush, pose, 6, -65, 0.55);

  brush.open(8 + pose.slump * 10, -132 + pose.slump * 8 + breath * 1.5, -pose.rear * 0.2 + pose.slump * 0.4);
  brush.stamp(HEAD);
  brush.put(EYES, 6, -2, 0, 1, 1 - pose.slump * 0.7);
  brush.put(GRIN, 6, 15, 0, 1, 1 + pose.jaw * 0.6 - pose.slump * 0.4);
  brush.light(GLOW, 0xffb030, (0.3 + pose.heat * 0.5) * (1 - pose.slump), 6, 8, 1.5, 1.1);
  brush.put(HAT, -2, -30 - pose.jaw * 8, -0.1 - pose.slump * 0.2);
  brush.close();

  if (!drawnBack) brush.put(SCYTHE, handX, handY, scytheTurn);
  brush.put(FIST, handX, handY);
  brush.close();
}

export const GARDENER: BossPuppet = {
  width: 1.8,
  height: 2.9,
  colour: "#f58a24",
  portrait: { x: 22, y: -196, size: 250 },
  figure: { x: 55, y: -162, size: 348 },
  draw,
};
