/** Runs in the page. While `unpainted` is set, frames are built but not filled, which is what software WebGL is slow at. */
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
