/** Props that more than one arena uses. */
import { faded, lit, shaded } from "../colour.ts";
import { flat, glow, group, inked, type Layer, line, placed, rod, solid, within } from "../layers.ts";
import { DARK_STEEL, WOOD } from "../materials.ts";
import { both, box, cloud, oval, type Random, repeated, rounded } from "../path.ts";
import { groundShadow } from "./scenery.ts";

export function seedFrom(random: Random): number {
  return Math.floor(random() * 1000);
}

export function foliage(random: Random, x: number, y: number, radiusX: number, radiusY: number, colour: string): Layer {
  const outline = cloud(x, y, radiusX, radiusY, 11, seedFrom(random));
  const tufts = Array.from({ length: 4 }, () => {
    const tuftX = x + (random() - 0.62) * radiusX;
    const tuftY = y + (random() - 0.8) * radiusY;
    return solid(cloud(tuftX, tuftY, radiusX * 0.36, radiusY * 0.3, 7, seedFrom(random)), lit(colour, 0.09), 0, 4);
  });
  return group(solid(outline, colour, 3, radiusY * 0.34), within(outline, ...tufts));
}

export function bush(random: Random, colour: string, blossom?: string): Layer {
  const blossoms = repeated(5, () => cloud((random() - 0.5) * 70, -16 - random() * 36, 5, 5, 5));
  return group(
    groundShadow(58),
    foliage(random, 0, -28, 52, 36, colour),
    ...(blossom ? [inked(blossoms, 1.2, blossom)] : []),
  );
}

export function tree(random: Random, colour: string): Layer {
  return group(
    groundShadow(84),
    solid("M-30 4 Q-12 -16 -16 -96 L18 -96 Q12 -20 32 4 L10 0 L0 8 L-10 0 Z", "#5a3c34"),
    foliage(random, -46, -112, 56, 42, shaded(colour, 0.15)),
    foliage(random, 48, -116, 54, 42, shaded(colour, 0.15)),
    foliage(random, 0, -158, 72, 54, colour),
  );
}

export function boulder(random: Random, colour: string): Layer {
  const peak = 34 + random() * 22;
  return group(
    groundShadow(50),
    solid(rounded(8, -40, 4, -34, -peak * 0.7, -6, -peak, 26, -peak * 0.8, 38, 2, 0, 10), colour),
    line(
      `M-6 ${-peak + 2} L2 ${-peak * 0.45} L28 ${-peak * 0.35} M2 ${-peak * 0.45} L-10 4`,
      faded(shaded(colour, 0.7), 0.5),
    ),
    solid(rounded(5, 24, 12, 30, -8, 48, -10, 56, 10), colour, 2.6),
  );
}

export function grassTuft(random: Random, colour: string): Layer {
  return line(
    repeated(4, (blade) => `M${blade * 5 - 8} 0 Q${blade * 6 - 9} -8 ${blade * 10 - 15} ${-10 - random() * 10}`),
    colour,
    2.6,
  );
}

export function toadstool(x: number, scale: number, cap: string, spots: string): Layer {
  return placed(
    x,
    0,
    scale,
    solid("M-8 -34 L8 -34 Q7 -12 12 0 Q0 6 -11 0 Q-5 -14 -8 -34 Z", "#d9cfe8", 2.6),
    solid("M-32 -30 C-32 -72 32 -72 32 -30 Q0 -20 -32 -30 Z", cap, 2.6),
    flat(`${oval(-14, -44, 5, 4)} ${oval(6, -52, 4, 3)} ${oval(17, -38, 4.5, 3.5)}`, spots),
  );
}

export function barrel(colour: string): Layer {
  const staves = "M-26 -62 L26 -62 Q36 -30 26 0 Q0 12 -26 0 Q-36 -30 -26 -62 Z";
  return group(
    groundShadow(40),
    solid(staves, colour),
    within(
      staves,
      line(both("M9 -60 Q13 -28 9 8"), shaded(colour, 0.6)),
      rod("M-34 -46 Q0 -34 34 -46 M-34 -16 Q0 -4 34 -16", DARK_STEEL, 5, 1.4),
    ),
    inked(oval(0, -62, 26, 10), 2.4, lit(colour, 0.2), colour),
  );
}

export function crate(): Layer {
  return group(
    groundShadow(50),
    solid(box(-34, -52, 68, 58, 3), shaded(WOOD, 0.25)),
    inked(box(-34, -74, 68, 26, 3), 2.8, WOOD, lit(WOOD, 0.1)),
    line("M-12 -73 L-12 -50 M12 -73 L12 -50", shaded(WOOD, 0.5)),
    rod("M-27 -41 L27 -1 M-27 -41 L27 -41 L27 -1 L-27 -1 Z", shaded(WOOD, 0.08), 6, 1.4),
  );
}

export function flame(x: number, y: number, scale: number): Layer {
  return placed(
    x,
    y,
    scale,
    glow(0, -18, 60, "#ff9a2e", 0.6),
    flat("M0 4 C-30 2 -22 -26 -13 -36 L-8 -24 C-8 -40 -2 -50 6 -60 C8 -40 34 -4 0 4 Z", "#ff5a1e", "#ffa22e"),
    flat("M0 3 C-16 0 -8 -18 2 -32 C4 -20 18 -2 0 3 Z", "#ffd24a", "#fffbe0"),
  );
}

/** Courses of brick or stone, `width` wide about the origin and rising from it. */
export function masonry(random: Random, width: number, rows: number, colour: string): Layer {
  const across = 4;
  const size = width / across;
  const bricks = Array.from({ length: rows * (across + 1) }, (_, index) => {
    const row = Math.floor(index / (across + 1));
    const x = ((index % (across + 1)) - (row % 2) / 2) * size - width / 2;
    return solid(box(x + 1.5, -row * 30 - 28.5, size - 3, 27, 4), shaded(colour, random() * 0.22), 0, 3);
  });
  const face = box(-width / 2 - 0.5, -rows * 30, width + 1, rows * 30);
  return within(face, flat(face, shaded(colour, 0.7)), ...bricks);
}
