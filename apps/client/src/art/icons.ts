/** The game's pictures as square PNG data URLs, for menus and the HUD. */
import type { Weapon } from "@matchblade/sim";
import { BOSS_PUPPETS } from "./bosses/index.ts";
import { AT_REST } from "./bosses/puppet.ts";
import { Brush } from "./brush.ts";
import { drawFighter, drawHead, OUTFITS, STANDING } from "./fighters.ts";
import { HEART, JEWELS } from "./gems.ts";
import { AXE, BOMB, SWORD } from "./items.ts";
import { type Art, blankCanvas, type Pen } from "./layers.ts";
import { TUMORS } from "./tumors.ts";

const ICON_PIXELS = 128;
const PORTRAIT_PIXELS = 256;
const FIGURE_PIXELS = 640;

class CanvasBrush extends Brush {
  readonly pen: Pen;

  constructor(pen: Pen) {
    super();
    this.pen = pen;
  }

  stamp(picture: Art): void {
    // A canvas cannot tint, so coloured light and smoke are left out of portraits.
    if (this.shine > 0 || this.alpha < 1) return;
    this.pen.setTransform(this.a, this.b, this.c, this.d, this.x, this.y);
    picture.paint(this.pen);
  }
}

const painted = new Map<string, string>();

/** Paints the square of side `size` about x, y, once. */
function icon(key: string, pixels: number, x: number, y: number, size: number, draw: (brush: Brush) => void): string {
  let url = painted.get(key);
  if (url === undefined) {
    const brush = new CanvasBrush(blankCanvas(pixels, pixels));
    const scale = pixels / size;
    brush.open(pixels / 2 - x * scale, pixels / 2 - y * scale, 0, scale);
    draw(brush);
    url = brush.pen.canvas.toDataURL();
    painted.set(key, url);
  }
  return url;
}

function whole(key: string, picture: Art): string {
  const { left, top, right, bottom } = picture.bounds;
  const size = Math.max(right - left, bottom - top);
  return icon(key, ICON_PIXELS, (left + right) / 2, (top + bottom) / 2, size, (brush) => brush.stamp(picture));
}

/** An unknown look, as from a newer server, shows the practice boss. */
function bossIcon(look: string, framing: "portrait" | "figure", pixels: number): string {
  const puppet = Object.hasOwn(BOSS_PUPPETS, look) ? BOSS_PUPPETS[look] : BOSS_PUPPETS.dummy;
  const { x, y, size } = puppet[framing];
  return icon(`${framing} ${look}`, pixels, x, y, size, (brush) =>
    puppet.draw(brush, { ...AT_REST, time: 0, stride: 0, gait: 0, heat: 0 }),
  );
}

export function bossPortrait(look: string): string {
  return bossIcon(look, "portrait", PORTRAIT_PIXELS);
}

/** The whole boss, with its feet at the bottom. */
export function bossFigure(look: string): string {
  return bossIcon(look, "figure", FIGURE_PIXELS);
}

export function fighterPortrait(seat: number, weapon: Weapon): string {
  return icon(`fighter ${seat} ${weapon}`, PORTRAIT_PIXELS, 16, -76, 172, (brush) =>
    drawFighter(brush, seat % OUTFITS.length, { ...STANDING, held: weapon === "axe" ? AXE : SWORD, heldTurn: -1.15 }),
  );
}

export function fighterFace(seat: number): string {
  return icon(`face ${seat}`, ICON_PIXELS, 0, -10, 120, (brush) => drawHead(brush, seat % OUTFITS.length, STANDING));
}

export function weaponIcon(weapon: Weapon): string {
  const [picture, x, y] = weapon === "axe" ? ([AXE, 32, -22] as const) : ([SWORD, 24, -24] as const);
  return icon(weapon, ICON_PIXELS, x, y, 100, (brush) => brush.put(picture, 0, 0, -Math.PI / 4));
}

export function gemIcon(gem: number): string {
  return whole(`gem ${gem}`, JEWELS[gem]);
}

export function tumorIcon(tier: number): string {
  return whole(`tumor ${tier}`, TUMORS[tier - 1].body);
}

export function bombIcon(): string {
  return whole("bomb", BOMB);
}

export function heartIcon(): string {
  return whole("heart", HEART);
}

/** A sword and an axe crossed behind the heart. */
export function logoMark(): string {
  return icon("logo", PORTRAIT_PIXELS, 0, -4, 132, (brush) => {
    brush.put(SWORD, -34, 34, -Math.PI / 4, 1.25);
    brush.put(AXE, 30, 30, -Math.PI * 0.75, 1.15, -1);
    brush.put(HEART, 0, 6, 0, 0.95);
  });
}
