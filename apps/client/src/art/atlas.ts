import { ALL_ART, type Art, blankCanvas } from "./layers.ts";
import type { Bounds } from "./path.ts";

/** Every WebGL device of the last decade takes a texture this large. */
export const MAX_ATLAS_PIXELS = 4096;
const MARGIN_PIXELS = 2;

/** Where a picture lies in the atlas, in pixels. */
interface Slot {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface AtlasPlan {
  pixelsPerUnit: number;
  width: number;
  height: number;
  slots: Slot[];
}

/** A picture's edges about its origin in art units, and in the texture from 0 to 1. */
export interface Cutout extends Bounds {
  u0: number;
  v0: number;
  u1: number;
  v1: number;
}

export interface Atlas {
  canvas: HTMLCanvasElement;
  /** By `Art.index`. */
  cutouts: Cutout[];
}

/** Packs every picture into rows, tallest first, at the wanted scale or the largest that fits. */
export function planAtlas(pixelsPerUnit: number, pictures: readonly Art[] = ALL_ART): AtlasPlan {
  const slots = pictures.map(({ bounds }) => ({
    x: 0,
    y: 0,
    width: Math.ceil((bounds.right - bounds.left) * pixelsPerUnit) + MARGIN_PIXELS * 2,
    height: Math.ceil((bounds.bottom - bounds.top) * pixelsPerUnit) + MARGIN_PIXELS * 2,
  }));
  const area = slots.reduce((sum, slot) => sum + slot.width * slot.height, 0);
  const width = Math.min(MAX_ATLAS_PIXELS, Math.ceil(Math.sqrt(area) * 1.1));
  let x = 0;
  let shelfTop = 0;
  let height = 0;
  for (const slot of slots.toSorted((one, other) => other.height - one.height)) {
    if (x + slot.width > width) {
      x = 0;
      shelfTop = height;
    }
    slot.x = x;
    slot.y = shelfTop;
    x += slot.width;
    height = Math.max(height, shelfTop + slot.height);
  }
  return height > MAX_ATLAS_PIXELS ? planAtlas(pixelsPerUnit * 0.9, pictures) : { pixelsPerUnit, width, height, slots };
}

export function paintAtlas(wantedPixelsPerUnit: number, pictures: readonly Art[]): Atlas {
  const { pixelsPerUnit, width, height, slots } = planAtlas(wantedPixelsPerUnit, pictures);
  const pen = blankCanvas(width, height);
  const cutouts = pictures.map((picture): Cutout => {
    const slot = slots[picture.index];
    // One clear pixel stays inside the cutout, so that a turned picture has soft edges, and one outside it.
    const left = picture.bounds.left - (MARGIN_PIXELS - 1) / pixelsPerUnit;
    const top = picture.bounds.top - (MARGIN_PIXELS - 1) / pixelsPerUnit;
    pen.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, slot.x + 1, slot.y + 1);
    pen.translate(-left, -top);
    picture.paint(pen);
    return {
      left,
      top,
      right: left + (slot.width - 2) / pixelsPerUnit,
      bottom: top + (slot.height - 2) / pixelsPerUnit,
      u0: (slot.x + 1) / width,
      v0: (slot.y + 1) / height,
      u1: (slot.x + slot.width - 1) / width,
      v1: (slot.y + slot.height - 1) / height,
    };
  });
  return { canvas: pen.canvas, cutouts };
}
