import { blankCanvas, type Layer, type Pen } from "./layers.ts";

export interface Colours {
  /** The turn around the colour wheel, in degrees. */
  hue: number;
  saturation: number;
  brightness: number;
}

/** Changes one colour in place. Hue turns it about the axis of the greys, and saturation scales its distance from there. */
export function colourChanger({ hue, saturation, brightness }: Colours): (rgb: Uint8ClampedArray, at: number) => void {
  const cos = Math.cos((hue * Math.PI) / 180) * saturation;
  const sin = (Math.sin((hue * Math.PI) / 180) * saturation) / Math.sqrt(3);
  return (rgb, at) => {
    const red = rgb[at];
    const green = rgb[at + 1];
    const blue = rgb[at + 2];
    const grey = ((red + green + blue) / 3) * (1 - cos);
    rgb[at] = (grey + red * cos + (blue - green) * sin) * brightness;
    rgb[at + 1] = (grey + green * cos + (red - blue) * sin) * brightness;
    rgb[at + 2] = (grey + blue * cos + (green - red) * sin) * brightness;
  };
}

/** Recolours a layer pixel by pixel, because Safari's canvas has no filters. */
export function recoloured(layer: Layer, colours: Colours): Layer {
  const change = colourChanger(colours);
  return {
    bounds: layer.bounds,
    paint(pen: Pen): void {
      const { left, top, right, bottom } = layer.bounds;
      const transform = pen.getTransform();
      const corners = [left, right].flatMap((x) => [top, bottom].map((y) => transform.transformPoint({ x, y })));
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
      const [width, height] = [Math.ceil(Math.max(...xs)) - x + 1, Math.ceil(Math.max(...ys)) - y + 1];

      const scratch = blankCanvas(width, height);
      scratch.setTransform(new DOMMatrix().translate(-x, -y).multiply(transform));
      layer.paint(scratch);
      const pixels = scratch.getImageData(0, 0, width, height);
      for (let at = 0; at < pixels.data.length; at += 4) change(pixels.data, at);
      scratch.putImageData(pixels, 0, 0);
      pen.resetTransform();
      pen.drawImage(scratch.canvas, x, y);
      pen.setTransform(transform);
    },
  };
}
