import type { Brush } from "../brush.ts";
import { faded } from "../colour.ts";
import { art, flat, inked, line, rod, solid, within } from "../layers.ts";
import { DOT, GLOW } from "../marks.ts";
import { BONE, GOLD, LEATHER, WHITE } from "../materials.ts";
import { box, moved, oval, polygon, repeated, rounded } from "../path.ts";
import { type BossPose, type BossPuppet, drawHeart } from "./puppet.ts";

const ROBE = "#7a3a9e";
const FEATHERS = "#332a55";
const COPPER = "#d9773c";
const GLASS = "#cdeeea";
const BREW = ["#e4ff6a", "#58c93a"];
const BREW_LIGHT = 0xb6ff4a;

const BOOT = art(
  solid("M-11 -6 L11 -6 L10 20 Q28 24 40 10 Q44 36 16 38 L-14 38 Z", "#4a3050"),
  solid(box(-13, 10, 25, 8, 2), GOLD, 2),
);

const RETORT = "M-11 -84 L11 -84 L11 -44 C60 -28 52 42 0 42 C-52 42 -60 -28 -11 -44 Z";
const STILL = art(
  rod(
    "M0 -88 C0 -124 -40 -124 -42 -98 C-64 -96 -64 -82 -44 -80 C-68 -76 -66 -60 -46 -62 C-66 -54 -60 -40 -40 -20",
    COPPER,
    6,
  ),
  inked(RETORT, 3.2, GLASS, "#8fc4cc"),
  within(
    RETORT,
    flat("M-60 -14 Q-24 -26 0 -16 Q24 -8 60 -20 L60 50 L-60 50 Z", ...BREW),
    flat(`${oval(-22, 6, 5)} ${oval(-10, 22, 3.5)} ${oval(-30, 22, 2.6)}`, faded(WHITE, 0.7)),
    line("M-35 -12 Q-30 -28 -16 -34", WHITE, 4),
  ),
  solid(box(-16, -94, 32, 14, 3), COPPER, 2.6),
);

const GOWN =
  "M-46 -112 Q0 -132 46 -112 Q60 -70 58 -30 Q66 10 76 36 Q58 46 40 38 Q22 50 2 41 Q-18 50 -38 39 Q-58 46 -76 34 Q-62 6 -56 -30 Q-60 -70 -46 -112 Z";
const BELLY = "M-3 -100 L19 -100 L19 -88 C52 -76 46 -26 8 -26 C-30 -26 -36 -76 -3 -88 Z";
const BODY = art(
  solid(GOWN, ROBE, 3.4, 16),
  within(
    GOWN,
    rod("M-80 24 Q-58 36 -38 29 Q-18 40 2 31 Q22 40 40 28 Q58 36 80 26", GOLD, 5, 1.4),
    line("M-38 -6 Q-46 10 -48 26 M46 -6 Q52 8 54 24", "#42205e", 2.6),
    solid("M-18 -18 L34 -18 L38 30 L22 22 L10 36 L-4 23 L-22 31 Z", "#d9c8a0", 2.4),
    line(`${oval(8, 6, 12)} ${polygon(8, -6, 18, 12, -2, 12)}`, "#8e2f55", 2.2),
    rod("M-62 -26 Q0 -8 62 -26", LEATHER, 11),
  ),
  ...[
    { x: -46, y: -22, colour: "#ff5a7a" },
    { x: -30, y: -16, colour: "#4cc3f0" },
    { x: 49, y: -21, colour: "#ffb62e" },
  ].flatMap(({ x, y, colour }) => [
    inked(box(x - 5, y - 6, 10, 28, 5), 2.2, GLASS, colour, colour),
    solid(box(x - 6, y - 11, 12, 7, 2), "#c98a4a", 1.8),
  ]),
  line(BELLY, GOLD, 13),
  inked(BELLY, 2.4, "#2a1440", "#5a2a66"),
  line("M-15 -62 Q-13 -74 -3 -79", faded(WHITE, 0.7), 3.4),
  solid(
    "M-40 -130 L44 -130 Q68 -118 78 -90 L60 -98 L56 -80 L42 -97 L30 -86 L20 -102 L8 -92 L-4 -102 L-16 -86 L-28 -98 L-44 -78 L-52 -96 L-74 -86 Q-66 -118 -40 -130 Z",
    FEATHERS,
    3,
    6,
  ),
);

