import { faded, shaded } from "../colour.ts";
import { pane } from "../glass.ts";
import { flat, group, inked, type Layer, line, paired, placed, rod, solid, within } from "../layers.ts";
import { WHITE } from "../materials.ts";
import { PALETTE } from "../palette.ts";
import { box, cloud, moved, oval, type Path, polygon, type Random, repeated, rounded } from "../path.ts";
import { flame } from "./props.ts";
import { BAY_UNITS, groundShadow, type Scenery } from "./scenery.ts";

const MARBLE = "#8f8fb4";
const GILT = "#b98a3c";
const VELVET = "#7a1f44";
const MOONLIGHT = "#9ad4ff";

/** Dimmed, so that no mirror in the scenery is taken for the boss's. */
function lookingGlass(outline: Path, y: number, random: Random): Layer {
  const crack = moved("M-40 -30 L0 0 L-14 44 M0 0 L44 -14 M0 0 L30 40 M0 0 L8 -50", random() * 30 - 15, y);
  return group(
    rod(outline, GILT, 16),
    pane(outline, 0, y, 60),
    flat(outline, faded("#1c2456", 0.5)),
    ...(random() < 0.45 ? [within(outline, line(crack, faded(PALETTE.ink, 0.7), 2))] : []),
  );
}

function bay(index: number, random: Random): Layer {
  const half = BAY_UNITS / 2;
  const portrait = group(
    rod(box(-40, -156, 80, 100), GILT, 11),
    flat(box(-37, -153, 74, 94), "#1f3048", "#33244a"),
    flat("M-28 -59 Q-26 -90 0 -92 Q26 -90 28 -59 Z", VELVET),
    solid(rounded(9, -15, -132, 15, -132, 15, -98, 0, -88, -15, -98), MARBLE, 1.6),
    line("M-9 -114 L9 -114 M0 -114 L0 -100", PALETTE.ink, 3.4),
    paired(
      solid("M30 -330 L98 -330 L98 0 L62 0 Q66 -50 82 -76 Q36 -150 30 -330 Z", VELVET),
      line("M62 -300 Q62 -160 88 -84 M86 -66 Q78 -36 80 -4", shaded(VELVET, 0.6), 2.6),
      rod("M78 -78 L98 -72", GILT, 6),
    ),
  );
  return group(
    flat(box(-half - 0.5, -330, BAY_UNITS + 1, 330), "#1e2048", "#34366a"),
    solid(box(-half, -34, BAY_UNITS, 34), shaded(MARBLE, 0.4), 2, 4),
    index % 2 === 0 ? lookingGlass("M-54 -18 L-54 -130 C-54 -206 54 -206 54 -130 L54 -18 Z", -90, random) : portrait,
    solid(box(-half - 14, -330, 28, 320), MARBLE),
    line(`M${-half - 5} -326 L${-half - 5} -22 M${4 - half} -326 L${4 - half} -22`, shaded(MARBLE, 0.45), 2),
    solid(box(-half - 20, -20, 40, 23, 3), MARBLE),
  );
}

function plinth(height: number): Layer {
  return group(
    groundShadow(42),
    solid(box(-20, -height, 40, height), shaded(MARBLE, 0.2)),
    solid(`${box(-28, -10, 56, 15, 3)} ${box(-27, -height - 10, 54, 13, 3)}`, MARBLE, 2.6, 3),
  );
}

function statue(): Layer {
  return group(
    plinth(40),
    solid("M-18 -50 L-24 -112 L-34 -130 Q0 -150 34 -130 L24 -112 L18 -50 Z", MARBLE),
    solid(rounded(10, -16, -176, 16, -176, 17, -146, 0, -134, -17, -146), MARBLE),
    line("M-10 -159 L10 -159 M0 -159 L0 -146", PALETTE.ink, 3.4),
    rod("M0 -122 L0 -54 M-14 -106 L14 -106", "#c3cde0", 5, 2),
  );
}

function vase(): Layer {
  const body = "M-14 -64 L14 -64 Q6 -52 20 -40 C32 -22 14 -8 12 0 L-12 0 C-14 -8 -32 -22 -20 -40 Q-6 -52 -14 -64 Z";
  return group(
    groundShadow(32),
    inked(`${cloud(-14, -76, 11, 10, 6)} ${cloud(13, -80, 12, 11, 6, 4)}`, 2, "#c93a62"),
    solid(body, "#4a6ab0"),
    within(body, line("M-30 -32 L30 -32 M-30 -22 L30 -22", GILT, 3.4)),
  );
}

function settee(): Layer {
  return group(
    groundShadow(58),
    rod("M-38 -16 L-42 4 M38 -16 L42 4", GILT, 6),
    solid("M-42 -28 C-50 -72 -14 -58 0 -70 C14 -58 50 -72 42 -28 Z", shaded(VELVET, 0.12)),
    solid(box(-50, -34, 100, 22, 9), VELVET),
    flat(
      repeated(3, (button) => oval(button * 22 - 22, -48, 2.6)),
      GILT,
    ),
  );
}

export const GALLERY: Scenery = {
  ground: "#3a1c3c",
  slabs: ["#393d5c", "#282a46"],
  grout: "#15142c",
  stain: "#a0b8e8",
  kerb: "#9a8460",
  dusk: "#0a0618",
  lamplight: "#d8e8ff",
  motes: { colour: "#e0f4ff", rise: 0.008 },
  bay,
  litter(random: Random): Layer {
    if (random() < 0.75)
      return placed(0, 0, [1, 0.6], line(polygon(0, -16, 12, 0, 0, 16, -12, 0), faded(GILT, 0.2), 3));
    const sliver = moved(polygon(-12, 2, 2, -6, 13, 4), 0, 0, random() * 6);
    return flat(sliver, faded(WHITE, 0.55), faded(MOONLIGHT, 0.3));
  },
  lamp: {
    light: { colour: "#ffd9a0", y: -110 },
    make: (): Layer =>
      group(
        groundShadow(26),
        rod("M-15 2 L0 -12 L15 2 M0 -12 L0 -92 M-22 -82 Q-22 -58 0 -60 Q22 -58 22 -82", GILT, 5),
        ...[-22, 0, 22].map((x) => {
          const top = x === 0 ? -112 : -100;
          return group(solid(box(x - 4, top, 8, 20, 2), "#e8dcc8", 2), flame(x, top - 2, 0.28));
        }),
      ),
  },
  low: [
    { make: vase },
    { make: settee },
    { make: (): Layer => group(plinth(26), solid(oval(0, -53, 17), "#6ab0e0")), light: { colour: MOONLIGHT, y: -53 } },
  ],
  tall: [
    { make: statue },
    {
      make: (random: Random): Layer =>
        group(
          groundShadow(56),
          rod("M-46 -92 L-46 -8 L-58 4 M-46 -8 L-32 4 M46 -92 L46 -8 L58 4 M46 -8 L32 4", shaded(GILT, 0.25), 7),
          lookingGlass(oval(0, -96, 36, 66), -96, random),
        ),
      light: { colour: MOONLIGHT, y: -96 },
    },
    { make: (): Layer => group(plinth(70), placed(0, -80, 0.8, vase())) },
  ],
};
