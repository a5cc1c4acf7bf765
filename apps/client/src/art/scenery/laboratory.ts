import { faded, lit, shaded } from "../colour.ts";
import { flat, glow, group, inked, type Layer, line, placed, rod, solid, within } from "../layers.ts";
import { GOLD, WHITE } from "../materials.ts";
import { box, cloud, moved, oval, polygon, type Random, repeated, rounded } from "../path.ts";
import { barrel, crate, flame, masonry, seedFrom } from "./props.ts";
import { BAY_UNITS, groundShadow, pick, type Scenery } from "./scenery.ts";

const TIMBER = "#5a3c34";
const COPPER = "#a85c38";
const BREW = "#8fe04a";
const POTIONS = [BREW, "#e0569e", "#4ab8e0", "#e8a83c", "#a46be0"];
const BINDINGS = ["#7a2f48", "#2f5a6a", "#6a5a2f", "#4d3a7a"];
const BOTTLES = [
  "M-5 -44 L5 -44 L5 -32 C26 -24 20 0 0 0 C-20 0 -26 -24 -5 -32 Z",
  rounded(3, -5, -46, 5, -46, 5, -30, 18, 0, -18, 0, -5, -30),
  rounded(4, -5, -48, 5, -48, 5, -38, 11, -34, 11, 0, -11, 0, -11, -34, -5, -38),
];

function bottle(random: Random, x: number, y: number, scale = 1, potion = pick(random, POTIONS)): Layer {
  const outline = pick(random, BOTTLES);
  return placed(
    x,
    y,
    scale,
    inked(outline, 2.2, "#6f9498"),
    within(outline, flat(box(-24, -22, 48, 24), lit(potion, 0.25), shaded(potion, 0.2))),
    line("M-6 -20 L-7 -10", faded(WHITE, 0.6), 2.4),
    solid(box(-6, -52, 12, 8, 2), "#a66c3c", 1.8),
  );
}

function shelves(random: Random): Layer {
  const rows = [-12, -82, -152, -222].map((y) =>
    group(
      ...[-62, -22, 20, 62].map((x) =>
        random() < 0.72
          ? bottle(random, x, y, 0.85 + random() * 0.2)
          : group(...[-16, -5, 6].map((dx) => solid(box(x + dx, y - 42, 10, 42, 1), pick(random, BINDINGS), 1.6))),
      ),
      solid(box(-90, y, 180, 11, 2), TIMBER, 2.4),
    ),
  );
  return group(inked(box(-88, -300, 176, 300), 3, "#1c1420"), ...rows);
}

/** A vat with something growing in it. */
function vat(): Layer {
  const tank = box(-42, -150, 84, 126, 14);
  return group(
    rod("M0 -160 L0 -330 M-40 -14 L-78 -14 L-78 -330", COPPER, 12),
    inked(tank, 3, "#3f8a5a", BREW),
    within(
      tank,
      flat(`${oval(2, -100, 19, 18)} ${oval(-3, -70, 14, 19)} ${oval(10, -54, 11, 7)}`, "#24583c"),
      flat(`${oval(-3, -100, 3)} ${oval(11, -100, 3)}`, "#f7ffd0"),
      flat(`${oval(-26, -60, 4)} ${oval(28, -120, 5)} ${oval(26, -84, 3)}`, faded(WHITE, 0.5)),
      line("M-32 -132 L-32 -92", faded(WHITE, 0.45), 5),
    ),
    solid(`${box(-50, -166, 100, 24, 6)} ${box(-52, -30, 104, 32, 5)}`, COPPER, 3, 5),
    glow(0, -80, 120, BREW, 0.25),
  );
}

function cauldron(random: Random): Layer {
  return group(
    groundShadow(70),
    flame(-30, 4, 0.55),
    flame(30, 4, 0.55),
    solid("M-48 -80 L48 -80 C78 -20 30 -8 0 -8 C-30 -8 -78 -20 -48 -80 Z", "#3a3850"),
    solid(oval(0, -80, 54, 19), "#5a5874"),
    inked(oval(0, -80, 44, 13), 1.4, "#e4ff6a", BREW),
    inked(`${oval(-14, -88, 9)} ${oval(16, -84, 6)} ${oval(6, -112 - random() * 12, 6)}`, 1.4, "#e4ff6a"),
  );
}