const BEAK = "M2 -6 C40 -18 80 6 94 50 C68 30 34 26 0 24 Z";
const HEAD = art(
  solid("M-46 20 C-58 -50 44 -56 44 -4 Q44 34 0 36 Q-30 38 -46 20 Z", FEATHERS, 3.4),
  solid(oval(8, 0, 36, 30), BONE, 2.6),
  solid(oval(31, -12, 13, 15), COPPER, 2.6),
);
const LOWER_BEAK = art(solid("M0 -6 L62 8 Q34 22 0 10 Z", "#cdb894", 2.8));
const MASK = art(
  solid(BEAK, BONE, 3),
  within(BEAK, line("M28 -14 Q20 6 26 30", COPPER, 6), line("M44 6 L56 12", "#6b4a3a", 3)),
  rod("M-44 -6 L-18 -8", LEATHER, 8),
  solid(oval(-6, -7, 19), COPPER, 2.8),
);
const LENSES = art(inked("M-18 -7 L6 0 C4 17 -21 14 -18 -7 Z M26 -5 L40 -12 Q43 0 36 1 Z", 2.2, "#f7ffd0", "#a4f02e"));
const CROWN = "M-32 -4 L-42 -58 Q0 -74 40 -62 L32 -6 Q0 4 -32 -4 Z";
const HAT = art(
  solid("M-68 6 Q-50 -16 0 -16 Q52 -20 72 -4 Q40 12 0 11 Q-40 16 -68 6 Z", "#4d3a7a", 3.2, 5),
  solid(CROWN, "#4d3a7a"),
  within(CROWN, rod("M-40 -17 Q0 -6 40 -19", "#58c93a", 13, 1.8)),
  rod(box(2, -22, 18, 19, 2), GOLD, 4, 1.6),
);

const ARM_LENGTH = 64;
const SLEEVE = art(
  solid("M-10 -13 Q24 -14 54 -19 L58 26 Q26 14 -10 13 Q-18 0 -10 -13 Z", ROBE),
  rod("M52 -17 L56 24", GOLD, 5, 2),
);
const GLOVE = art(solid(oval(0, 0, 13, 14), "#3fa08a"), line("M-2 -5 L11 -5 M-2 4 L11 4", "#17483f", 2));
const CONE = rounded(5, -7, -34, 7, -34, 7, -12, 24, 24, -24, 24, -7, -12);
const FLASK = art(
  inked(CONE, 2.8, GLASS),
  within(CONE, flat(box(-26, 0, 52, 26), "#ff8ad0", "#d9348f")),
  solid(box(-9, -42, 18, 10, 3), "#c98a4a", 2.2),
);
const LADLE = art(
  rod("M0 -118 L0 84 Q0 102 14 96", "#b9863c", 9),
  rod("M-7 -96 L7 -96 M-7 60 L7 60", GOLD, 5, 2),
  solid("M-36 -146 L36 -146 C36 -98 -36 -98 -36 -146 Z", COPPER, 3.2),
  inked(oval(0, -146, 36, 11), 2.8, ...BREW),
  inked("M12 -139 L28 -142 L28 -122 Q23 -114 20 -124 L19 -131 Q13 -128 12 -139 Z", 1.4, BREW[0], "#8fe04a"),
  flat(
    repeated(3, (rivet) => moved(oval(0, 0, 2.2), rivet * 12 - 22, -128 + rivet * 3)),
    "#ffe0b0",
  ),
);

