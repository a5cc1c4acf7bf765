/** The three marks, which ask the party where to stand. Each has a colour, a sign, a motion and a sound of its own. */
import { type FighterView, isCarried, NOBODY, type WarningView } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { CHEVRON, DOT, EMBLEMS } from "../art/marks.ts";
import { MARK_COLOURS } from "../art/palette.ts";
import { TURN } from "../art/path.ts";
import { MARK_SIGNS, type Mark, MET } from "../art/signs.ts";
import { hump, lerp } from "./easing.ts";
import type { FloorPoint } from "./frame.ts";
import { lay, stand } from "./paint-context.ts";
import { isMine, isOnBoard, progressOf, type Scene } from "./scene.ts";
import { markOf } from "./threat-styles.ts";
import { SEAT_TINTS, TINT } from "./tints.ts";

const ARROWS = 6;
const DASHES = 20;
/** How far above its fighter's feet a sign floats, in blocks. */
export const SIGN_HEIGHT = 2.6;

export interface PlacedMark extends FloorPoint {
  mark: Mark;
  warning: WarningView;
  /** The fighters inside the mark. A spread does not count the fighter that it follows. */
  inside: FighterView[];
  /** Whether the party stands as the mark asks. */
  isMet: boolean;
}

type Standing = Pick<Scene, "view" | "rules"> & { actors: { of(id: number): FloorPoint } };

/** Marks are placed and judged by where the fighters are drawn, so that a player's own step shows at once. */
export function placeMarks({ view, rules, actors }: Standing): PlacedMark[] {
  const standing = view.fighters.filter(({ downed }) => !downed);
  // A stack expects only the fighters who are able to walk to it.
  const able = standing.filter((fighter) => !isCarried(view, fighter, rules)).length;
  return view.warnings.flatMap((warning) => {
    const mark = markOf(warning);
    if (!mark || view.tick >= warning.strikeTick) return [];
    const { x, z } = warning.follows === NOBODY ? warning : actors.of(warning.follows);
    const inside = standing.filter(
      ({ id }) =>
        Math.hypot(actors.of(id).x - x, actors.of(id).z - z) <= warning.length &&
        (mark !== "spread" || id !== warning.follows),
    );
    const isMet = { stack: inside.length >= able, spread: inside.length === 0, soak: inside.length > 0 };
    return { mark, warning, x, z, inside, isMet: isMet[mark] };
  });
}

function tintOf({ mark, isMet }: PlacedMark): number {
  return isMet && mark !== "spread" ? TINT.good : rgb(MARK_COLOURS[mark]);
}

/** A stack's arrows run in to its rim, and a spread's run out to it. */
function drawArrows(scene: Scene, placed: PlacedMark): void {
  const { mark, warning } = placed;
  const share = scene.settings.reducedMotion ? 0.5 : (scene.now * 1.3) % 1;
  const radius = warning.length + (mark === "stack" ? lerp(0.7, 0.1, share) : lerp(-0.9, -0.25, share));
  for (let arrow = 0; arrow < ARROWS; arrow++) {
    const angle = (arrow / ARROWS) * TURN;
    const x = placed.x + Math.cos(angle) * radius;
    const z = placed.z + Math.sin(angle) * radius;
    if (!isOnBoard(scene, x, z)) continue;
    lay(scene, x, z);
    const turn = mark === "stack" ? angle + TURN / 2 : angle;
    scene.brush.wash(CHEVRON, tintOf(placed), 0.4 + hump(share), 0, 0, 1.1, 1.1, turn);
    scene.brush.close();
  }
}

/**
 * Whether to draw a mark faintly. Four spreads would cover the board, so only those that concern the player are bold.
 */
function isQuiet({ local }: Scene, { mark, warning, inside, isMet }: PlacedMark): boolean {
  if (mark !== "spread") return false;
  return local ? warning.follows !== local.seat + 1 && !inside.some(({ seat }) => seat === local.seat) : isMet;
}

export class PartyMarks {
  placed: PlacedMark[] = [];

  reset(): void {
    this.placed = [];
  }

  update(scene: Scene): void {
    const before = this.placed;
    this.placed = placeMarks(scene);
    const sounded = new Set<Mark>();
    for (const { mark, warning, x, isMet } of this.placed) {
      const earlier = before.find((other) => other.warning.id === warning.id);
      if (!earlier && !sounded.has(mark)) {
        sounded.add(mark);
        scene.playSound(mark, x);
      } else if (earlier && isMet && !earlier.isMet && mark !== "spread") scene.playSound("markMet", x);
    }
  }

  drawOnFloor(scene: Scene): void {
    for (const placed of this.placed) {
      if (isQuiet(scene, placed)) continue;
      const { mark, warning, x, z, isMet } = placed;
      const tint = tintOf(placed);
      scene.shapes
        .circle(x, z, warning.length)
        .onBoard()
        .fill(x, z, tint, 0.04, isMet || mark === "spread" ? 0.16 : 0.3);
      if (mark === "soak") scene.shapes.curtain(0.9, tint, 0.45);
      else if (!isMet) drawArrows(scene, placed);
    }
  }

  /** The rim closes as the mark's time runs out. A spread's is dashed. */
  drawRims(scene: Scene): void {
    const { shapes } = scene;
    for (const placed of this.placed) {
      const { mark, warning, x, z } = placed;
      const tint = tintOf(placed);
      const progress = progressOf(scene, warning);
      const quiet = isQuiet(scene, placed);
      if (mark !== "spread") {
        shapes.circle(x, z, warning.length).stroke(14, TINT.ink, 0.55).stroke(6, tint, 1);
        shapes.timer(x, z, warning.length, progress).stroke(12, tint, 1, false);
        continue;
      }
      for (let dash = 0; dash < DASHES; dash++) {
        const from = (dash / DASHES - 0.25) * TURN;
        if (!isOnBoard(scene, x + Math.cos(from) * warning.length, z + Math.sin(from) * warning.length)) continue;
        shapes.begin().arc(x, z, warning.length, from, from + TURN / DASHES / 1.7);
        if (!quiet) shapes.stroke(14, TINT.ink, 0.55, false);
        shapes.stroke(!quiet && dash < progress * DASHES ? 12 : 5, tint, quiet ? 0.7 : 1, false);
      }
    }
  }

  drawSigns(scene: Scene): void {
    const { brush, view } = scene;
    for (const placed of this.placed) {
      const { mark, warning, x, z, inside, isMet } = placed;
      const carried = warning.follows !== NOBODY;
      // Every fighter has a spread, so show only the sign of the player's own.
      if (mark === "spread" && carried && scene.local && !isMine(scene, warning.follows)) continue;
      stand(scene, x, z, carried || inside.length > 0 ? SIGN_HEIGHT : 0.6 + Math.abs(Math.sin(scene.idle * 4)) * 0.2);
      brush.put(MARK_SIGNS[mark], 0, 0, 0, 1);
      if (isMet) brush.put(MET, 32, 14, 0, 0.65);
      // Beside a stack, each seat's emblem lights as its fighter steps in.
      const awaited = mark === "stack" && !isMet ? view.fighters.filter(({ downed }) => !downed) : [];
      for (const [index, fighter] of awaited.entries()) {
        const atX = 48 + index * 24;
        if (inside.includes(fighter)) brush.wash(EMBLEMS[fighter.seat], SEAT_TINTS[fighter.seat], 1, atX);
        else brush.wash(DOT, TINT.ink, 0.85, atX, 0, 0.9);
      }
      brush.close();
    }
  }
}
