import type { Brush } from "../brush.ts";
import { faded } from "../colour.ts";
import { GLASS, pane } from "../glass.ts";
import { art, flat, group, inked, type Layer, line, paired, rod, solid, within } from "../layers.ts";
import { GLOW, SPARKLE } from "../marks.ts";
import { GOLD, WHITE } from "../materials.ts";
import { both, box, cloud, moved, oval, polygon, rounded } from "../path.ts";
import { type BossPose, type BossPuppet, drawHeart } from "./puppet.ts";

const SILVER = "#cfd8f0";
const TARNISH = "#5d6494";
const VELVET = "#a8244e";
const GLINT = 0x8fe3ff;

function shard(x: number, y: number, turn: number, scale: number): Layer {
  return group(
    inked(moved(polygon(-8, 0, -11, -30, 0, -56, 11, -26, 8, 0), x, y, turn, scale), 2.6, ...GLASS),
    flat(moved(polygon(0, 0, 0, -56, 11, -26, 8, 0), x, y, turn, scale), faded("#3a5cb8", 0.4)),
  );
}

const LEG = art(
  solid("M-11 30 L11 30 L10 66 Q26 72 36 86 L-14 86 Z", SILVER),
  line("M-10 68 L10 66 M12 84 L17 72", TARNISH, 2.2),
  solid(box(-14, -8, 28, 40, 8), TARNISH),
  solid(polygon(0, 18, 17, 34, 0, 50, -15, 34), GOLD, 2.6),
);

const CLOAK = "M-44 0 L40 0 Q64 80 60 164 L34 150 L10 170 L-18 152 L-46 170 L-66 150 L-96 160 Q-84 60 -44 0 Z";
const CAPE = art(
  solid(CLOAK, VELVET, 3.2, 14),
  within(CLOAK, line("M-44 30 Q-64 90 -66 150 M-16 60 L-18 152 M30 60 L34 150", "#5c1436", 3)),
);

const CUIRASS = "M-48 -96 Q0 -112 48 -96 Q56 -50 26 -14 L-26 -14 Q-56 -50 -48 -96 Z";
const BODY = art(
  solid("M-16 -14 L20 -14 L18 44 L2 58 L-14 44 Z", VELVET, 2.6),
  paired(solid("M14 -2 L40 -6 L52 28 L24 36 Z", SILVER, 2.8), solid("M10 -16 L30 -20 L44 8 L18 16 Z", SILVER, 2.8)),
  solid(CUIRASS, SILVER, 3.4, 14),
  within(CUIRASS, line("M-44 -40 Q0 -18 44 -40", TARNISH, 2.6), line("M-38 -84 Q-40 -66 -34 -54", WHITE, 4)),
  rod("M-28 -15 Q0 -8 28 -15", GOLD, 8),
  solid(rounded(4, 4, -98, 37, -62, 4, -26, -29, -62), GOLD, 2.6, 4),
  inked(rounded(3, 4, -88, 28, -62, 4, -36, -20, -62), 1.6, "#1a0c22", "#3a2466"),
  paired(
    shard(56, -104, 0.35, 0.85),
    shard(70, -96, 0.95, 0.62),
    solid("M28 -102 C44 -124 84 -112 82 -74 Q50 -72 28 -102 Z", SILVER, 3.2),
    rod("M31 -100 Q52 -74 81 -75", GOLD, 4, 1.8),
  ),
  solid(box(-22, -116, 48, 16, 6), TARNISH, 2.6),
);

const HELM = "M-35 -22 C-35 -56 39 -56 39 -22 L41 12 L8 38 L-35 16 Z";
const HEAD = art(
  shard(-24, -34, -0.5, 0.7),
  shard(28, -34, 0.5, 0.7),
  shard(2, -38, 0, 1),
  solid(HELM, SILVER, 3.4),
  within(
    HELM,
    flat(polygon(8, -50, 44, -50, 44, 40, 8, 40), faded(TARNISH, 0.3)),
    rod("M-38 -26 Q4 -36 42 -26", GOLD, 7, 2),
  ),
  inked(polygon(-27, -17, 8, -7, 38, -17, 37, 1, 13, 7, 8, 26, 3, 7, -26, 1), 1.6, "#1d1030"),
  line("M-20 11 L-20 16 M-12 13 L-12 20 M26 12 L26 17", TARNISH, 2.6),
);
const EYES = art(flat(both("M6 0 L25 -7 L24 2 L8 5 Z", 0), WHITE, "#5ae0ff"));
const PLUME = art(
  solid("M0 0 C-14 -34 -62 -34 -76 4 Q-80 26 -70 44 L-62 24 L-52 38 L-46 14 L-34 24 Q-28 4 0 14 Z", VELVET),
  line("M-14 -4 Q-48 -16 -62 14", "#e85a82", 2.4),
);

