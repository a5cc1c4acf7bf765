/** The boss's mirror: a wall of glass on the side that sends blows back, and green floor on the side to strike from. */
import { BOSS_ID, clamp, isInArc, Outcome, Threat, type WarningView } from "@matchblade/sim";
import { CHEVRON } from "../art/marks.ts";
import { TURN } from "../art/path.ts";
import { MIRROR_SIGN, STRIKE_SIGN } from "../art/signs.ts";
import { drawDemand } from "./demands.ts";
import { radians } from "./easing.ts";
import type { FloorPoint } from "./frame.ts";
import { between, byId } from "./interpolation.ts";
import { lay, stand } from "./paint-context.ts";
import { SIGN_HEIGHT } from "./party-marks.ts";
import { isMine, isOnBoard, progressOf, type Scene, signScale } from "./scene.ts";
import { TINT } from "./tints.ts";

const GLASS_HEIGHT = 1.3;
const PANES = 7;

interface Mirror {
  warning: WarningView;
  /** In radians: the way that it faces, and how far to each side it reaches. */
  facing: number;
  spread: number;
  /** The radius of its wall, in blocks. */
  wall: number;
  at(angle: number, distance: number): FloorPoint;
}

function mirrorOf({ view, previous, blend, boss }: Scene): Mirror | undefined {
  const warning = view.warnings.find(({ threat, strikeTick }) => threat === Threat.Mirror && view.tick < strikeTick);
  if (!warning || view.outcome !== Outcome.Running) return undefined;
  const before = byId(previous.warnings, warning.id) ?? warning;
  return {
    warning,
    facing: radians(between(before.facing, warning.facing, blend)),
    spread: radians(warning.width),
    wall: boss.width * 0.72 + 0.15,
    at: (angle, distance) => ({ x: warning.x + Math.cos(angle) * distance, z: warning.z + Math.sin(angle) * distance }),
  };
}

export function drawMirrorFloor(scene: Scene): void {
  const mirror = mirrorOf(scene);
  if (!mirror) return;
  const { warning, facing, spread, wall } = mirror;
  const { x, z, length } = warning;
  const behind = scene.shapes
    .begin()
    .to(x, z)
    .arc(x, z, length, facing + spread, facing + TURN - spread);
  behind.onBoard().fill(x, z, TINT.good, 0.3, 0.1).stroke(12, TINT.ink, 0.5).stroke(6, TINT.good, 1);
  for (const side of [-0.55, 0, 0.55]) {
    const angle = facing + TURN / 2 + side * (TURN / 2 - spread);
    for (const along of [0.35, 0.9]) {
      const point = mirror.at(angle, wall + along + 0.4 - ((scene.idle * 0.9) % 0.55));
      if (!isOnBoard(scene, point.x, point.z)) continue;
      lay(scene, point.x, point.z);
      scene.brush.wash(CHEVRON, TINT.good, 0.9, 0, 0, 0.8, 0.8, angle + TURN / 2);
      scene.brush.close();
    }
  }
}

/** The panes on the far side of the boss are drawn before it, and the rest after. A gold rail counts the time down. */
export function drawMirrorGlass(scene: Scene, nearSide: boolean): void {
  const mirror = mirrorOf(scene);
  if (!mirror) return;
  const { brush, camera, shapes } = scene;
  const { warning, facing, spread, wall } = mirror;
  const left = (1 - progressOf(scene, warning)) * spread;
  const step = (spread * 2) / PANES;
  for (let pane = 0; pane < PANES; pane++) {
    const start = facing - spread + pane * step;
    if (Math.sin(start + step / 2) > 0 !== nearSide) continue;
    const [from, to] = [mirror.at(start, wall), mirror.at(start + step, wall)];
    const corners = [from, to, to, from].map(({ x, z }, corner) => ({
      x: camera.screenX(x, z),
      y: camera.screenY(z, corner < 2 ? 0 : GLASS_HEIGHT),
    }));
    const tint = pane % 2 === 0 ? TINT.ward : TINT.white;
    for (const [corner, { x, y }] of corners.entries()) brush.corner(x, y, tint, corner % 3 === 0 ? 0.5 : 0.22);
    for (const [corner, { x, y }] of corners.entries()) {
      const next = corners[(corner + 1) % 4];
      brush.rule(x, y, next.x, next.y, Math.max(1.5, camera.block * 0.04), TINT.white, 0.85);
    }
    const [railFrom, railTo] = [Math.max(start, facing - left), Math.min(start + step, facing + left)];
    if (railFrom >= railTo) continue;
    const [one, other] = [mirror.at(railFrom, wall), mirror.at(railTo, wall)];
    shapes.begin().to(one.x, one.z).to(other.x, other.z).stroke(18, TINT.ink, 0.7, false);
    shapes.stroke(12, TINT.gold, 1, false);
  }
}

/** The fighter that it turns to wears its sign. The hits that it can still take stand behind it. */
export function drawMirrorSigns(scene: Scene): void {
  const mirror = mirrorOf(scene);
  if (!mirror) return;
  const { warning, facing } = mirror;
  const { width, height } = scene.view.board;
  const hunted = scene.actors.find(warning.follows);
  if (hunted) {
    stand(scene, hunted.x, hunted.z, SIGN_HEIGHT + (isMine(scene, warning.follows) ? 0.65 : 0));
    scene.brush.put(MIRROR_SIGN, 0, 0, 0, 0.85 * signScale(scene));
    scene.brush.close();
  }
  const { x, z } = mirror.at(facing + TURN / 2, warning.length);
  // Where four tiles meet, it covers least of any gem.
  const place = { x: clamp(Math.round(x), 1, width - 1), z: clamp(Math.round(z), 0, height) };
  drawDemand(scene, warning, place, STRIKE_SIGN, TINT.good, warning.hitsLeft);
}

/** Whether the player is near enough to swing, on the side where the blow would come back. */
export function isBeforeMirror(scene: Scene): boolean {
  const { local } = scene;
  const warning = mirrorOf(scene)?.warning;
  if (!local || !warning) return false;
  const boss = scene.actors.of(BOSS_ID);
  return isInArc(warning, local) && Math.hypot(local.x - boss.x, local.z - boss.z) < warning.length;
}
