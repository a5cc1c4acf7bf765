import type { Brush } from "../brush.ts";
import { faded } from "../colour.ts";
import { art, flat, inked, line, paired, placed, rod, solid, within } from "../layers.ts";
import { GLOW, PUFF } from "../marks.ts";
import { BONE, GOLD, WHITE } from "../materials.ts";
import { both, box, oval, repeated, rounded } from "../path.ts";
import { type BossPose, type BossPuppet, drawHeart } from "./puppet.ts";

const IRON = "#66739c";
const DARK_IRON = "#414566";
const COPPER = "#d9773c";
const EMBER = 0xff7a1e;

const LEG = art(
  solid(rounded(5, -13, 22, 13, 22, 15, 56, -15, 56), DARK_IRON),
  solid("M-17 52 L17 52 L24 74 L-20 74 Z", COPPER),
  line("M6 60 L8 74", "#4a2020", 3),
  solid("M-24 -10 C-24 -38 24 -38 24 -10 Q22 16 15 33 L-15 33 Q-22 16 -24 -10 Z", IRON),
  solid(oval(0, -8, 9), COPPER, 2),
  line("M-4 -12 L4 -4", "#4a2020", 2.2),
);

const HULL =
  "M-104 -24 C-112 -72 -76 -90 -44 -92 C-20 -138 62 -142 80 -76 C94 -28 70 22 24 22 L-66 16 Q-100 12 -104 -24 Z";
const HUMP = "M-44 -92 C-20 -138 62 -142 80 -76 Q60 -62 44 -74 Q24 -62 6 -82 Q-20 -76 -44 -92 Z";
const BODY = art(
  ...[
    [-72, -132, 20],
    [-44, -158, 24],
  ].flatMap(([x, top, width]) => [
    solid(box(x - width / 2, top, width, 80, 2), DARK_IRON),
    solid(box(x - width / 2 - 5, top - 8, width + 10, 15, 4), COPPER),
  ]),
  solid("M-10 -116 L-8 -150 L14 -124 L26 -158 L40 -122 L62 -142 L62 -104 Z", BONE),
  solid(HULL, IRON, 3.6, 20),
  within(
    HULL,
    rod("M-66 -94 Q-82 -36 -62 22", COPPER, 11, 2),
    line("M-98 -56 Q-90 -76 -78 -80", faded(WHITE, 0.6), 4),
    line("M-50 12 Q0 26 50 14", faded("#ff7a1e", 0.7), 12),
  ),
  inked(
    repeated(4, (index) => oval(-71 - [0, 3, 2.5, -2][index], -72 + index * 24, 2.6)),
    1,
    "#ffe0b0",
  ),
  solid(HUMP, "#a8382f"),
  inked(`${oval(-16, -96, 3)} ${oval(12, -94, 3)} ${oval(42, -87, 3)}`, 1.2, GOLD),
  solid(oval(-18, -36, 37), COPPER),
  inked(oval(-18, -36, 27), 2, "#5a1420", "#ff6a1e", "#ffd24a"),
);
const GRATE = art(rod("M14 -23 L14 23 M27 -27 L27 27 M40 -23 L40 23", DARK_IRON, 3, 1.4));

const TAIL = art(
  rod("M0 0 Q-26 -4 -28 -36", DARK_IRON, 7),
  solid("M-28 -30 C-48 -36 -38 -56 -32 -72 C-26 -58 -8 -38 -28 -30 Z", "#ff9a2e", 2.4),
);