function bench(random: Random): Layer {
  return group(
    groundShadow(76),
    rod("M-52 4 L-52 -50 M52 4 L52 -50 M-52 -16 L52 -16", TIMBER, 9),
    solid(box(-68, -72, 136, 26, 4), lit(TIMBER, 0.12)),
    rod("M-34 -124 Q-30 -150 4 -132 Q30 -120 36 -100", "#6f9498", 5),
    bottle(random, -34, -58, 1.4),
    bottle(random, 36, -58, 0.9),
  );
}

function books(random: Random): Layer {
  const pile = [0, 1, 2].map((level) => {
    const x = random() * 14 - 37;
    return group(
      solid(box(x, -16 - level * 17, 60, 17, 3), pick(random, BINDINGS), 2.4),
      flat(box(x + 12, -12 - level * 17, 46, 8), "#c9b898"),
    );
  });
  return group(groundShadow(44), ...pile, solid(box(-6, -72, 12, 22, 2), "#d9cfb8", 2), flame(0, -74, 0.28));
}

export const LABORATORY: Scenery = {
  ground: "#2a3034",
  slabs: ["#33393f", "#2c3138"],
  grout: "#14191c",
  stain: "#6aa83c",
  kerb: "#7a6a58",
  dusk: "#060d0e",
  lamplight: "#e0ffb8",
  motes: { colour: "#b6ff4a", rise: 0.035 },
  bay: (index: number, random: Random): Layer =>
    group(
      masonry(random, BAY_UNITS, 11, "#3f4c4c"),
      index % 2 === 0 ? shelves(random) : vat(),
      solid(box(-BAY_UNITS / 2 - 11, -330, 22, 332, 2), TIMBER),
    ),
  litter(random: Random): Layer {
    const kind = random();
    if (kind < 0.05) {
      const circle = `${oval(0, 0, 46)} ${oval(0, 0, 38)} ${polygon(0, -38, 33, 19, -33, 19)}`;
      return placed(0, 0, [1, 0.6], line(circle, faded(WHITE, 0.2), 2.4));
    }
    if (kind < 0.14) return flat(cloud(0, 0, 24, 10, 6, seedFrom(random)), faded(pick(random, POTIONS), 0.3));
    if (kind > 0.2) return solid(box(-24, -10, 48, 20, 5), "#323a3e", 0, 3);
    const turn = random() - 0.5;
    const writing = repeated(3, (row) => `M-9 ${row * 5 - 5} L9 ${row * 5 - 5}`);
    return group(
      flat(moved(box(-14, -10, 28, 20), 0, 0, turn), "#8a8270"),
      line(moved(writing, 0, 0, turn), TIMBER, 1.4),
    );
  },
  lamp: {
    light: { colour: BREW, y: -80 },
    make: (): Layer =>
      group(
        groundShadow(28),
        rod("M-16 2 L0 -22 L16 2 M0 -22 L0 -60", COPPER, 6),
        glow(0, -80, 60, BREW, 0.5),
        inked(oval(0, -80, 21), 2.6, "#f7ffd0", BREW),
        rod("M-23 -78 Q0 -44 23 -78 M-6 -104 L6 -104", shaded(GOLD, 0.25), 5),
      ),
  },
  low: [
    { make: books },
    { make: (random: Random): Layer => group(groundShadow(44), bottle(random, -16, 0, 1.3), bottle(random, 20, 8)) },
    { make: (): Layer => barrel("#4a5248") },
    {
      make: (random: Random): Layer => group(groundShadow(36), bottle(random, 0, 4, 1.6, POTIONS[1])),
      light: { colour: POTIONS[1], y: -20 },
    },
  ],
  tall: [
    { make: cauldron, light: { colour: BREW, y: -84 } },
    { make: bench },
    { make: (random: Random): Layer => group(crate(), bottle(random, -12, -58), bottle(random, 18, -54, 0.8)) },
  ],
};
