import { blend, faded, lit, shaded } from "../art/colour.ts";
import { blankCanvas, flat, glow, group, type Layer, line, type Pen, radial, solid } from "../art/layers.ts";
import { PALETTE } from "../art/palette.ts";
import { box, cloud, moved, type Path, type Random, rounded, scatter, UNITS_PER_BLOCK } from "../art/path.ts";
import { seedFrom } from "../art/scenery/props.ts";
import { BAY_UNITS, type Prop, pick, type Scenery } from "../art/scenery/scenery.ts";
import type { Camera } from "./camera.ts";

/** The width of the kerb around the board, in blocks. */
const KERB = 0.24;
const KERB_HEIGHT = 0.14;
const WALL_Z = -0.5;
/** Scenery stops this far from the board however wide the screen is; the dusk hides its end. */
const MAX_SPREAD = 14;

/** A light in the scenery, which the arena keeps flickering. `height` is in art units. */
export interface Lamp {
  x: number;
  z: number;
  height: number;
  colour: string;
}

export interface Backdrop {
  canvas: HTMLCanvasElement;
  lamps: Lamp[];
}

interface PaintContext {
  pen: Pen;
  camera: Camera;
  scenery: Scenery;
  random: Random;
  /** The floor that the screen shows, in blocks. */
  left: number;
  right: number;
  front: number;
}

function paintAt({ pen, camera }: PaintContext, layer: Layer, x: number, z: number, scale = 1, squash = 1): void {
  const unit = camera.unit(z) * scale;
  pen.setTransform(unit, 0, 0, unit * squash, camera.screenX(x, z), camera.screenY(z));
  group(layer).paint(pen);
}

/** Paints a layer that was laid out with `patch`. */
function paintFlat({ pen, camera }: PaintContext, layer: Layer): void {
  const unit = camera.block / UNITS_PER_BLOCK;
  pen.setTransform(unit, 0, 0, unit, 0, 0);
  group(layer).paint(pen);
}

/** A rectangle of floor as the camera sees it, in art units from the corner of the screen. */
function patch(camera: Camera, x: number, z: number, width: number, depth: number, radius: number, height = 0): Path {
  const unit = camera.block / UNITS_PER_BLOCK;
  const corner = (atX: number, atZ: number): number[] => [
    camera.screenX(atX, atZ) / unit,
    camera.screenY(atZ, height) / unit,
  ];
  return rounded(
    radius,
    ...corner(x, z),
    ...corner(x + width, z),
    ...corner(x + width, z + depth),
    ...corner(x, z + depth),
  );
}

function paintGround(context: PaintContext): void {
  const { pen, camera, scenery, random, left, right, front } = context;
  pen.fillStyle = scenery.ground;
  pen.fillRect(0, 0, camera.width, camera.height);
  const area = (right - left) * front;
  for (let count = 0; count < area * 3; count++) {
    const x = left + random() * (right - left);
    const z = random() * front;
    if (x > 0 && x < camera.columns && z < camera.rows) continue;
    if (count < area * 0.5) {
      const colour = random() < 0.5 ? lit(scenery.ground, 0.08) : shaded(scenery.ground, 0.3);
      paintAt(context, flat(cloud(0, 0, 80, 44, 9, seedFrom(random)), faded(colour, 0.5)), x, z, 0.6 + random());
    } else paintAt(context, scenery.litter(random), x, z);
  }
}

function paintSlabs(context: PaintContext): void {
  const { camera, scenery, random } = context;
  const { columns, rows } = camera;
  paintFlat(
    context,
    flat(
      patch(camera, -KERB - 0.1, -KERB, columns + KERB * 2 + 0.3, rows + KERB * 2 + 0.16, 16),
      faded(PALETTE.ink, 0.4),
    ),
  );
  paintFlat(context, flat(patch(camera, -0.1, -0.1, columns + 0.2, rows + 0.2, 0), scenery.grout));
  for (let z = 0; z < rows; z++) {
    for (let x = 0; x < columns; x++) {
      const colour = blend(scenery.slabs[(x + z) % 2], scenery.stain, random() ** 3 * 0.1);
      paintFlat(context, flat(patch(camera, x + 0.025, z + 0.025, 0.95, 0.955, 9), shaded(colour, 0.3)));
      paintFlat(context, flat(patch(camera, x + 0.025, z + 0.025, 0.95, 0.91, 9), lit(colour, 0.1)));
      paintFlat(context, flat(patch(camera, x + 0.035, z + 0.05, 0.94, 0.885, 9), lit(colour, 0.02), colour));
      const corner = Math.floor(random() * 4) * (Math.PI / 2);
      const wear = random();
      if (wear < 0.16) {
        const crack = moved("M-46 -18 L-36 -24 L-33 -34 L-22 -44 M-36 -24 L-30 -22", 0, 0, corner);
        paintAt(context, line(crack, faded(scenery.grout, 0.7), 1.8), x + 0.5, z + 0.5, 1, camera.squash);
      } else if (wear < 0.34) {
        const stain = moved(cloud(-42, -42, 16, 10, 7, seedFrom(random)), 0, 0, corner);
        paintAt(context, flat(stain, faded(scenery.stain, 0.2)), x + 0.5, z + 0.5, 1, camera.squash);
      }
    }
  }
}

