import { faded, lit, shaded } from "./colour.ts";
import { PALETTE } from "./palette.ts";
import { type Bounds, boundsOf, oval, type Path } from "./path.ts";

export type Pen = CanvasRenderingContext2D;

/** One coat of paint. Nothing touches a canvas until `paint` is called. */
export interface Layer {
  bounds: Bounds;
  paint(pen: Pen): void;
}

/** A picture with a place in the atlas. Its origin is its joint, or the point where it meets the floor. */
export interface Art extends Layer {
  index: number;
}

const pictures: Art[] = [];

/** Every picture declared so far, by index. */
export const ALL_ART: readonly Art[] = pictures;

export function art(...layers: Layer[]): Art {
  const picture = { ...group(...layers), index: pictures.length };
  pictures.push(picture);
  return picture;
}

/** Paints layers in turn, and leaves the pen as it found it. */
export function group(...layers: Layer[]): Layer {
  return {
    bounds: {
      left: Math.min(...layers.map((layer) => layer.bounds.left)),
      top: Math.min(...layers.map((layer) => layer.bounds.top)),
      right: Math.max(...layers.map((layer) => layer.bounds.right)),
      bottom: Math.max(...layers.map((layer) => layer.bounds.bottom)),
    },
    paint(pen: Pen): void {
      for (const layer of layers) {
        pen.save();
        layer.paint(pen);
        pen.restore();
      }
    },
  };
}

function stroke(pen: Pen, outline: Path2D, colour: string, width: number): void {
  pen.lineJoin = "round";
  pen.lineCap = "round";
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(outline);
}

function downward(pen: Pen, bounds: Bounds, colours: readonly string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, bounds.top, 0, bounds.bottom);
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** The house style: an inked outline, a lit rim at the upper left, and a crescent of shadow at the lower right. */
export function solid(path: Path, colour: string, ink = 3, depth?: number): Layer {
  const bounds = boundsOf(path);
  const shadow = depth ?? Math.min(13, Math.min(bounds.right - bounds.left, bounds.bottom - bounds.top) * 0.17);
  const rim = Math.min(2.8, 0.8 + shadow * 0.22);
  return {
    bounds: boundsOf(path, ink),
    paint(pen: Pen): void {
      const outline = new Path2D(path);
      if (ink > 0) stroke(pen, outline, PALETTE.ink, ink * 2);
      pen.fillStyle = shaded(colour);
      pen.fill(outline);
      pen.clip(outline);
      pen.translate(-shadow * 0.65, -shadow);
      pen.fillStyle = lit(colour, 0.5);
      pen.fill(outline);
      pen.clip(outline);
      pen.translate(shadow * 0.65 + rim * 0.6, shadow + rim);
      pen.fillStyle = downward(pen, bounds, [lit(colour, 0.14), colour, shaded(colour, 0.12)]);
      pen.fill(outline);
    },
  };
}

/** An unshaded fill. Several colours make a gradient from top to bottom. */
export function flat(path: Path, ...colours: string[]): Layer {
  const bounds = boundsOf(path);
  return {
    bounds,
    paint(pen: Pen): void {
      pen.fillStyle = colours.length > 1 ? downward(pen, bounds, colours) : colours[0];
      pen.fill(new Path2D(path));
    },
  };
}

export function line(path: Path, colour: string = PALETTE.ink, width = 2): Layer {
  return { bounds: boundsOf(path, width / 2), paint: (pen: Pen) => stroke(pen, new Path2D(path), colour, width) };
}

/** An unshaded fill with an inked outline. */
export function inked(path: Path, ink: number, ...colours: string[]): Layer {
  return group(line(path, PALETTE.ink, ink * 2), flat(path, ...colours));
}

/** A line with an inked outline: a haft, a vine, a chain. */
export function rod(path: Path, colour: string, width: number, ink = 2.6): Layer {
  return group(
    line(path, PALETTE.ink, width + ink * 2),
    line(path, shaded(colour, 0.3), width),
    placed(-width * 0.13, -width * 0.13, 1, line(path, colour, width * 0.6)),
  );
}

/** A round gradient through the given colours, from the middle out. */
export function radial(x: number, y: number, radius: number, ...colours: string[]): Layer {
  return {
    bounds: boundsOf(oval(x, y, radius)),
    paint(pen: Pen): void {
      const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
      for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
      pen.fillStyle = gradient;
      pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
    },
  };
}

export function glow(x: number, y: number, radius: number, colour: string, alpha = 0.8): Layer {
  return radial(x, y, radius, ...[1, 0.55, 0.22, 0.06, 0].map((share) => faded(colour, alpha * share)));
}

export function within(path: Path, ...layers: Layer[]): Layer {
  const inside = group(...layers);
  return {
    bounds: boundsOf(path),
    paint(pen: Pen): void {
      pen.clip(new Path2D(path));
      inside.paint(pen);
    },
  };
}

/** Scales layers about their origin and moves them. A negative scale mirrors; a pair scales each axis. */
export function placed(x: number, y: number, scale: number | [number, number], ...layers: Layer[]): Layer {
  const [scaleX, scaleY] = typeof scale === "number" ? [scale, Math.abs(scale)] : scale;
  const inside = group(...layers);
  const { left, top, right, bottom } = inside.bounds;
  return {
    bounds: {
      left: x + Math.min(left * scaleX, right * scaleX),
      right: x + Math.max(left * scaleX, right * scaleX),
      top: y + top * scaleY,
      bottom: y + bottom * scaleY,
    },
    paint(pen: Pen): void {
      pen.translate(x, y);
      pen.scale(scaleX, scaleY);
      inside.paint(pen);
    },
  };
}

/** Layers and their mirror image, each lit as the original is. */
export function paired(...layers: Layer[]): Layer {
  return group(placed(0, 0, -1, ...layers), ...layers);
}

export function blankCanvas(width: number, height: number): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  // A canvas kept in main memory survives the loss of the graphics context, and paints thousands of clips faster.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  // Not translated: only the console shows it.
  if (!pen) throw new Error("This browser gave no 2D canvas to paint the art on.");
  return pen;
}
