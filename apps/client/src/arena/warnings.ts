import { NOBODY, ringRadius, Shape, type WarningView, warningCovers } from "@matchblade/sim";
import { blendRgb } from "../art/colour.ts";
import { BRACKETS, CHEVRON, TILE } from "../art/marks.ts";
import { TURN } from "../art/path.ts";
import { clamp01, easeOut, lerp, radians, spring } from "./easing.ts";
import type { FloorShapes } from "./floor-shapes.ts";
import { between, byId } from "./interpolation.ts";
import { lay, stand } from "./paint-context.ts";
import { isOnBoard, progressOf, pulse, type Scene, ticksSince } from "./scene.ts";
import { threatContent } from "./threat-styles.ts";
import { TINT } from "./tints.ts";

const RED = 0xff2a44;
/** Ticks that a shape takes to appear, and to fade once it has struck. */
const FADE_TICKS = 3;
/** The width of a shape's faded edge, in blocks. It stands in for multisampling, which the canvas lacks. */
const SOFT_EDGE = 0.04;

function tintOf(scene: Scene, warning: WarningView): number {
  const { tint, tintWhenMet } = threatContent(scene, warning);
  return tintWhenMet?.(scene) ?? tint ?? (warning.jumpable ? TINT.jump : RED);
}

/** A lane that follows a fighter turns smoothly between snapshots. */
function interpolated({ previous, blend }: Scene, warning: WarningView): WarningView {
  const before = warning.follows === NOBODY ? undefined : byId(previous.warnings, warning.id);
  if (!before) return warning;
  const facing = between(before.facing, warning.facing, blend);
  return { ...warning, facing, length: lerp(before.length, warning.length, blend) };
}

/** Lays out the shape, grown to `share` of its length. */
function trace(shapes: FloorShapes, warning: WarningView, share: number): FloorShapes {
  const { shape, x, z, length, width } = warning;
  const facing = radians(warning.facing);
  if (shape === Shape.Lane) shapes.lane(x, z, facing, length * share, width);
  else if (shape === Shape.Cone && width < 128) {
    shapes
      .begin()
      .to(x, z)
      .arc(x, z, length * share, facing - radians(width), facing + radians(width));
  } else shapes.circle(x, z, length * share);
  return shapes.onBoard();
}

/** Arrows that point up stand around whatever can be jumped, so that colour is not the only sign. */
function drawJumpSigns(scene: Scene, x: number, z: number, radius: number, alpha: number): void {
  const signs = Math.max(4, Math.min(10, Math.round(radius * 1.5) * 2));
  for (let sign = 0; sign < signs; sign++) {
    const atX = x + Math.cos(((sign + 0.5) / signs) * TURN) * radius;
    const atZ = z + Math.sin(((sign + 0.5) / signs) * TURN) * radius;
    if (!isOnBoard(scene, atX, atZ)) continue;
    stand(scene, atX, atZ, 0.25 + Math.abs(Math.sin(scene.idle * 6)) * 0.2);
    scene.brush.wash(CHEVRON, TINT.flame, alpha, 0, 0, 0.62, 0.7, -TURN / 4);
    scene.brush.wash(CHEVRON, TINT.flame, alpha, 0, -15, 0.62, 0.7, -TURN / 4);
    scene.brush.close();
  }
}

function drawWave(scene: Scene, warning: WarningView, progress: number): void {
  const { shapes, brush } = scene;
  const { x, z, length, width } = warning;
  if (progress < 1) {
    trace(shapes, warning, 1)
      .fill(x, z, TINT.jump, 0.3 * progress, 0.05)
      .stroke(5, TINT.jump, 0.7);
    const gathering = 1.3 + (1 - progress) * 1.8;
    shapes.hoop(x, z, gathering - SOFT_EDGE, gathering, TINT.jump, 0, 0.8);
    shapes.hoop(x, z, gathering, gathering + 0.5, TINT.jump, 0.8, 0);
    drawJumpSigns(scene, x, z, Math.min(length, 2.6), 1);
    return;
  }
  const radius = ringRadius(warning, Math.min(warning.endTick, Math.max(warning.strikeTick, scene.tick)));
  const alpha = clamp01((length - radius) * 2 + 0.3);
  const front = radius + width / 2;
  shapes.hoop(x, z, radius - width * 2.2, radius - width / 2, TINT.fire, 0, 0.55 * alpha);
  shapes.hoop(x, z, radius - width / 2, front, TINT.fire, 0.55 * alpha, 0.95 * alpha);
  shapes.hoop(x, z, front, front + SOFT_EDGE, TINT.fire, 0.95 * alpha, 0);
  brush.shine = 0.6;
  shapes
    .circle(x, z, radius)
    .onBoard()
    .curtain(0.5, TINT.jump, 0.75 * alpha);
  brush.shine = 0;
  drawJumpSigns(scene, x, z, radius, alpha);
}

