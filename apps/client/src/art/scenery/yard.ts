import { faded } from "../colour.ts";
import { flat, group, inked, type Layer, line, placed, rod, solid, within } from "../layers.ts";
import { GOLD, STEEL, WOOD } from "../materials.ts";
import { SEAT_COLOURS } from "../palette.ts";
import { box, moved, oval, polygon, type Random, repeated, rounded } from "../path.ts";
import { barrel, bush, crate, flame, foliage, grassTuft, tree } from "./props.ts";
import { BAY_UNITS, groundShadow, pick, type Scenery } from "./scenery.ts";

const HAY = "#c9a24e";

function bay(index: number, random: Random): Layer {
  const stakes = Array.from({ length: 8 }, (_, stake) => {
    const x = (stake * BAY_UNITS) / 8 - BAY_UNITS / 2;
    const top = -128 - random() * 14;
    return solid(
      rounded(2, x, 2, x, top, x + 13.5, top - 20, x + 27, top, x + 27, 2),
      pick(random, ["#8a5a3c", "#7d5038", "#946442"]),
      2.2,
    );
  });
  const banner = group(
    solid("M-28 -112 L28 -112 L28 -30 L0 -46 L-28 -30 Z", index % 4 === 0 ? "#a8383f" : "#38589c"),
    line("M-12 -92 L12 -64 M12 -92 L-12 -64", GOLD, 5),
    rod("M-36 -112 L36 -112", GOLD, 5),
  );
  const bunting = SEAT_COLOURS.map((colour, flag) =>
    inked(
      moved(polygon(-12, 0, 12, 0, 0, 26), flag * 44 - 66, flag % 3 === 0 ? -103 : -94, (1.5 - flag) * 0.14),
      1.8,
      colour,
    ),
  );
  return group(
    foliage(random, -40, -260, 120, 90, "#3a4a3c"),
    foliage(random, 40, -180, 110, 66, pick(random, ["#8a5a2e", "#4f6a3a", "#9a7432"])),
    ...stakes,
    rod("M-110 -26 L110 -26", "#5a3c34", 9),
    index % 2 === 0 ? banner : group(line("M-110 -118 Q0 -72 110 -118", "#e8d3a0"), ...bunting),
  );
}

function hayBale(): Layer {
  const bale = box(-42, -50, 84, 54, 12);
  return group(
    groundShadow(54),
    solid(bale, HAY),
    within(
      bale,
      flat(box(-44, -52, 88, 20), faded("#fff3c0", 0.3)),
      line("M-18 -52 L-18 6 M18 -52 L18 6", "#6b3a22", 3.4),
    ),
    line("M-34 -20 L-24 -20 M-8 -12 L8 -12 M-6 -40 L6 -40 M26 -24 L34 -24", "#8a6a2e"),
  );
}

function target(): Layer {
  return group(
    groundShadow(46),
    rod("M-28 4 L0 -110 L28 4", WOOD, 7),
    solid(oval(0, -72, 42), HAY),
    ...["#e8dcc0", "#b8403f", "#e8dcc0", "#b8403f"].map((colour, ring) => flat(oval(0, -72, 33 - ring * 8.5), colour)),
    rod("M6 -76 L38 -98", "#e8dcc0", 2.4, 1.6),
  );
}

function tent(random: Random): Layer {
  const canvas = "M0 -170 Q30 -116 82 -88 L90 0 Q0 22 -90 0 L-82 -88 Q-30 -116 0 -170 Z";
  const stripe = pick(random, ["#a8383f", "#38589c"]);
  return group(
    groundShadow(110),
    rod("M0 -166 L0 -204", WOOD, 4),
    inked("M2 -204 L36 -194 L2 -184 Z", 2, stripe),
    solid(canvas, "#d8c8a8", 3, 22),
    within(
      canvas,
      flat(
        repeated(3, (band) =>
          polygon(0, -172, band * 66 - 82, -86, band * 72 - 90, 20, band * 72 - 54, 20, band * 66 - 50, -86),
        ),
        faded(stripe, 0.85),
      ),
      line("M-84 -88 Q0 -62 84 -88", GOLD, 6),
      inked("M0 -70 Q8 -24 30 14 L-30 14 Q-8 -24 0 -70 Z", 2, "#2a1a2e"),
    ),
  );
}

function rack(): Layer {
  return group(
    groundShadow(54),
    rod("M-44 4 L-44 -70 M44 4 L44 -70 M-48 -58 L48 -58", WOOD, 7),
    ...[-22, 0, 22].map((x) =>
      placed(x, 0, 1, rod("M0 4 L2 -92", "#8a5a36", 4), solid(polygon(-5, -90, 3, -120, 9, -90, 2, -83), STEEL, 2.2)),
    ),
  );
}

export const YARD: Scenery = {
  ground: "#4c5a30",
  slabs: ["#54443c", "#4a3b35"],
  grout: "#2e2228",
  stain: "#b09858",
  kerb: "#a07a54",
  dusk: "#241020",
  lamplight: "#ffe0a8",
  motes: { colour: "#ffe0a0", rise: -0.01 },
  bay,
  litter: (random: Random): Layer =>
    random() < 0.7
      ? grassTuft(random, pick(random, ["#7a7a40", "#474a2e", "#8a8446"]))
      : solid(oval(0, 0, 8, 5), "#857460", 0, 2),
  lamp: {
    light: { colour: "#ffa84a", y: -104 },
    make: (): Layer =>
      group(
        groundShadow(20),
        rod("M0 4 L0 -76", WOOD, 8),
        flame(0, -88, 0.7),
        solid(rounded(2, -14, -90, 14, -90, 8, -70, -8, -70), "#4f4a68"),
      ),
  },
  low: [
    { make: hayBale },
    { make: (): Layer => barrel("#8a5a3c") },
    { make: crate },
    { make: (random: Random): Layer => bush(random, "#566e38") },
  ],
  tall: [
    { make: tent },
    { make: target },
    { make: rack },
    { make: (random: Random): Layer => tree(random, "#9a6a2e") },
  ],
};
