import { faded } from "../colour.ts";
import { flat, glow, group, inked, type Layer, line, placed, rod, solid } from "../layers.ts";
import { both, box, cloud, oval, type Random, repeated, rounded } from "../path.ts";
import { boulder, bush, foliage, grassTuft, masonry, toadstool, tree } from "./props.ts";
import { BAY_UNITS, groundShadow, pick, type Scenery } from "./scenery.ts";

const HEDGE = "#24634f";
const WALL = "#5f7482";

function pumpkin(x: number, scale: number): Layer {
  return placed(
    x,
    0,
    scale,
    groundShadow(38),
    rod("M0 -42 Q0 -54 8 -57", "#4c8a3c", 6),
    solid("M0 -42 C22 -52 36 -36 34 -20 C32 2 14 6 0 3 C-14 6 -32 2 -34 -20 C-36 -36 -22 -52 0 -42 Z", "#c9702e"),
    line(both("M6 -42 Q16 -20 7 2 M19 -43 Q30 -20 20 0"), faded("#5a2418", 0.5)),
  );
}

function sunflowers(random: Random): Layer {
  return group(
    groundShadow(44),
    ...[-24, 22, 0].map((x) => {
      const top = -70 - random() * 50;
      return group(
        rod(`M${x * 0.5} 0 Q${x * 0.4} ${top / 2} ${x} ${top}`, "#3f8a48", 4),
        solid(`M${x * 0.5} -24 Q${x + 6} -52 ${x + 24} -42 Q${x + 14} -22 ${x * 0.5} -24 Z`, "#3f8a48", 2),
        solid(cloud(x, top, 19, 19, 10), "#d9a636", 2.2),
        solid(oval(x, top, 8.5), "#54301f", 1.4),
      );
    }),
  );
}

function bay(index: number, random: Random): Layer {
  const arch = "M-46 0 L-46 -70 C-46 -128 46 -128 46 -70 L46 0 Z";
  const gate = group(
    rod(arch, "#8296a0", 15),
    flat(arch, "#0d1f2e", "#2c6e6a"),
    glow(0, -30, 60, "#8fffd0", 0.35),
    line(
      `${repeated(5, (bar) => `M${bar * 17 - 34} 0 L${bar * 17 - 34} ${-110 + Math.abs(bar - 2) ** 2 * 4}`)} M-46 -28 L46 -28 M-46 -74 L46 -74`,
      "#101a26",
      4,
    ),
  );
  const ivy = Array.from({ length: 3 }, () => {
    const x = (random() - 0.5) * 170;
    const leaves = repeated(5, (leaf) => oval(x + (leaf % 2) * 12 - 6, -112 + leaf * (9 + random() * 5), 8, 6));
    return solid(leaves, "#3a8a55", 1.6, 2);
  });
  return group(
    foliage(random, -50, -260, 110, 90, "#173f42"),
    foliage(random, 50, -200, 100, 70, "#1b4d47"),
    foliage(random, -40, -150, 90, 50, HEDGE),
    masonry(random, BAY_UNITS, 4, WALL),
    solid(box(-BAY_UNITS / 2, -132, BAY_UNITS, 16, 2), "#8296a0", 2.4),
    ...ivy,
    index % 2 === 0 ? gate : placed(0, 6, 0.9, bush(random, "#2c7552", "#f08cae")),
    solid(box(-BAY_UNITS / 2 - 16, -146, 32, 148, 3), "#70858f"),
    solid(box(-BAY_UNITS / 2 - 21, -156, 42, 14, 3), "#8ea2aa"),
    foliage(random, -BAY_UNITS / 2, -174, 26, 22, "#2f8054"),
  );
}

export const GARDEN: Scenery = {
  ground: "#23523f",
  slabs: ["#304750", "#2a3f48"],
  grout: "#182a2e",
  stain: "#4f9a58",
  kerb: "#7d929a",
  dusk: "#071522",
  lamplight: "#d8ffd0",
  motes: { colour: "#e4ff8a", rise: 0.008 },
  bay,
  litter: (random: Random): Layer =>
    random() < 0.8
      ? grassTuft(random, pick(random, ["#37795a", "#17392f", "#2e6b48"]))
      : flat(cloud(0, 0, 5, 4, 5), pick(random, ["#d8c8f0", "#e8c860", "#e088a8"])),
  lamp: {
    light: { colour: "#ffc860", y: -104 },
    make: (): Layer =>
      group(
        groundShadow(26),
        solid(box(-15, -16, 30, 20, 4), WALL),
        rod("M0 -14 L0 -86", "#39405c", 6),
        inked(rounded(3, -16, -122, 16, -122, 11, -86, -11, -86), 3, "#fffbe0", "#ffb62e"),
        line("M0 -120 L0 -88", "#39405c", 2),
        solid("M-22 -120 L0 -140 L22 -120 Z", "#39405c"),
      ),
  },
  low: [
    { make: (random: Random): Layer => bush(random, "#2c7552", "#f08cae") },
    { make: (random: Random): Layer => bush(random, HEDGE) },
    { make: (): Layer => group(pumpkin(-14, 0.95), pumpkin(32, 0.6)) },
    {
      make: (): Layer =>
        group(groundShadow(30), toadstool(-10, 0.7, "#c04a4a", "#f0e0d0"), toadstool(18, 0.45, "#c04a4a", "#f0e0d0")),
    },
    { make: (random: Random): Layer => boulder(random, WALL) },
  ],
  tall: [
    { make: (random: Random): Layer => tree(random, HEDGE) },
    { make: (random: Random): Layer => tree(random, "#2d6f4a") },
    { make: sunflowers },
  ],
};
