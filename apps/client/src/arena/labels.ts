import { blankCanvas, type Pen } from "../art/layers.ts";
import { PALETTE } from "../art/palette.ts";
import { packColour, SpriteBatch } from "./sprite-batch.ts";

const ROWS = 24;
const MAX_SHOWN = 64;
const WIDTH_EMS = 24;
/** A longer name is cut short, since on a phone it would hide a row of gems. */
const TAG_EMS = 6;
const LARGE = 1.2;
// Not translated: the names of fonts.
const FONT = "Nunito, sans-serif";

/** `tag` and `shout` are outlined white letters that take a tint; `bubble` is dark letters on parchment. */
export type LabelStyle = "tag" | "shout" | "bubble";

interface Row {
  text: string;
  style: LabelStyle;
  width: number;
  usedFrame: number;
}

function cutTo(pen: Pen, text: string, pixels: number): string {
  const fits = (words: string): boolean => pen.measureText(words).width <= pixels;
  if (fits(text)) return text;
  let kept = "";
  for (const character of text) {
    if (!fits(`${kept}${character}…`)) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Words on the canvas. Names come in any script, so the browser sets them as text, in a texture of fixed size. */
export class Labels {
  readonly batch = new SpriteBatch(MAX_SHOWN);
  /** The height of one line, in device pixels. */
  lineHeight = 0;
  private pen: Pen | undefined;
  private rows: Row[] = [];
  private fontPixels = 0;
  private rowPixels = 0;
  private screenWidth = 0;
  private frame = 0;

  begin(fontPixels: number, screenWidth: number): void {
    this.frame++;
    this.screenWidth = screenWidth;
    this.batch.clear();
    if (fontPixels === this.fontPixels) return;
    this.fontPixels = fontPixels;
    this.lineHeight = fontPixels * 1.25;
    this.rowPixels = Math.ceil(fontPixels * 2.3);
    this.pen = blankCanvas(fontPixels * WIDTH_EMS, this.rowPixels * ROWS);
    this.rows = Array.from({ length: ROWS }, () => ({ text: "", style: "tag", width: 0, usedFrame: 0 }));
    this.batch.setCanvas(this.pen.canvas);
  }

  /** Centres a line on x, y, in device pixels, and keeps it on the screen. */
  show(text: string, style: LabelStyle, x: number, y: number, tint = 0xffffff, alpha = 1): void {
    if (!this.pen || text === "") return;
    const index = this.rowFor(this.pen, text, style);
    const { width } = this.rows[index];
    const left = Math.round(Math.max(0, Math.min(this.screenWidth - width, x - width / 2)));
    const top = Math.round(Math.max(0, y - this.rowPixels / 2));
    const u1 = width / this.pen.canvas.width;
    this.batch.rectangle(
      left,
      top,
      width,
      this.rowPixels,
      packColour(tint, alpha),
      u1,
      index / ROWS,
      (index + 1) / ROWS,
    );
  }

  private rowFor(pen: Pen, text: string, style: LabelStyle): number {
    let oldest = 0;
    for (let index = 0; index < ROWS; index++) {
      const row = this.rows[index];
      if (row.text === text && row.style === style) {
        row.usedFrame = this.frame;
        return index;
      }
      if (row.usedFrame < this.rows[oldest].usedFrame) oldest = index;
    }
    this.rows[oldest] = { text, style, width: this.paint(pen, oldest, text, style), usedFrame: this.frame };
    this.batch.upload();
    return oldest;
  }

  private paint(pen: Pen, index: number, whole: string, style: LabelStyle): number {
    const size = this.fontPixels * (style === "shout" ? LARGE : 1);
    const margin = Math.ceil(this.fontPixels * 0.75);
    const middle = (index + 0.5) * this.rowPixels;
    pen.save();
    pen.beginPath();
    // Stacked accents must not spill into the next row.
    pen.rect(0, index * this.rowPixels + 1, pen.canvas.width, this.rowPixels - 2);
    pen.clip();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.font = `800 ${size}px ${FONT}`;
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.strokeStyle = PALETTE.ink;
    const text = style === "tag" ? cutTo(pen, whole, size * TAG_EMS) : whole;
    const width = Math.ceil(Math.min(pen.measureText(text).width, pen.canvas.width - margin * 2));
    if (style === "bubble") {
      pen.beginPath();
      pen.roundRect(size * 0.2, middle - size * 0.82, width + margin * 2 - size * 0.4, size * 1.6, size * 0.55);
      pen.lineWidth = size * 0.3;
      pen.stroke();
      pen.fillStyle = PALETTE.parchment;
      pen.fill();
      pen.fillStyle = PALETTE.ink;
    } else {
      pen.lineWidth = size * 0.32;
      pen.strokeText(text, margin, middle, width);
      pen.fillStyle = "#ffffff";
    }
    pen.fillText(text, margin, middle, width);
    pen.restore();
    return width + margin * 2;
  }
}
