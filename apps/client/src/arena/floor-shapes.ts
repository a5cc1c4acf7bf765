import { TURN, UNITS_PER_BLOCK } from "../art/path.ts";
import type { Camera } from "./camera.ts";
import type { MeshBrush } from "./mesh-brush.ts";

const MAX_POINTS = 160;
const MIN_LINE_PIXELS = 1.8;

/** Draws shapes of any size on the floor. Points are in blocks and line widths in art units. */
export class FloorShapes {
  private points = new Float64Array(MAX_POINTS * 2);
  private spare = new Float64Array(MAX_POINTS * 2);
  private count = 0;
  private readonly brush: MeshBrush;
  private readonly camera: Camera;

  constructor(brush: MeshBrush, camera: Camera) {
    this.brush = brush;
    this.camera = camera;
  }

  begin(): this {
    this.count = 0;
    return this;
  }

  to(x: number, z: number): this {
    if (this.count === MAX_POINTS) return this;
    this.points[this.count * 2] = x;
    this.points[this.count * 2 + 1] = z;
    this.count++;
    return this;
  }

  arc(x: number, z: number, radius: number, from: number, to: number): this {
    const steps = Math.max(1, Math.ceil((Math.abs(to - from) / TURN) * Math.min(72, 26 + radius * 12)));
    for (let step = 0; step <= steps; step++) {
      const angle = from + ((to - from) * step) / steps;
      this.to(x + Math.cos(angle) * radius, z + Math.sin(angle) * radius);
    }
    return this;
  }

  circle(x: number, z: number, radius: number): this {
    this.begin().arc(x, z, radius, 0, TURN).count--;
    return this;
  }

  /** Traces a share of a circle, clockwise from its far side. Stroke it as an open path. */
  timer(x: number, z: number, radius: number, share: number): this {
    return this.begin().arc(x, z, radius, -TURN / 4, (share - 0.25) * TURN);
  }

  /** A strip that starts at x, z and runs along `angle`. */
  lane(x: number, z: number, angle: number, length: number, width: number): this {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const half = width / 2;
    return this.begin()
      .to(x + sin * half, z - cos * half)
      .to(x + cos * length + sin * half, z + sin * length - cos * half)
      .to(x + cos * length - sin * half, z + sin * length + cos * half)
      .to(x - sin * half, z + cos * half);
  }

  /** Cuts off whatever lies outside the board. */
  onBoard(): this {
    this.cut(0, 0, 1);
    this.cut(1, 0, 1);
    this.cut(0, this.camera.columns, -1);
    this.cut(1, this.camera.rows, -1);
    return this;
  }

  private cut(axis: number, edge: number, inward: number): void {
    const { points, count } = this;
    this.points = this.spare;
    this.spare = points;
    this.count = 0;
    for (let index = 0; index < count; index++) {
      const at = index * 2;
      const next = ((index + 1) % count) * 2;
      const depth = (points[at + axis] - edge) * inward;
      const nextDepth = (points[next + axis] - edge) * inward;
      if (depth >= 0) this.to(points[at], points[at + 1]);
      if (depth * nextDepth >= 0) continue;
      const share = depth / (depth - nextDepth);
      this.to(
        points[at] + (points[next] - points[at]) * share,
        points[at + 1] + (points[next + 1] - points[at + 1]) * share,
      );
    }
  }

  private screenX(index: number): number {
    const at = ((index + this.count) % this.count) * 2;
    return this.camera.screenX(this.points[at], this.points[at + 1]);
  }

  private screenY(index: number, height: number): number {
    return this.camera.screenY(this.points[((index + this.count) % this.count) * 2 + 1], height);
  }

  /** Fills the shape with triangles that fan out from x, z. The whole outline must be visible from that point. */
  fill(x: number, z: number, tint: number, middleAlpha: number, edgeAlpha = middleAlpha): this {
    const { brush, camera, count } = this;
    for (let index = 0; index < count; index += 2) {
      brush.corner(camera.screenX(x, z), camera.screenY(z), tint, middleAlpha);
      for (let step = 0; step < 3; step++) {
        const at = Math.min(index + step, count);
        brush.corner(this.screenX(at), this.screenY(at, 0), tint, edgeAlpha);
      }
    }
    return this;
  }

