import "pixi.js/unsafe-eval";
import { Container, WebGLRenderer } from "pixi.js";
import { PALETTE } from "../art/palette.ts";
import type { SpriteBatch } from "./sprite-batch.ts";

/** The pixels of a 4K screen. A larger canvas is drawn at this size and stretched. */
const MAX_PIXELS = 3840 * 2160;
const MAX_SIDE_PIXELS = 4096;

export class NoWebGlError extends Error {
  constructor(cause: unknown) {
    // Not translated: only the console shows it.
    super("This browser could not start WebGL, which the arena is drawn with.", { cause });
    this.name = "NoWebGlError";
  }
}

/** The canvas and its Pixi renderer. It keeps one canvas pixel to each device pixel. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  /** Canvas pixels to a CSS pixel. */
  ratio = 1;
  drawCalls = 0;
  /** Where the canvas is, in CSS pixels. It is measured on a resize, so that no frame forces a layout. */
  box: DOMRect;
  private readonly renderer: WebGLRenderer;
  private readonly stage = new Container();
  private readonly observer: ResizeObserver;

  static async create(host: HTMLElement): Promise<Surface> {
    const renderer = new WebGLRenderer();
    try {
      await renderer.init({
        width: 1,
        height: 1,
        antialias: false,
        depth: false,
        background: PALETTE.ink,
        // Input and accessibility belong to the page, so Pixi's own are left unloaded.
        skipExtensionImports: true,
        // Pixi need not collect textures, since each is freed when it is replaced.
        gcActive: false,
      });
    } catch (cause) {
      throw new NoWebGlError(cause);
    }
    return new Surface(host, renderer);
  }

  private constructor(host: HTMLElement, renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
    Object.assign(this.canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
    host.append(this.canvas);
    this.box = this.canvas.getBoundingClientRect();
    this.observer = new ResizeObserver(() => {
      this.box = this.canvas.getBoundingClientRect();
    });
    this.observer.observe(this.canvas);

    const draw = renderer.geometry.draw.bind(renderer.geometry);
    renderer.geometry.draw = (...parameters): ReturnType<typeof draw> => {
      this.drawCalls++;
      return draw(...parameters);
    };
  }

  get contextLost(): boolean {
    return this.renderer.gl.isContextLost();
  }

  add(batch: SpriteBatch): void {
    this.stage.addChild(batch.mesh);
  }

  /** Follows the element's size and the pixel ratio. False while there is nothing to draw on. */
  prepare(): boolean {
    const { canvas } = this;
    // A canvas that was hidden a moment ago may be showing before the observer has said so.
    if (this.box.width < 1) this.box = canvas.getBoundingClientRect();
    const { width: cssWidth, height: cssHeight } = this.box;
    if (cssWidth < 1 || cssHeight < 1 || this.contextLost) return false;
    this.ratio = Math.min(
      window.devicePixelRatio,
      Math.sqrt(MAX_PIXELS / (cssWidth * cssHeight)),
      MAX_SIDE_PIXELS / Math.max(cssWidth, cssHeight),
    );
    const width = Math.max(1, Math.round(cssWidth * this.ratio));
    const height = Math.max(1, Math.round(cssHeight * this.ratio));
    if (width !== canvas.width || height !== canvas.height) this.renderer.resize(width, height);
    return true;
  }

  render(): void {
    this.drawCalls = 0;
    this.renderer.render({ container: this.stage });
  }

  textures(): { textures: number; textureBytes: number } {
    const sources = this.renderer.texture.managedTextures.filter((source) => source);
    return {
      textures: sources.length,
      textureBytes: sources.reduce((sum, source) => sum + source.pixelWidth * source.pixelHeight * 4, 0),
    };
  }

  destroy(): void {
    this.observer.disconnect();
    this.renderer.destroy({ removeView: true });
  }
}
