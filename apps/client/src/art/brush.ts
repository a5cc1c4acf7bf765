import type { Art } from "./layers.ts";

const STATE_SIZE = 10;
const MAX_DEPTH = 32;

/** Places pictures through a stack of transforms, called joints as in a puppet. The arena's brush fills a mesh; a portrait's paints a canvas. */
export abstract class Brush {
  /** A colour that multiplies the picture's own. */
  tint = 0xffffff;
  alpha = 1;
  /** How far the picture turns white, from 0 to 1. */
  flash = 0;
  /** The blend mode: 0 covers what is beneath, and 1 only adds light to it. */
  shine = 0;
  /** While it is set, each picture is replaced by what this gives for it. */
  substitute: ((picture: Art) => Art) | undefined;

  /** Numbers are drawn no smaller than type of this size. */
  minFontPixels = 0;

  protected a = 1;
  protected b = 0;
  protected c = 0;
  protected d = 1;
  protected x = 0;
  protected y = 0;
  private readonly saved = new Float64Array(STATE_SIZE * MAX_DEPTH);
  private top = 0;

  protected abstract paint(picture: Art): void;

  /** Pixels to an art unit at the present joint. */
  get unit(): number {
    return Math.hypot(this.c, this.d);
  }

  /** Draws a picture with its origin at the present joint. */
  stamp(picture: Art): void {
    this.paint(this.substitute ? this.substitute(picture) : picture);
  }

  /** Opens a joint: moved, turned clockwise in radians, then scaled. `close` also restores the colours. */
  open(x = 0, y = 0, turn = 0, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    const { saved, top, a, b, c, d } = this;
    saved[top] = a;
    saved[top + 1] = b;
    saved[top + 2] = c;
    saved[top + 3] = d;
    saved[top + 4] = this.x;
    saved[top + 5] = this.y;
    saved[top + 6] = this.tint;
    saved[top + 7] = this.alpha;
    saved[top + 8] = this.flash;
    saved[top + 9] = this.shine;
    this.top += STATE_SIZE;

    const cos = turn === 0 ? 1 : Math.cos(turn);
    const sin = turn === 0 ? 0 : Math.sin(turn);
    this.x += a * x + c * y;
    this.y += b * x + d * y;
    this.a = (a * cos + c * sin) * scaleX;
    this.b = (b * cos + d * sin) * scaleX;
    this.c = (c * cos - a * sin) * scaleY;
    this.d = (d * cos - b * sin) * scaleY;
  }

  /** Leans the open joint, so that x grows by `share` for each unit of y. */
  slant(share: number): void {
    this.c += this.a * share;
    this.d += this.b * share;
  }

  close(): void {
    this.top -= STATE_SIZE;
    const { saved, top } = this;
    this.a = saved[top];
    this.b = saved[top + 1];
    this.c = saved[top + 2];
    this.d = saved[top + 3];
    this.x = saved[top + 4];
    this.y = saved[top + 5];
    this.tint = saved[top + 6];
    this.alpha = saved[top + 7];
    this.flash = saved[top + 8];
    this.shine = saved[top + 9];
  }

  /** Closes every joint, so that a frame that threw cannot skew the next. */
  closeAll(): void {
    while (this.top > 0) this.close();
    this.substitute = undefined;
  }

  put(picture: Art, x = 0, y = 0, turn = 0, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    this.open(x, y, turn, scaleX, scaleY);
    this.stamp(picture);
    this.close();
  }

  /** Draws a white picture in a colour. */
  wash(picture: Art, tint: number, alpha: number, x = 0, y = 0, scaleX = 1, scaleY = scaleX, turn = 0): void {
    this.open(x, y, turn, scaleX, scaleY);
    this.tint = tint;
    this.alpha *= alpha;
    this.flash = 0;
    this.stamp(picture);
    this.close();
  }

  /** Adds a white picture as coloured light. */
  light(picture: Art, tint: number, alpha: number, x = 0, y = 0, scaleX = 1, scaleY = scaleX, turn = 0): void {
    const { shine } = this;
    this.shine = 1;
    this.wash(picture, tint, alpha, x, y, scaleX, scaleY, turn);
    this.shine = shine;
  }

  /** Stretches a picture that is `length` long along +x between two points. */
  span(picture: Art, length: number, fromX: number, fromY: number, toX: number, toY: number, thickness = 1): void {
    const dx = toX - fromX;
    const dy = toY - fromY;
    this.put(picture, fromX, fromY, Math.atan2(dy, dx), Math.sqrt(dx * dx + dy * dy) / length, thickness);
  }
}