  stroke(width: number, tint: number, alpha: number, closed = true, height = 0): this {
    const { brush, count } = this;
    const half = Math.max(MIN_LINE_PIXELS, (width * this.camera.block) / UNITS_PER_BLOCK) / 2;
    let lastX = 0;
    let lastY = 0;
    let lastSideX = 0;
    let lastSideY = 0;
    for (let index = 0; count > 1 && index < count + (closed ? 1 : 0); index++) {
      const x = this.screenX(index);
      const y = this.screenY(index, height);
      const before = closed || index > 0 ? index - 1 : index;
      const after = closed || index < count - 1 ? index + 1 : index;
      const inX = x - this.screenX(before);
      const inY = y - this.screenY(before, height);
      const outX = this.screenX(after) - x;
      const outY = this.screenY(after, height) - y;
      const inLength = Math.sqrt(inX * inX + inY * inY) || 1;
      const outLength = Math.sqrt(outX * outX + outY * outY) || 1;
      // The mitre of the two segments, kept short at sharp corners.
      const alongX = inX / inLength + outX / outLength;
      const alongY = inY / inLength + outY / outLength;
      const reach = before === index || after === index ? half : (half * 2) / Math.max(1.2, alongX ** 2 + alongY ** 2);
      const sideX = -alongY * reach;
      const sideY = alongX * reach;
      if (index > 0) {
        brush.corner(lastX + lastSideX, lastY + lastSideY, tint, alpha, 0);
        brush.corner(x + sideX, y + sideY, tint, alpha, 0);
        brush.corner(x - sideX, y - sideY, tint, alpha, 1);
        brush.corner(lastX - lastSideX, lastY - lastSideY, tint, alpha, 1);
      }
      lastX = x;
      lastY = y;
      lastSideX = sideX;
      lastSideY = sideY;
    }
    return this;
  }

  /** Draws a wall of light that rises from the shape's edge and fades. Edges along the board's walls get none. */
  curtain(height: number, tint: number, alpha: number): this {
    const { brush, camera, points, count } = this;
    for (let index = 0; index < count; index++) {
      const next = (index + 1) % count;
      const x = (points[index * 2] + points[next * 2]) / 2;
      const z = (points[index * 2 + 1] + points[next * 2 + 1]) / 2;
      if (Math.min(x, z, camera.columns - x, camera.rows - z) < 1e-6) continue;
      brush.corner(this.screenX(index), this.screenY(index, 0), tint, alpha);
      brush.corner(this.screenX(next), this.screenY(next, 0), tint, alpha);
      brush.corner(this.screenX(next), this.screenY(next, height), tint, 0);
      brush.corner(this.screenX(index), this.screenY(index, height), tint, 0);
    }
    return this;
  }

  /** Fills the part of a ring that lies on the board, fading from its inner edge to its outer. */
  hoop(x: number, z: number, inner: number, outer: number, tint: number, innerAlpha: number, outerAlpha: number): void {
    const steps = Math.ceil(Math.min(96, 28 + outer * 10));
    for (let step = 0; step < steps; step++) {
      for (let corner = 0; corner < 4; corner++) {
        const angle = ((step + (corner === 1 || corner === 2 ? 1 : 0)) / steps) * TURN;
        const radius = corner < 2 ? Math.max(0, inner) : outer;
        const atX = Math.min(this.camera.columns, Math.max(0, x + Math.cos(angle) * radius));
        const atZ = Math.min(this.camera.rows, Math.max(0, z + Math.sin(angle) * radius));
        this.brush.corner(
          this.camera.screenX(atX, atZ),
          this.camera.screenY(atZ),
          tint,
          corner < 2 ? innerAlpha : outerAlpha,
        );
      }
    }
  }
}