const SKULL = "M-40 -34 Q0 -56 40 -34 Q48 -4 30 30 L-30 30 Q-48 -4 -40 -34 Z";
const HEAD = art(
  paired(
    solid("M36 -14 Q58 -22 68 -6 Q54 6 36 2 Z", DARK_IRON),
    solid("M34 -42 C62 -38 78 -52 70 -104 C112 -62 92 -14 36 -18 Z", BONE, 3.2),
    line("M62 -43 L72 -28 M72 -57 L86 -50", "#b9a382", 2.2),
    solid(rounded(3, 32, -46, 46, -44, 48, -15, 34, -14), GOLD, 2.6),
  ),
  solid(SKULL, "#7785b0", 3.4),
  solid(rounded(3, -15, -48, 15, -48, 10, -8, 0, 4, -10, -8), "#a8382f", 2.2),
  inked(both("M9 -4 L37 -20 Q38 3 22 4 Z"), 2.4, "#1d1030"),
);
const EYES = art(flat(both("M13 -3 L34 -15 Q33 1 22 1 Z"), "#fffbd0", "#ff9a2e"));
const JAW = art(solid(box(-26, -14, 52, 30, 11), DARK_IRON), inked(box(-19, -12, 38, 19, 6), 1, "#ff5a1e", "#ffd24a"));
const SNOUT = art(
  solid(rounded(14, -28, -18, 28, -18, 37, 18, -37, 18), "#9aa6c8"),
  inked(both("M9 -2 Q18 -10 24 0 Q18 8 9 -2 Z"), 1.6, "#2a1030", "#ff6a1e"),
  placed(0, 20, 1, rod("M-10 -12 C-26 16 26 16 10 -12", GOLD, 5)),
);

function drawLegs(brush: Brush, pose: BossPose, x: number, y: number, phase: number): void {
  const swing = Math.sin(pose.stride + phase) * pose.gait * 0.5;
  const fold = pose.slump * 1.25 + Math.max(0, pose.crouch) * 0.45;
  const paw = Math.max(0, pose.rear) * 0.9 + (phase === 0 ? pose.offArm * (0.7 + Math.sin(pose.time * 16) * 0.5) : 0);
  brush.put(LEG, x - 66, y, -swing + fold + pose.rear * 0.3, 0.95, 1);
  brush.put(LEG, x + 42, y, swing - fold - paw, 1.08, 1);
}

function draw(brush: Brush, pose: BossPose): void {
  const breath = Math.sin(pose.time * 2.4);
  const sink = pose.crouch * 12 + pose.slump * 40 - Math.abs(Math.sin(pose.stride)) * pose.gait * 6;
  // The body turns about its hind legs as it rears.
  brush.open(-82, -62 + sink, -pose.rear * (pose.rear > 0 ? 0.42 : 0.1));
  brush.open(62, 0);
  const { tint } = brush;
  brush.tint = 0x8c84a8;
  drawLegs(brush, pose, 20, -16, Math.PI);
  brush.tint = tint;
  brush.put(TAIL, -100, -46, breath * 0.2 - pose.slump * 1.2);
  for (let puff = 0; puff < 6; puff++) {
    const age = (pose.time * 0.7 + puff / 6) % 1;
    const [x, y] = puff % 2 === 0 ? [-72, -146] : [-44, -172];
    const colour = pose.heat > 0.5 ? 0xff9a4a : 0x9a8fb0;
    brush.wash(PUFF, colour, (1 - age) * 0.7, x - age * 22, y - age * 56, 0.18 + age * 0.3);
  }
  brush.put(BODY, 0, 0, 0, 1, 1 + breath * 0.012);
  brush.light(GLOW, EMBER, 0.5 + pose.heat * 0.4, -18, -36, 1.5);
  drawLegs(brush, pose, 0, -4, 0);
  brush.put(GRATE, -45, -36, 0, 1 - pose.slump * 1.7, 1);
  drawHeart(brush, pose, -18, -35, 0.52);

  const toss = pose.arm;
  brush.open(80 - toss * 8, -62 + toss * 22 + pose.slump * 36 + breath * 2, toss * 0.5 + pose.slump * 0.35);
  brush.stamp(HEAD);
  brush.put(EYES, 0, 0, 0, 1, 1 - pose.slump * 0.75);
  brush.light(GLOW, EMBER, (0.25 + pose.heat * 0.6) * (1 - pose.slump), 0, -4, 1.4, 0.7);
  brush.put(JAW, 4, 38 + pose.jaw * 18);
  brush.put(SNOUT, 5, 26);
  brush.close();
  brush.close();
  brush.close();
}

export const CHARGER: BossPuppet = {
  width: 2.15,
  height: 2.5,
  colour: COPPER,
  portrait: { x: 38, y: -132, size: 250 },
  figure: { x: 3, y: -146, size: 330 },
  draw,
};
