/** Runs in a page, and gives it `paintAppIcon`: the sword across the boss's heart, as the arena draws them. */
import { HEART } from "../src/art/gems.ts";
import { blankCanvas } from "../src/art/layers.ts";
import { PALETTE } from "../src/art/palette.ts";
import { weaponContent } from "../src/content/weapons.ts";

/** The icon's side in art units. A phone may crop it to a circle of four fifths of that, so the picture keeps inside one. */
const SIDE_UNITS = 150;

function paintAppIcon(pixels: number): string {
  const pen = blankCanvas(pixels, pixels);
  pen.fillStyle = PALETTE.panelEdge;
  pen.fillRect(0, 0, pixels, pixels);
  pen.translate(pixels / 2, pixels / 2);
  pen.scale(pixels / SIDE_UNITS, pixels / SIDE_UNITS);
  pen.save();
  pen.scale(1.4, 1.4);
  HEART.paint(pen);
  pen.restore();
  const { picture, iconMiddle } = weaponContent("sword");
  pen.translate(-iconMiddle.x, -iconMiddle.y);
  pen.rotate(-Math.PI / 4);
  picture.paint(pen);
  return pen.canvas.toDataURL();
}

Object.assign(globalThis, { paintAppIcon });
