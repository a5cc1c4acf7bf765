/** `#rrggbb` as a number, which is how brushes take a tint. */
export function rgb(colour: string): number {
  return Number.parseInt(colour.slice(1, 7), 16);
}

export function blendRgb(from: number, to: number, share: number): number {
  let blended = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 255;
    blended |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return blended;
}

export function blend(from: string, to: string, share: number): string {
  return `#${blendRgb(rgb(from), rgb(to), share).toString(16).padStart(6, "0")}`;
}

/** Darkens a colour towards violet. All materials share this shadow, so that they look lit by the same lamp. */
export function shaded(colour: string, share = 0.36): string {
  return blend(colour, "#23104a", share);
}

export function lit(colour: string, share = 0.4): string {
  return blend(colour, "#fffbe6", share);
}

export function faded(colour: string, alpha: number): string {
  return `${colour.slice(0, 7)}${Math.round(alpha * 255)
    .toString(16)
    .padStart(2, "0")}`;
}
