import type { Cutout } from "../art/atlas.ts";
import { Brush } from "../art/brush.ts";
import type { Art } from "../art/layers.ts";
import { BAND } from "../art/marks.ts";
import { packColour, packLight, type SpriteBatch } from "./sprite-batch.ts";

/** Turns pictures into quads cut from the atlas. */
export class MeshBrush extends Brush {
  cutouts: readonly Cutout[] = [];
  private readonly batch: SpriteBatch;

  constructor(batch: SpriteBatch) {
    super();
    this.batch = batch;
  }

  protected paint(picture: Art): void {
    if (this.alpha <= 0) return;
    const { left, top, right, bottom, u0, v0, u1, v1 } = this.cutouts[picture.index];
    const { batch, a, b, c, d, x, y } = this;
    const colour = packColour(this.tint, this.alpha);
    const light = packLight(this.flash, this.shine);
    batch.corner(x + a * left + c * top, y + b * left + d * top, u0, v0, colour, light);
    batch.corner(x + a * right + c * top, y + b * right + d * top, u1, v0, colour, light);
    batch.corner(x + a * right + c * bottom, y + b * right + d * bottom, u1, v1, colour, light);
    batch.corner(x + a * left + c * bottom, y + b * left + d * bottom, u0, v1, colour, light);
  }

  /** One corner of a quad of plain colour. `across` runs from 0 to 1 over a band with soft edges; 0.5 is solid. */
  corner(x: number, y: number, tint: number, alpha: number, across = 0.5): void {
    const { u0, v0, u1, v1 } = this.cutouts[BAND.index];
    this.batch.corner(
      this.x + this.a * x + this.c * y,
      this.y + this.b * x + this.d * y,
      (u0 + u1) / 2,
      v0 + (v1 - v0) * across,
      packColour(tint, this.alpha * alpha),
      packLight(0, this.shine),
    );
  }

  bar(x: number, y: number, width: number, height: number, tint: number, alpha = 1): void {
    this.corner(x, y, tint, alpha);
    this.corner(x + width, y, tint, alpha);
    this.corner(x + width, y + height, tint, alpha);
    this.corner(x, y + height, tint, alpha);
  }

  /** A straight line with soft edges. */
  rule(fromX: number, fromY: number, toX: number, toY: number, width: number, tint: number, alpha = 1): void {
    const scale = width / 2 / (Math.hypot(toX - fromX, toY - fromY) || 1);
    const sideX = (fromY - toY) * scale;
    const sideY = (toX - fromX) * scale;
    this.corner(fromX + sideX, fromY + sideY, tint, alpha, 0);
    this.corner(toX + sideX, toY + sideY, tint, alpha, 0);
    this.corner(toX - sideX, toY - sideY, tint, alpha, 1);
    this.corner(fromX - sideX, fromY - sideY, tint, alpha, 1);
  }
}
