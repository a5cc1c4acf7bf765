import { faded, lit, shaded } from "../colour.ts";
import { flat, glow, group, inked, type Layer, line, placed, solid, within } from "../layers.ts";
import { cloud, moved, oval, polygon, type Random, repeated, rounded } from "../path.ts";
import { boulder, seedFrom, toadstool } from "./props.ts";
import { groundShadow, pick, type Scenery } from "./scenery.ts";

const ROCK = "#433a6e";
const SILK = "#d9d0f5";

function web(x: number, y: number, radius: number, alpha: number): Layer {
  const strand = `M0 0 L0 ${-radius} ${repeated(4, (ring) => {
    const reach = (radius * (ring + 1)) / 4.5;
    return `M0 ${-reach} Q${reach * 0.26} ${-reach * 0.8} ${reach * 0.588} ${-reach * 0.809}`;
  })}`;
  return line(
    repeated(10, (spoke) => moved(strand, x, y, 0.2 + (spoke * Math.PI) / 5)),
    faded(SILK, alpha),
    1.6,
  );
}

function crystals(colour: string): Layer {
  const prism = (x: number, turn: number, scale: number): Layer =>
    group(
      inked(moved(polygon(-10, 0, -14, -62, 0, -86, 14, -62, 10, 0), x, 2, turn, scale), 2.8, lit(colour, 0.6), colour),
      flat(moved(polygon(1, 0, 0, -86, 14, -62, 10, 0), x, 2, turn, scale), faded(shaded(colour, 0.5), 0.6)),
    );
  return group(
    groundShadow(40),
    prism(-12, -0.5, 0.7),
    prism(12, 0.45, 0.8),
    prism(0, -0.05, 1.15),
    prism(16, 1, 0.42),
  );
}

function stalagmite(x: number, height: number, colour: string): Layer {
  const outline = rounded(7, x - 36, 6, x - 20, -height * 0.45, x - 3, -height, x + 14, -height * 0.55, x + 36, 6);
  return group(
    solid(outline, colour),
    within(
      outline,
      line(
        `M${x - 30} ${-height * 0.25} Q${x} ${-height * 0.18} ${x + 30} ${-height * 0.28} M${x - 20} ${-height * 0.55} L${x + 20} ${-height * 0.52}`,
        faded(shaded(colour, 0.7), 0.5),
      ),
    ),
  );
}

function eggs(): Layer {
  return group(
    placed(0, 0, [1, 0.45], web(0, 0, 70, 0.4)),
    ...[
      [-20, -24],
      [18, -28],
      [0, -14],
    ].map(([x, y]) => group(solid(oval(x, y, 17, 22), "#b9a8dc"), glow(x, y + 4, 15, "#b6ff4a", 0.6))),
  );
}

function bay(index: number, random: Random): Layer {
  const rocks = Array.from({ length: 12 }, (_, rock) => {
    const x = (rock % 3) * 76 - 76 + random() * 24;
    const y = -290 + Math.floor(rock / 3) * 82;
    const outline = rounded(
      14,
      x - 54,
      y + 44,
      x - 48,
      y - 30,
      x - random() * 20,
      y - 58,
      x + 50,
      y - 34,
      x + 56,
      y + 44,
    );
    return solid(outline, shaded(ROCK, 0.2 + random() * 0.25));
  });
  const den = group(
    inked(rounded(40, -66, 30, -56, -100, 0, -132, 58, -96, 68, 30), 3, "#07041a", "#1a0f3a"),
    flat(
      repeated(3, (pair) => moved(`${oval(-6, 0, 3, 2)} ${oval(6, 0, 3, 2)}`, pair * 30 - 30, -30 - random() * 56)),
      "#ff3a5a",
    ),
  );
  const larder = group(
    web(0, -96, 104, 0.5),
    line("M40 -200 L40 -110", SILK),
    solid(oval(40, -84, 17, 32), "#b9a8dc"),
    line("M25 -98 L56 -88 M24 -80 L56 -98 M25 -74 L54 -66", "#6a5a9c"),
  );
  return group(
    within(polygon(-170, 6, -170, -360, 170, -360, 170, 6), ...rocks, index % 2 === 0 ? den : larder),
    stalagmite(-104, 120 + random() * 50, ROCK),
    glow(-70, -24, 70, "#5ae0ff", 0.35),
    placed(-70, 4, 0.55, crystals(index % 2 === 0 ? "#4ac8f0" : "#d06af0")),
  );
}

export const HOLLOW: Scenery = {
  ground: "#28204c",
  slabs: ["#2d3155", "#272a4b"],
  grout: "#171230",
  stain: "#4a8ab0",
  kerb: "#6a5fa0",
  dusk: "#07041a",
  lamplight: "#b0d8ff",
  motes: { colour: "#7df0ff", rise: 0.016 },
  bay,
  litter(random: Random): Layer {
    if (random() < 0.07) return placed(0, 0, [1, 0.6], web(0, 0, 70, 0.2));
    if (random() < 0.25) return group(glow(0, 0, 14, "#5ae0ff", 0.4), flat(oval(0, 0, 2.4), "#b0f4ff"));
    return solid(cloud(0, 0, 12, 6, 5, seedFrom(random)), pick(random, ["#372e62", "#1f1840"]), 0, 2);
  },
  lamp: { light: { colour: "#3ac8ff", y: -50 }, make: (): Layer => crystals("#4ac8f0") },
  low: [
    { make: eggs },
    { make: (random: Random): Layer => boulder(random, ROCK) },
    {
      make: (): Layer =>
        group(groundShadow(34), toadstool(-12, 0.8, "#2fb8b0", "#d0fff0"), toadstool(22, 0.5, "#2fb8b0", "#d0fff0")),
      light: { colour: "#2fe0c0", y: -30 },
    },
    { make: (): Layer => placed(0, 0, 0.6, crystals("#d06af0")) },
  ],
  tall: [
    {
      make: (random: Random): Layer =>
        group(groundShadow(70), stalagmite(-14, 150 + random() * 50, ROCK), stalagmite(32, 90, ROCK)),
    },
    {
      make: (): Layer =>
        group(groundShadow(60), toadstool(0, 2.2, "#a044b8", "#ffd0f8"), toadstool(52, 0.9, "#a044b8", "#ffd0f8")),
      light: { colour: "#d05af0", y: -90 },
    },
  ],
};
