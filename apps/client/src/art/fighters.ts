import type { Brush } from "./brush.ts";
import { faded, lit, shaded } from "./colour.ts";
import {
  type Art,
  art,
  flat,
  glow,
  group,
  inked,
  type Layer,
  line,
  paired,
  placed,
  rod,
  solid,
  within,
} from "./layers.ts";
import { EMBLEM_OUTLINES } from "./marks.ts";
import { BONE, DARK_STEEL, GOLD, LEATHER, SKIN, STEEL, WHITE } from "./materials.ts";
import { PALETTE, SEAT_COLOURS } from "./palette.ts";
import { both, box, moved, oval } from "./path.ts";

/** Heads look right and a little towards the viewer. Their origin is their middle. */
interface Helm {
  front: Layer;
  back: Layer;
  /** Where the eyes sit, and whether they glow out of the dark. */
  eyeY: number;
  glowing: boolean;
  /** The colour of the shoulder plates. The default is steel. */
  shoulderColour?: string;
}

const FACE = oval(2, 4, 27, 24);
const CAP = "M-31 4 C-36 -42 36 -42 32 -4 Q4 -14 -18 -5 L-20 16 Q-30 16 -31 4 Z";
const DOME = "M-31 12 C-38 -44 38 -44 31 12 Q0 26 -31 12 Z";
const SHEEN = line("M-21 -13 Q-17 -23 -6 -26", faded(WHITE, 0.9), 3.6);

function plumed(colour: string): Helm {
  const plume = group(
    solid(
      "M6 -28 C12 -62 -30 -70 -48 -42 Q-56 -28 -54 -10 Q-46 -16 -43 -25 Q-40 -18 -36 -15 Q-30 -36 -8 -28 Z",
      colour,
    ),
    line("M-4 -38 Q-20 -54 -38 -38", lit(colour, 0.5), 2.4),
  );
  const shell = solid("M-30 16 C-40 -46 40 -46 32 14 Q28 28 6 28 Q-24 28 -30 16 Z", STEEL);
  const crest = solid(box(-7, -36, 15, 10, 3), GOLD, 2.4);
  return {
    front: group(
      plume,
      shell,
      inked("M-15 -7 Q8 -10 31 -7 L31 9 L15 11 L13 23 L5 23 L3 11 L-14 9 Z", 1.5, "#1d1638", "#2f2760"),
      rod("M-17 -10 Q8 -14 32 -10", GOLD, 4, 1.6),
      solid(oval(-22, 2, 5.5), GOLD, 1.8),
      SHEEN,
      crest,
    ),
    back: group(shell, SHEEN, line("M-28 14 Q2 24 30 13", DARK_STEEL, 2.4), crest, placed(6, 8, 1, plume)),
    eyeY: 1,
    glowing: true,
  };
}

function horned(colour: string): Helm {
  const horns = paired(
    solid("M24 -20 Q42 -20 40 -54 C62 -34 56 -2 26 -3 Z", BONE),
    line("M38 -20 L45 -9 M42 -30 L51 -26", "#b9a382", 1.8),
  );
  return {
    front: group(
      horns,
      solid(FACE, SKIN),
      solid("M-23 6 Q-12 16 7 11 Q22 15 30 6 Q34 26 22 36 L18 32 L8 46 L-2 34 L-8 38 Q-26 26 -23 6 Z", colour, 2.6),
      line("M0 21 Q8 17 16 21", shaded(colour, 0.7), 2.6),
      solid(CAP, "#8792b5"),
      rod("M-20 -7 Q4 -16 31 -7", GOLD, 6, 1.8),
      solid(oval(9, 11, 5.5, 4.5), "#ffab8a", 1.4),
      SHEEN,
    ),
    back: group(
      horns,
      solid("M-26 6 L-24 28 L-12 24 L0 33 L12 24 L24 28 L26 6 Z", colour),
      solid(DOME, "#8792b5"),
      rod("M-30 9 Q0 21 30 9", GOLD, 6, 1.8),
      SHEEN,
    ),
    eyeY: 1,
    glowing: false,
  };
}

