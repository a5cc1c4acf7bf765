/**
 * Runs in the page. While the global `unpainted` is true, the game builds its frames but WebGL fills no pixels, which
 * is the slow part in software.
 */
export function allowUnpaintedFrames(unpainted = false) {
  Object.assign(globalThis, { unpainted });
  const context = WebGL2RenderingContext.prototype as any;
  for (const name of ["clear", "drawElements"]) {
    const real = context[name];
    context[name] = function (...parameters: unknown[]) {
      if (!(globalThis as any).unpainted) real.apply(this, parameters);
    };
  }
}
