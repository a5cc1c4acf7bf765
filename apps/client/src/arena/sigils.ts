/** A sigil is drawn as the very tiles that it covers: its light lies under their gems, and its rim runs between them. */
import { coversTile, Threat, type WarningView } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { TILE } from "../art/marks.ts";
import { SIGIL_COLOUR } from "../art/palette.ts";
import { TURN } from "../art/path.ts";
import { MATCH_SIGN, SIGIL } from "../art/signs.ts";
import { drawDemand } from "./demands.ts";
import { easeOut, lerp } from "./easing.ts";
import type { FloorPoint } from "./frame.ts";
import { lay } from "./paint-context.ts";
import { PARTICLES } from "./particles.ts";
import { middleX, middleZ, NEIGHBOURS, progressOf, type Scene, ticksSince } from "./scene.ts";
import { TINT } from "./tints.ts";

const SIGIL_TINT = rgb(SIGIL_COLOUR);
const APPEAR_TICKS = 10;

function sigilsOf({ view }: Scene): WarningView[] {
  return view.warnings.filter(({ threat, strikeTick }) => threat === Threat.Sigil && view.tick < strikeTick);
}

function tilesOf({ view: { board } }: Scene, sigil: WarningView): number[] {
  return [...board.gems.keys()].filter((tile) => coversTile(sigil, board, tile));
}

/** Traces the outer edge of a sigil's tiles, clockwise from its far side. */
function rimOf(scene: Scene, sigil: WarningView): [from: FloorPoint, to: FloorPoint][] {
  const middles = tilesOf(scene, sigil).map((tile) => ({ x: middleX(scene, tile), z: middleZ(scene, tile) }));
  const turnOf = ({ x, z }: FloorPoint): number => (Math.atan2(x - sigil.x, sigil.z - z) + TURN) % TURN;
  return middles
    .flatMap(({ x, z }) =>
      NEIGHBOURS.filter(([dx, dz]) => !middles.some((other) => other.x === x + dx && other.z === z + dz)).map(
        ([dx, dz]): [FloorPoint, FloorPoint] => [
          { x: x + (dx + dz) / 2, z: z + (dz - dx) / 2 },
          { x: x + (dx - dz) / 2, z: z + (dz + dx) / 2 },
        ],
      ),
    )
    .sort(([one], [other]) => turnOf(one) - turnOf(other));
}

export function drawSigilsUnderGems(scene: Scene): void {
  const { brush } = scene;
  for (const sigil of sigilsOf(scene)) {
    const shown = easeOut(ticksSince(scene, sigil.startTick) / APPEAR_TICKS);
    for (const tile of tilesOf(scene, sigil)) {
      lay(scene, middleX(scene, tile), middleZ(scene, tile));
      brush.wash(TILE, TINT.ink, 0.75 * shown, 0, 0, 1.06);
      brush.wash(TILE, SIGIL_TINT, 0.2 * shown);
      brush.close();
    }
    const { width, height } = scene.view.board;
    const radius = Math.min(sigil.length, sigil.x, sigil.z, width - sigil.x, height - sigil.z);
    lay(scene, sigil.x, sigil.z);
    brush.wash(SIGIL, SIGIL_TINT, 0.55, 0, 0, radius * shown, radius * shown, scene.idle * 0.4);
    brush.close();
  }
}

/** Draws each sigil's rim. Its thick part shows the time left. */
export function drawSigilRims(scene: Scene): void {
  const { shapes } = scene;
  for (const sigil of sigilsOf(scene)) {
    const rim = rimOf(scene, sigil);
    const stroke = (sides: number, width: number, tint: number, alpha: number): void => {
      for (const [index, [from, to]] of rim.entries()) {
        const share = Math.min(1, sides - index);
        if (share <= 0) return;
        shapes
          .begin()
          .to(from.x, from.z)
          .to(lerp(from.x, to.x, share), lerp(from.z, to.z, share));
        shapes.stroke(width, tint, alpha, false);
      }
    };
    stroke(rim.length, 20, TINT.ink, 0.7);
    stroke(rim.length, 5, SIGIL_TINT, 0.9);
    stroke(rim.length * (1 - progressOf(scene, sigil)), 15, SIGIL_TINT, 1);
  }
}

/** Draws each sigil's sign on the corner farthest from the board's middle, where it hides the least. */
export function drawSigilSigns(scene: Scene): void {
  const { width, height } = scene.view.board;
  const outwardness = ({ x, z }: FloorPoint): number =>
    x < 1 || x > width - 1 ? 0 : Math.hypot(x - width / 2, z - height / 2);
  for (const sigil of sigilsOf(scene)) {
    const corners = rimOf(scene, sigil).map(([from]) => from);
    const [corner = sigil] = corners.sort((one, other) => outwardness(other) - outwardness(one));
    drawDemand(scene, sigil, corner, MATCH_SIGN, SIGIL_TINT);
  }
}

export function showSigilEnd(scene: Scene, { x, z }: FloorPoint, isBroken: boolean): void {
  const { particles } = scene;
  const [text, tint] = isBroken ? ["Sigil broken!", TINT.good] : ["The sigil closed!", TINT.dread];
  scene.floaters.add(scene.now, { text, tint, x, y: 0.8, z, seconds: 1.5 });
  particles.emit(PARTICLES.ring, isBroken ? SIGIL_TINT : TINT.danger, x, 0, z, {
    scale: isBroken ? 2.4 : scene.view.board.width,
  });
  if (isBroken) particles.emit(PARTICLES.shards, SIGIL_TINT, x, 0.3, z, { count: 22, scale: 1.5 });
  else particles.emit(PARTICLES.smoke, SIGIL_TINT, x, 0.2, z, { count: 14, scale: 1.8 });
  scene.playSound(isBroken ? "sigilBroken" : "sigilClosed", x);
  scene.shake(isBroken ? 0.2 : 0.7);
}