function winged(colour: string): Helm {
  const wings = paired(
    solid("M24 -4 C24 -30 36 -46 54 -54 Q56 -42 48 -33 L56 -34 Q55 -22 45 -17 L51 -15 Q44 -2 24 -4 Z", WHITE),
    line("M32 -14 L46 -32 M35 -10 L44 -17", "#a9b4d6", 1.8),
  );
  const hair = "#ffdf7a";
  const braid = group(...[40, 29, 18].map((y) => solid(oval(-24 - y * 0.16, y, 7.5, 8), hair, 2.4)));
  return {
    front: group(
      wings,
      braid,
      solid(FACE, SKIN, 3, 4),
      flat(`${oval(-7, 14, 5, 3)} ${oval(23, 14, 3.6, 3)}`, faded("#ff7a7a", 0.55)),
      line("M5 18 Q9 21 13 18", "#8a3a3a", 2),
      solid("M-22 -10 L30 -10 L29 0 Q20 -2 15 -7 Q2 1 -13 -2 L-18 14 Z", hair, 1.4),
      solid(moved(CAP, 0, -3), colour),
      rod("M-20 -10 Q4 -19 31 -10", GOLD, 4, 1.8),
      solid(moved(EMBLEM_OUTLINES[3], 8, -18, 0, 0.7), WHITE, 1.8),
      SHEEN,
    ),
    back: group(
      wings,
      solid(oval(0, 12, 27, 17), hair),
      placed(26, 4, 1, braid),
      solid(moved(DOME, 0, -3), colour),
      SHEEN,
    ),
    eyeY: 6,
    glowing: false,
  };
}

function hooded(colour: string): Helm {
  const hood = solid(
    "M-31 14 Q-36 -8 -27 -26 Q-36 -32 -52 -26 C-42 -58 -6 -54 14 -36 C34 -22 40 0 33 16 Q24 29 2 29 Q-22 29 -31 14 Z",
    colour,
  );
  const bell = solid(oval(-53, -22, 6), GOLD, 2.4);
  const opening = "M-17 12 Q-16 -12 9 -21 Q31 -10 30 12 Q8 27 -17 12 Z";
  return {
    front: group(
      hood,
      bell,
      line(opening, lit(colour, 0.6), 7),
      inked(opening, 1.4, "#150d24", "#34205c"),
      solid("M-26 17 Q4 25 31 14 L30 25 Q4 38 -26 27 Z", BONE, 2.4),
    ),
    back: group(hood, bell, line("M-24 -24 Q-2 -14 0 24", shaded(colour, 0.5), 2.2)),
    eyeY: 3,
    glowing: true,
    shoulderColour: shaded(colour, 0.2),
  };
}

const TUNIC = "M-17 -42 L17 -42 Q22 -20 23 4 Q0 13 -23 4 Q-22 -20 -17 -42 Z";

export interface Outfit {
  helm: Helm;
  makeHelm(colour: string): Helm;
  front: Art;
  back: Art;
  torso: Art;
  cape: Art;
  shoulder: Art;
}

const CAPE = "M-16 0 L16 0 Q28 26 28 54 L15 49 L2 57 L-12 50 L-27 55 Q-28 26 -16 0 Z";
const SHOULDER = "M-11 5 C-13 -13 13 -13 11 5 Q0 9 -11 5 Z";

const TABARDS = SEAT_COLOURS.map((colour, seat) => {
  return {
    torso: art(
      solid(TUNIC, colour),
      within(TUNIC, line("M-24 3 Q0 12 24 3", lit(colour, 0.7), 6), rod("M-24 -9 Q0 -3 24 -9", LEATHER, 6, 1.6)),
      solid(box(-1, -11, 10, 10, 2), GOLD, 1.6),
      inked(moved(EMBLEM_OUTLINES[seat], 4, -22, 0, 0.66), 1.2, WHITE),
    ),
    cape: art(solid(CAPE, shaded(colour, 0.2)), flat(moved(EMBLEM_OUTLINES[seat], 0, 29, 0, 1.05), faded(WHITE, 0.92))),
  };
});

/** One outfit for each seat, in that seat's colour. */
function figure(makeHelm: (colour: string) => Helm): readonly Outfit[] {
  return SEAT_COLOURS.map((colour, seat) => {
    const helm = makeHelm(colour);
    const shoulder = art(solid(SHOULDER, helm.shoulderColour ?? STEEL, 2.6));
    return { ...TABARDS[seat], helm, makeHelm, front: art(helm.front), back: art(helm.back), shoulder };
  });
}

/** The parts that an earned colour changes. The tunic and the emblems keep the seat's colour. */
export function dyedParts(
  { makeHelm }: Outfit,
  seat: number,
  colour: string,
): Record<"front" | "back" | "cape" | "shoulder", Layer> {
  const { front, back } = makeHelm(colour);
  const emblem = inked(moved(EMBLEM_OUTLINES[seat], 0, 29, 0, 1.2), 1.4, SEAT_COLOURS[seat]);
  return { front, back, cape: group(solid(CAPE, colour), emblem), shoulder: solid(SHOULDER, colour, 2.6) };
}

export const PLUMED = figure(plumed);
export const HORNED = figure(horned);
export const WINGED = figure(winged);
export const HOODED = figure(hooded);