function drawTile(scene: Scene, warning: WarningView, progress: number): void {
  const { brush } = scene;
  const x = Math.floor(warning.x) + 0.5;
  const z = Math.floor(warning.z) + 0.5;
  lay(scene, x, z);
  brush.wash(TILE, TINT.ink, 0.6);
  brush.wash(TILE, tintOf(scene, warning), 0.5, 0, 0, progress);
  brush.wash(BRACKETS, tintOf(scene, warning), 1, 0, 0, 1 + pulse(scene, 2) * 0.06);
  brush.close();
}

function drawArea(scene: Scene, warning: WarningView, progress: number): void {
  const { shapes, brush } = scene;
  const { x, z, shape, length } = warning;
  const tint = tintOf(scene, warning);
  const edge = blendRgb(tint, TINT.white, 0.2 + progress * progress * 0.5);
  const fanX = Math.min(scene.view.board.width, Math.max(0, x));
  const fanZ = Math.min(scene.view.board.height, Math.max(0, z));
  trace(shapes, warning, progress).fill(fanX, fanZ, tint, 0.16, 0.34).stroke(3, edge, 0.6);
  trace(shapes, warning, 1).fill(fanX, fanZ, tint, 0.14, 0.26);
  if (warning.jumpable) drawJumpSigns(scene, x, z, shape === Shape.Lane ? 1 : length * 0.85, 1);
  if (!threatContent(scene, warning).arrows) return;
  const facing = radians(warning.facing);
  const size = Math.min(1.7, 0.3 + warning.width * 0.8);
  for (let along = 1 + ((scene.idle * 2.5) % 1.2); along < length; along += 1.2) {
    const atX = x + Math.cos(facing) * along;
    const atZ = z + Math.sin(facing) * along;
    if (!isOnBoard(scene, atX, atZ)) break;
    lay(scene, atX, atZ);
    brush.wash(CHEVRON, edge, 0.8, 0, 0, size, size, facing);
    brush.close();
  }
}

function alphaOf(scene: Scene, warning: WarningView): number {
  const stays = threatContent(scene, warning).lingers || warning.shape === Shape.Ring;
  const fade = stays ? 1 : clamp01(1 - ticksSince(scene, warning.strikeTick) / FADE_TICKS);
  return easeOut(ticksSince(scene, warning.startTick) / FADE_TICKS + 0.2) * fade;
}

function shownWarnings(scene: Scene): WarningView[] {
  return scene.view.warnings
    .filter((each) => !threatContent(scene, each).mark && !threatContent(scene, each).drawnApart)
    .map((each) => interpolated(scene, each));
}

/** The colour of an attack that will hit the player where they stand, if there is one. */
export function dangerTint(scene: Scene): number | undefined {
  const { view, local } = scene;
  if (!local) return undefined;
  const coming = shownWarnings(scene).filter((warning) => {
    if (threatContent(scene, warning).tint !== undefined) return false;
    if (warning.shape !== Shape.Ring) {
      const isDue = view.tick < warning.strikeTick || threatContent(scene, warning).lingers;
      return isDue && warningCovers(warning, local.x, local.z, view.tick);
    }
    const distance = Math.hypot(local.x - warning.x, local.z - warning.z);
    return distance <= warning.length && distance >= ringRadius(warning, view.tick) - warning.width / 2;
  });
  if (coming.length === 0) return undefined;
  return coming.every(({ jumpable }) => jumpable) ? TINT.jump : RED;
}

/** Draws the warnings' outlines. They go over the creatures, so that no body hides where an attack ends. */
export function drawWarningEdges(scene: Scene): void {
  for (const warning of shownWarnings(scene)) {
    if (warning.shape === Shape.Ring || warning.shape === Shape.Tile) continue;
    const edge = blendRgb(tintOf(scene, warning), TINT.white, 0.1 + progressOf(scene, warning) ** 2 * 0.45);
    const alpha = alphaOf(scene, warning);
    trace(scene.shapes, warning, 1)
      .stroke(11, TINT.ink, 0.5 * alpha)
      .stroke(6, edge, alpha);
  }
}

/** Each shape fills from its source, and strikes as it becomes full. */
export function drawWarnings(scene: Scene): void {
  for (const warning of shownWarnings(scene)) {
    const progress = progressOf(scene, warning);
    const { sign } = threatContent(scene, warning);
    scene.brush.alpha = alphaOf(scene, warning);
    if (warning.shape === Shape.Ring) drawWave(scene, warning, progress);
    else if (warning.shape === Shape.Tile) drawTile(scene, warning, progress);
    else drawArea(scene, warning, progress);
    if (!sign) continue;
    stand(scene, warning.x, warning.z + 0.15);
    const shiver = Math.sin(scene.idle * 22) * progress * 0.14;
    scene.brush.put(sign, 0, 0, shiver, 0.4 + spring(progress) * 0.7);
    scene.brush.close();
  }
  scene.brush.alpha = 1;
}