const ARM_LENGTH = 62;
const ARM = art(
  solid(box(-8, -11, 42, 22, 8), TARNISH),
  solid("M26 -11 L56 -16 L56 16 L26 11 Z", SILVER),
  solid(oval(28, 0, 10, 13), GOLD, 2.4),
);
const RAPIER = art(
  inked(polygon(-6, -16, -7, -140, 0, -176, 7, -140, 6, -16), 2.8, ...GLASS),
  line("M0 -24 L0 -150", WHITE, 2),
  rod("M0 0 L0 24", VELVET, 7),
  solid(oval(0, 27, 6.5), GOLD, 2.4),
  solid(oval(0, 2, 13, 14), SILVER),
  rod("M-26 -22 Q-20 -12 0 -14 Q26 -16 22 4 Q20 22 4 25", GOLD, 5),
);
const MIRROR = art(
  solid(`${moved(polygon(-16, 0, 0, -26, 16, 0), 0, -64)} ${moved(polygon(-13, 0, 0, 20, 13, 0), 0, 64)}`, GOLD, 2.8),
  solid(cloud(0, 0, 48, 70, 14, 3), GOLD, 3.2, 6),
  pane(oval(0, 0, 35, 56), 0, 0, 42),
  solid(oval(0, -68, 6), VELVET, 2),
);

function draw(brush: Brush, pose: BossPose): void {
  const breath = Math.sin(pose.time * 1.8);
  const step = Math.sin(pose.stride) * pose.gait;
  const sink = pose.crouch * 18 + pose.slump * 46 - Math.abs(step) * 4;
  const lean = -pose.rear * 0.2 + step * 0.03 + pose.slump * 0.16;
  brush.put(CAPE, lean * 90, -184 + sink, breath * 0.03 + pose.gait * 0.16 + pose.jaw * 0.1, 1, 1 - sink / 190);
  for (const side of [-1, 1]) {
    const splay = -side * (0.08 + pose.slump * 1.05 + Math.max(0, pose.crouch) * 0.45);
    brush.put(LEG, side * 20, -86 + sink * 0.85 - Math.max(0, step * side) * 8, splay + step * side * 0.35, side, 1);
  }
  brush.open(0, -88 + sink, lean, 1, 1 + breath * 0.012);

  // With the rapier's arm forward, a raised mirror swings round to the front. Otherwise it is held aloft.
  const guard = pose.offArm * Math.max(0, -pose.arm);
  const armTurn = 0.8 - pose.arm * (pose.arm > 0 ? 1.6 : 0.75) + pose.slump * 0.3 - breath * 0.03;
  const handX = 56 + Math.cos(armTurn) * ARM_LENGTH;
  const handY = -84 + Math.sin(armTurn) * ARM_LENGTH;
  const rapierTurn = 0.28 - pose.arm * (pose.arm > 0 ? 0.95 : 1.3) + pose.slump * 1.45 - guard * 1.55;
  // Drawn back, the rapier passes behind the helm.
  const drawnBack = pose.arm > 0.15;
  brush.put(ARM, 56, -84, armTurn);
  if (drawnBack) brush.put(RAPIER, handX, handY, rapierTurn);
  brush.put(ARM, -54, -84, 2.1 + pose.offArm * 0.9, 0.8, -1);
  brush.stamp(BODY);
  drawHeart(brush, pose, 4, -61, 0.52);

  brush.open(2 + pose.slump * 10, -142 + pose.slump * 10 + breath * 1.2, -pose.rear * 0.18 + pose.slump * 0.4);
  brush.put(PLUME, -18, -34, breath * 0.06 + pose.jaw * 0.35 - pose.slump * 0.4);
  brush.stamp(HEAD);
  brush.put(EYES, 7, -4, 0, 1, 1 + pose.jaw * 0.3 - pose.slump * 0.9);
  brush.light(GLOW, GLINT, (0.3 + pose.heat * 0.5) * (1 - pose.slump), 7, -4, 1.2, 0.5);
  brush.close();
  if (!drawnBack) brush.put(RAPIER, handX, handY, rapierTurn);

  const aloft = pose.offArm - guard;
  const x = -76 + guard * 150 - aloft * 18 - pose.slump * 14;
  const y = -26 - guard * 34 - aloft * 76 + pose.slump * 8 + breath * 1.5;
  brush.open(x, y, -0.08 + guard * 0.08 - pose.slump * 0.55, 0.92 + guard * 0.3);
  brush.stamp(MIRROR);
  brush.light(GLOW, GLINT, pose.offArm * 0.35, 0, 0, 1.6, 2.2);
  brush.light(SPARKLE, 0xffffff, Math.max(0, breath) * (1 - pose.slump), -18, -36, 0.8);
  brush.close();
  brush.close();
}

export const MIRROR_KNIGHT: BossPuppet = {
  width: 1.7,
  height: 2.9,
  colour: SILVER,
  portrait: { x: 0, y: -216, size: 226 },
  figure: { x: 12, y: -162, size: 344 },
  draw,
};
