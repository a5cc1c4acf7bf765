import type { Brush } from "../art/brush.ts";
import type { Art } from "../art/layers.ts";
import { NUMERAL_ADVANCE, NUMERALS } from "../art/marks.ts";
import { LEDGE_HEIGHT } from "./camera.ts";
import { clamp01, easeOut, lerp, spring } from "./easing.ts";
import { type PaintContext, stand } from "./paint-context.ts";

const MAX_FLOATERS = 48;
const SECONDS = 0.85;
/** The places in the calm's row of words, as shares of its width, in the order that they are taken. */
const LEDGE_PLACES = [0.5, 0.72, 0.28, 0.9, 0.1];
const ICON_WIDTH = 40;
/** The size of type, in art units, whose digits are as tall as the numerals. */
const NUMERAL_FONT_SIZE = 48;

/** Centres a number, and the icon before it, on x, y. */
export function drawNumber(
  brush: Brush,
  text: string,
  tint: number,
  x: number,
  y: number,
  scale: number,
  icon?: Art,
): void {
  brush.open(x, y, 0, Math.max(scale, brush.minFontPixels / (NUMERAL_FONT_SIZE * brush.unit || 1)));
  brush.flash = 0;
  const first = ((1 - text.length) * NUMERAL_ADVANCE + (icon ? ICON_WIDTH : 0)) / 2;
  if (icon) brush.put(icon, first - ICON_WIDTH + 6, 0, 0, 0.56);
  for (let pass = 0; pass < 2; pass++) {
    brush.tint = pass === 0 ? 0xffffff : tint;
    for (let index = 0; index < text.length; index++) {
      const numeral = NUMERALS.get(text[index]);
      if (numeral) brush.put(pass === 0 ? numeral.ink : numeral.face, first + index * NUMERAL_ADVANCE, 0);
    }
  }
  brush.close();
}

/** A number or a word that rises from a place in the arena and fades. */
export interface Floater {
  text: string;
  tint: number;
  x: number;
  y: number;
  z: number;
  /** The size of a number. Absent for a word. */
  scale?: number;
  icon?: Art;
  /** A sideways offset in art units, so that several floaters can stand side by side. */
  offsetX?: number;
  offsetY?: number;
  seconds?: number;
  /** A floater replaces earlier ones of the same series. Each word is its own series. */
  series?: string;
  /** It stands on a tile that has no gem, so it neither rises nor leaves in the calm. */
  stays?: boolean;
}

export class Floaters {
  private shown: { floater: Floater; bornAt: number; place?: number; calm: number }[] = [];

  add(now: number, floater: Floater): void {
    if (floater.scale === undefined) this.shown = this.shown.filter((shown) => shown.floater.text !== floater.text);
    else if (floater.series) {
      this.shown = this.shown.filter((shown) => shown.floater.series !== floater.series || shown.bornAt === now);
    }
    if (this.shown.length === MAX_FLOATERS) this.shown.shift();
    this.shown.push({ floater, bornAt: now, calm: 0 });
  }

  reset(): void {
    this.shown.length = 0;
  }

  /** Gives the newest floaters the row's free places. */
  private placeOnLedge(): void {
    for (const shown of this.shown.toReversed()) {
      const free = LEDGE_PLACES.find((place) => !this.shown.some((other) => other.place === place));
      if (free === undefined) return;
      if (!shown.floater.stays) shown.place ??= free;
    }
  }

  draw(scene: PaintContext): void {
    const { brush, camera, settings } = scene;
    this.shown = this.shown.filter(({ floater, bornAt }) => scene.now - bornAt < (floater.seconds ?? SECONDS));
    if (scene.calm > 0) this.placeOnLedge();
    let words = 0;
    for (const shown of this.shown) {
      const { floater, bornAt, place } = shown;
      const { text, tint, scale, icon, stays, offsetX = 0, offsetY = 0, seconds = SECONDS } = floater;
      const age = scene.now - bornAt;
      // One that has left the board stays away when the clash comes.
      shown.calm = Math.max(shown.calm, clamp01(scene.calm * 1.3));
      const calm = stays ? 0 : settings.reducedMotion ? Math.round(shown.calm) : shown.calm;
      // One that has no place in the row fades away.
      const [away, faded] = place === undefined ? [0, calm] : [calm, 0];
      const alpha = clamp01((seconds - age) / 0.2) * (1 - faded);
      const risen = stays ? 0 : settings.reducedMotion ? 0.4 : easeOut(age / seconds) * 0.8;
      const ledge = camera.ledge(place ?? 0);
      const [x, z] = [lerp(floater.x, ledge.x, away), lerp(floater.z, ledge.z, away)];
      const height = lerp(floater.y + risen, LEDGE_HEIGHT, away);
      if (scale === undefined) {
        const below = words++ * scene.labels.lineHeight * 1.3 * (1 - away);
        scene.labels.show(text, "shout", camera.screenX(x, z), camera.screenY(z, height) + below, tint, alpha);
        continue;
      }
      stand(scene, x, z, height);
      brush.alpha = alpha;
      const size = scale * (settings.reducedMotion ? 1 : spring(age / 0.16));
      drawNumber(brush, text, tint, offsetX * (1 - away), offsetY * (1 - away), size, icon);
      brush.close();
    }
  }
}