const LEG = art(
  rod("M0 0 L0 16", "#463d6b", 11),
  solid("M-8 13 L7 13 L7 20 Q16 21 15 30 L-8 30 Z", LEATHER, 2.8),
  line("M-7 15 L6 15", "#c98d5a", 3),
);
const ARM_LENGTH = 22;
const ARM = art(rod(`M0 0 L${ARM_LENGTH} 0`, DARK_STEEL, 9));
const GLOVE = art(solid(oval(0, 0, 7.5), "#b8794a", 2.6));
const EYES = art(
  flat(both(oval(9, 0, 3.6, 5.2)), PALETTE.ink),
  flat(`${oval(-10, -2, 1.4)} ${oval(8, -2, 1.4)}`, WHITE),
);
const GLOWING_EYES = art(
  paired(glow(10, 0, 11, "#ffe9a0", 0.7)),
  flat(both("M5 -2 L14 -5 Q16 4 10 4 Q5 4 5 -2 Z"), "#fffbe0"),
);
const CROSSES = both("M5 -4 L13 4 M13 -4 L5 4");
const SHUT_EYES = art(line(CROSSES, PALETTE.ink, 2.8));
const SHUT_GLOWING_EYES = art(line(CROSSES, "#fffbe0", 2.6));

/** A fighter who faces right, in art units about the feet. Angles are radians, clockwise. */
export interface FighterPose {
  /** Whether the fighter is seen from behind. */
  away: boolean;
  hurt: boolean;
  /** How open the eyes are, from 0 to 1. */
  eyes: number;
  bob: number;
  lean: number;
  nod: number;
  cape: number;
  nearLeg: number;
  farLeg: number;
  /** The weapon hand and the free one, from the hips. */
  handX: number;
  handY: number;
  freeX: number;
  freeY: number;
  held: Art | undefined;
  heldTurn: number;
  /** Shortens a weapon that points into or out of the screen. */
  heldLength: number;
  heldBehind: boolean;
}

export const STANDING: Readonly<FighterPose> = {
  away: false,
  hurt: false,
  eyes: 1,
  bob: 0,
  lean: 0,
  nod: 0,
  cape: 0.2,
  nearLeg: 0.08,
  farLeg: -0.08,
  handX: 33,
  handY: -17,
  freeX: -27,
  freeY: -11,
  held: undefined,
  heldTurn: -0.95,
  heldLength: 1,
  heldBehind: false,
};

const HIP_Y = -30;
const SHOULDER_X = 17;
const SHOULDER_Y = -32;

function drawWeaponArm(brush: Brush, pose: FighterPose): void {
  brush.span(ARM, ARM_LENGTH, SHOULDER_X, SHOULDER_Y, pose.handX, pose.handY);
  if (pose.held) brush.put(pose.held, pose.handX, pose.handY, pose.heldTurn, pose.heldLength, 1);
  brush.put(GLOVE, pose.handX, pose.handY);
}

export function drawHead(brush: Brush, { helm, front, back }: Outfit, pose: FighterPose): void {
  brush.stamp(pose.away ? back : front);
  if (pose.away) return;
  if (pose.hurt) brush.put(helm.glowing ? SHUT_GLOWING_EYES : SHUT_EYES, 8, helm.eyeY);
  else brush.put(helm.glowing ? GLOWING_EYES : EYES, 8, helm.eyeY, 0, 1, pose.eyes);
}

export function drawFighter(brush: Brush, outfit: Outfit, pose: FighterPose): void {
  brush.open(0, HIP_Y + pose.bob, pose.lean);
  if (pose.heldBehind) drawWeaponArm(brush, pose);
  if (!pose.away) brush.put(outfit.cape, -5, -40, pose.cape);
  // A leg swings from nearer the middle as it passes the other, so that the two never make a cross.
  const crossing = Math.max(0, pose.farLeg - pose.nearLeg) * 8;
  brush.put(LEG, 9 - crossing, 0, pose.farLeg - pose.lean);
  brush.put(LEG, crossing - 9, 0, pose.nearLeg - pose.lean);
  brush.stamp(outfit.torso);
  brush.span(ARM, ARM_LENGTH, -SHOULDER_X, SHOULDER_Y, pose.freeX, pose.freeY);
  brush.put(GLOVE, pose.freeX, pose.freeY);
  brush.put(outfit.shoulder, SHOULDER_X + 2, SHOULDER_Y - 2, 0.4);
  brush.put(outfit.shoulder, -SHOULDER_X - 2, SHOULDER_Y - 2, -0.4);
  if (pose.away) brush.put(outfit.cape, -1, -42, pose.cape * 0.5);
  brush.open(1, -65, pose.nod);
  drawHead(brush, outfit, pose);
  brush.close();
  if (!pose.heldBehind) drawWeaponArm(brush, pose);
  brush.close();
}
