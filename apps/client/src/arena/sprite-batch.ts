import { Buffer, BufferUsage, CanvasSource, Geometry, GlProgram, Mesh, Shader, Texture } from "pixi.js";

// Not translated: a shader.
const VERTEX = `
attribute vec2 aPosition;
attribute vec2 aUV;
attribute vec4 aColour;
attribute vec4 aLight;
uniform mat3 uProjectionMatrix;
varying vec2 vUV;
varying vec4 vColour;
varying float vFlash;

void main() {
  gl_Position = vec4((uProjectionMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  vUV = aUV;
  // With premultiplied blending, a colour with no alpha is added to the picture. So glows need no extra draw call.
  vColour = vec4(aColour.bgr * aColour.a, aColour.a * (1.0 - aLight.y));
  vFlash = aLight.x;
}`;

// Not translated: a shader.
const FRAGMENT = `
uniform sampler2D uTexture;
varying vec2 vUV;
varying vec4 vColour;
varying float vFlash;

void main() {
  vec4 texel = texture2D(uTexture, vUV);
  gl_FragColor = vec4(mix(texel.rgb, texel.aaa, vFlash), texel.a) * vColour;
}`;

const WORDS_PER_CORNER = 6;
const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

/** One texture and the quads that are cut from it in a frame: one Pixi mesh, and so one draw call. */
export class SpriteBatch {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly floats: Float32Array;
  private readonly words: Uint32Array;
  private readonly buffer: Buffer;
  private readonly shader: Shader;
  private source: CanvasSource | undefined;
  private used = 0;

  /** Quads past `maxQuads` in one frame are dropped. */
  constructor(maxQuads: number) {
    this.floats = new Float32Array(maxQuads * 4 * WORDS_PER_CORNER);
    this.words = new Uint32Array(this.floats.buffer);
    const buffer = new Buffer({ data: this.floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const stride = WORDS_PER_CORNER * 4;
    const geometry = new Geometry({
      attributes: {
        aPosition: { buffer, stride, offset: 0, format: "float32x2" },
        aUV: { buffer, stride, offset: 8, format: "float32x2" },
        aColour: { buffer, stride, offset: 16, format: "unorm8x4" },
        aLight: { buffer, stride, offset: 20, format: "unorm8x4" },
      },
      indexBuffer: Uint16Array.from({ length: maxQuads * 6 }, (_, at) => Math.floor(at / 6) * 4 + QUAD_CORNERS[at % 6]),
    });
    this.buffer = buffer;
    this.shader = new Shader({
      glProgram: GlProgram.from({ vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" }),
      resources: { uTexture: Texture.EMPTY.source },
    });
    this.mesh = new Mesh({ geometry, shader: this.shader });
  }

  get quads(): number {
    return this.used / WORDS_PER_CORNER / 4;
  }

  /** Replaces the texture, and frees the one before. */
  setCanvas(canvas: HTMLCanvasElement): void {
    const old = this.source;
    this.source = new CanvasSource({ resource: canvas });
    this.shader.resources.uTexture = this.source;
    old?.destroy();
  }

  /** Call after painting on the canvas. */
  upload(): void {
    this.source?.update();
  }

  clear(): void {
    this.used = 0;
  }

  /** Four corners, in order around its edge, make a quad. `colour` is 0xAARRGGBB; `light` is shine × 256 + flash. */
  corner(x: number, y: number, u: number, v: number, colour: number, light: number): void {
    const { floats, words, used } = this;
    if (used === floats.length) return;
    floats[used] = x;
    floats[used + 1] = y;
    floats[used + 2] = u;
    floats[used + 3] = v;
    words[used + 4] = colour;
    words[used + 5] = light;
    this.used += WORDS_PER_CORNER;
  }

  /** An upright rectangle that shows the texture from the left edge to `u1`, between `v0` and `v1`. */
  rectangle(x: number, y: number, width: number, height: number, colour: number, u1 = 1, v0 = 0, v1 = 1): void {
    this.corner(x, y, 0, v0, colour, 0);
    this.corner(x + width, y, u1, v0, colour, 0);
    this.corner(x + width, y + height, u1, v1, colour, 0);
    this.corner(x, y + height, 0, v1, colour, 0);
  }

  finish(): void {
    // Pixi reads a count of 0 as "all of them", so an empty batch is hidden instead.
    this.mesh.visible = this.used > 0;
    if (this.used === 0) return;
    this.mesh.geometry.indexCount = this.quads * 6;
    this.buffer.update(this.used * 4);
  }

  destroy(): void {
    this.mesh.geometry.destroy(true);
    this.mesh.destroy();
    this.shader.destroy();
    this.source?.destroy();
  }
}

function byte(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 255 : (share * 255) | 0;
}

export function packColour(tint: number, alpha: number): number {
  return (byte(alpha) << 24) | tint;
}

export function packLight(flash: number, shine: number): number {
  return (byte(shine) << 8) | byte(flash);
}