function drawBubbles(brush: Brush, { time, heat, slump }: BossPose, x: number, y: number): void {
  for (let bubble = 0; bubble < 4; bubble++) {
    const age = (time * 0.8 + bubble / 4) % 1;
    const alpha = (1 - age) * (0.6 + heat * 0.35) * Math.max(0, 1 - slump);
    brush.wash(DOT, BREW_LIGHT, alpha, x + Math.sin(bubble * 2.4 + age * 4) * 16, y - age * 44, 0.35 + age * 0.4);
  }
}

function draw(brush: Brush, pose: BossPose): void {
  const breath = Math.sin(pose.time * 2.2);
  const step = Math.sin(pose.stride) * pose.gait;
  const sink = pose.crouch * 16 + pose.slump * 26 - Math.abs(step) * 5;
  for (const side of [-1, 1]) {
    const x = side * (22 + pose.slump * 36);
    brush.put(BOOT, x + step * side * 12, -38 - Math.max(0, step * side) * 8, -side * pose.slump * 0.8, side, 1);
  }
  brush.open(0, -64 + sink, -pose.rear * 0.22 + step * 0.05 + pose.slump * 0.12, 1, 1 + breath * 0.015);
  brush.light(GLOW, BREW_LIGHT, 0.3 + pose.heat * 0.3, -62, -126, 1.7);
  brush.put(STILL, -58, -128 + pose.slump * 14, -0.22 - pose.slump * 0.4 - step * 0.05, 0.86);

  const offTurn = 2.15 + pose.offArm * 1.7 + breath * 0.05 + step * 0.2;
  const offX = -46 + Math.cos(offTurn) * ARM_LENGTH;
  const offY = -94 + Math.sin(offTurn) * ARM_LENGTH;
  brush.put(SLEEVE, -46, -94, offTurn, 1, -1);

  const armTurn = 0.7 - pose.arm * (pose.arm > 0 ? 1.6 : 0.3) + pose.slump * 0.3 - breath * 0.04;
  const handX = 50 + Math.cos(armTurn) * ARM_LENGTH;
  const handY = -92 + Math.sin(armTurn) * ARM_LENGTH;
  const drawLadle = (): void => {
    brush.open(handX, handY, 0.16 - pose.arm * (pose.arm > 0 ? 0.8 : 1.3) + pose.slump * 1.1);
    brush.stamp(LADLE);
    drawBubbles(brush, pose, 0, -150);
    brush.close();
  };
  // Drawn back, the ladle passes behind the hat.
  const drawnBack = pose.arm > 0.15;
  brush.put(SLEEVE, 50, -92, armTurn);
  if (drawnBack) drawLadle();
  brush.stamp(BODY);
  drawHeart(brush, pose, 8, -55, 0.58);
  brush.put(FLASK, offX, offY + 24 - pose.offArm * 48, Math.sin(pose.time * 9) * pose.offArm * 0.25);
  brush.put(GLOVE, offX, offY, 0, -1, 1);
  if (!drawnBack) drawLadle();
  brush.put(GLOVE, handX, handY);

  brush.open(8 + pose.slump * 12, -148 + pose.slump * 12 + breath * 1.5, -pose.rear * 0.25 + pose.slump * 0.35);
  brush.stamp(HEAD);
  brush.put(LOWER_BEAK, 10, 20, 0.12 + pose.jaw * 0.45);
  brush.stamp(MASK);
  brush.put(LENSES, 0, -8, 0, 1, 1 - pose.slump * 0.7);
  brush.light(GLOW, BREW_LIGHT, (0.25 + pose.heat * 0.5) * (1 - pose.slump), 4, -6, 1.1, 0.7);
  brush.put(HAT, -4, -33 - pose.jaw * 7, -0.1 - pose.slump * 0.25);
  brush.close();
  brush.close();
}

export const ALCHEMIST: BossPuppet = {
  width: 1.7,
  height: 2.9,
  colour: ROBE,
  portrait: { x: 18, y: -206, size: 236 },
  figure: { x: 14, y: -160, size: 340 },
  draw,
};