function paintKerb(context: PaintContext): void {
  const { camera, scenery, random } = context;
  const { columns, rows } = camera;
  const stone = (x: number, z: number, width: number, depth: number, height = KERB_HEIGHT): void => {
    const colour = shaded(scenery.kerb, random() * 0.16);
    for (const lift of [0, height / 2]) {
      paintFlat(context, solid(patch(camera, x, z, width, depth, 5, lift), shaded(colour, 0.45), lift > 0 ? 0 : 2, 0));
    }
    paintFlat(context, solid(patch(camera, x, z, width, depth, 5, height), colour, 1.4, 2.5));
  };
  const row = (z: number): void => {
    for (let x = 0; x < columns; x++) stone(x, z, 1, KERB);
    for (const x of [-KERB * 1.5, columns]) stone(x, z - KERB * 0.25, KERB * 1.5, KERB * 1.5, KERB_HEIGHT * 1.7);
  };
  row(-KERB);
  for (let z = 0; z < rows; z++) for (const x of [-KERB, columns]) stone(x, z + 0.1, KERB, 1);
  row(rows + KERB_HEIGHT);
}

function paintWall(context: PaintContext): void {
  const { camera, scenery, random, left, right } = context;
  const width = BAY_UNITS / UNITS_PER_BLOCK;
  const bays = Math.ceil((Math.max(right - camera.columns / 2, camera.columns / 2 - left) * 1.1) / width);
  for (let index = -bays; index <= bays; index++) {
    const x = camera.columns / 2 + index * width;
    paintAt(
      context,
      flat(box(-BAY_UNITS / 2, -2, BAY_UNITS, 50), faded(PALETTE.ink, 0.55), faded(PALETTE.ink, 0)),
      x,
      WALL_Z,
    );
    paintAt(context, scenery.bay(index, random), x, WALL_Z);
  }
}

/** Lamps line the sides. Beyond them come low props, then tall ones, so that nothing leans over the board. */
function arrangeProps({
  camera,
  scenery,
  random,
  left,
  right,
  front,
}: PaintContext): { prop: Prop; x: number; z: number }[] {
  const { columns, rows } = camera;
  const props = [];
  for (const side of [-1, 1]) {
    const beyond = (gap: number): number => (side < 0 ? -gap : columns + gap);
    for (const share of [0.1, 0.52, 0.94]) props.push({ prop: scenery.lamp, x: beyond(0.72), z: rows * share });
    for (const share of [0.29, 0.72]) props.push({ prop: pick(random, scenery.low), x: beyond(1.05), z: rows * share });
    for (let gap = 1.95; gap < (side < 0 ? -left : right - columns) + 1; gap += 1.35) {
      for (let z = 0.3 + random() * 0.8; z < front + 1.5; z += 1 + random() * 0.55) {
        const kinds = random() < (gap < 3 ? 0.42 : 0.65) ? scenery.tall : scenery.low;
        props.push({ prop: pick(random, kinds), x: beyond(gap + random() * 0.55), z });
      }
    }
  }
  for (let z = rows + 1.45; z < front + 0.3; z += 1.4) {
    for (let x = -1 + random(); x < columns + 1.5; x += 1.3 + random() * 1.2) {
      props.push({ prop: pick(random, scenery.low), x, z: z + random() * 0.4 });
    }
  }
  return props.sort((one, other) => one.z - other.z);
}

function paintLight(context: PaintContext, lamps: readonly Lamp[]): void {
  const { pen, camera, scenery } = context;
  const { columns, rows } = camera;
  const dusk = [0, 0, 0, 0.04, 0.2, 0.45, 0.66, 0.82, 0.94, 1, 1].map((alpha) => faded(scenery.dusk, alpha));
  const reach = (columns / 2 + MAX_SPREAD * 0.8) * UNITS_PER_BLOCK;
  const squash = ((rows / 2) * camera.squash + MAX_SPREAD * 0.6) / (reach / UNITS_PER_BLOCK);
  const shade = radial(0, 0, reach, ...dusk);
  paintAt(context, shade, columns / 2, rows / 2, 1, squash);
  // The radial gradient covers only a square, so the rest of the screen is filled with its edge colour.
  pen.fillStyle = scenery.dusk;
  pen.fill(
    new Path2D(
      `${box(-reach * 20, -reach * 20, reach * 40, reach * 40)} ${box(2 - reach, 2 - reach, reach * 2 - 4, reach * 2 - 4)}`,
    ),
    "evenodd",
  );
  pen.globalCompositeOperation = "lighter";
  paintAt(context, glow(0, 0, columns * 62, scenery.lamplight, 0.075), columns / 2, rows * 0.42, 1, 0.66);
  for (const { x, z, height, colour } of lamps)
    paintAt(context, glow(0, height * 0.5, 200, colour, 0.17), x, z, 1, 0.85);
}

/** Everything that never moves: the ground, the board's slabs, the wall behind it and the props around it. */
export function paintBackdrop(camera: Camera, scenery: Scenery): Backdrop {
  const pen = blankCanvas(camera.width, camera.height);
  const wallY = camera.screenY(WALL_Z);
  const context: PaintContext = {
    pen,
    camera,
    scenery,
    random: scatter(11),
    left: Math.max(-MAX_SPREAD, camera.toFloor(0, wallY).x),
    right: Math.min(camera.columns + MAX_SPREAD, camera.toFloor(camera.width, wallY).x),
    front: Math.min(camera.rows + MAX_SPREAD, camera.toFloor(0, camera.height).z + 0.2),
  };
  paintGround(context);
  pen.resetTransform();
  pen.fillStyle = blend(scenery.dusk, scenery.ground, 0.3);
  pen.fillRect(0, 0, camera.width, wallY);
  paintWall(context);
  paintSlabs(context);
  paintKerb(context);
  const lamps: Lamp[] = [];
  for (const { prop, x, z } of arrangeProps(context)) {
    paintAt(context, prop.make(context.random), x, z, prop === scenery.lamp ? 1 : 0.95 + context.random() * 0.2);
    if (prop.light) lamps.push({ x, z, height: prop.light.y, colour: prop.light.colour });
  }
  paintLight(context, lamps);
  return { canvas: pen.canvas, lamps };
}
