import { faded } from "../colour.ts";
import { flat, glow, group, inked, type Layer, line, placed, rod, solid } from "../layers.ts";
import { box, cloud, moved, oval, polygon, type Random, repeated, rounded } from "../path.ts";
import { barrel, boulder, crate, flame, masonry, seedFrom } from "./props.ts";
import { BAY_UNITS, groundShadow, type Scenery } from "./scenery.ts";

const IRON = "#4f4a68";
const COPPER = "#a85c38";
const MOLTEN = ["#ff5a1e", "#ffa22e", "#ffe88a"];

function cog(x: number, y: number, radius: number, colour: string): Layer {
  const teeth = Array.from({ length: 40 }, (_, corner) => {
    const reach = radius * (corner % 4 < 2 ? 1 : 0.8);
    return [x + Math.cos((corner * Math.PI) / 20) * reach, y + Math.sin((corner * Math.PI) / 20) * reach];
  });
  return group(
    solid(polygon(...teeth.flat()), colour, 3, 5),
    inked(
      repeated(5, (hole) => moved(oval(0, radius * 0.46, radius * 0.15), x, y, hole * 1.257)),
      1.4,
      "#241626",
    ),
    solid(oval(x, y, radius * 0.17), IRON, 2),
  );
}

function bay(index: number, random: Random): Layer {
  const mouth = "M-54 0 L-54 -52 C-54 -116 54 -116 54 -52 L54 0 Z";
  const furnace = group(
    solid(rounded(4, -66, -100, -34, -170, -34, -330, 34, -330, 34, -170, 66, -100), IRON),
    rod("M-36 -176 L36 -176 M-36 -240 L36 -240", COPPER, 8),
    rod(mouth, IRON, 18),
    flat(mouth, "#7a1420", ...MOLTEN),
    line(
      repeated(5, (bar) => `M${bar * 20 - 40} 0 L${bar * 20 - 40} ${-98 + Math.abs(bar - 2) ** 2 * 4}`),
      "#241626",
      6,
    ),
    glow(0, -24, 120, "#ff7a1e", 0.45),
  );
  const works = group(
    rod("M-110 -160 L40 -160 Q70 -160 70 -130 L70 0", COPPER, 15),
    rod("M-40 -171 L-40 -149 M59 -50 L81 -50", IRON, 8),
    cog(-22, -84, 52, "#8a6a4a"),
    cog(34, -34, 28, "#6a6484"),
    solid(oval(70, -104, 16), "#d8c8b0"),
    line("M70 -104 L78 -112", "#c02a2a", 3),
  );
  return group(
    masonry(random, BAY_UNITS, 11, "#5c3438"),
    index % 2 === 0 ? furnace : works,
    solid(box(-BAY_UNITS / 2 - 13, -330, 26, 332, 2), IRON),
    flat(
      repeated(10, (rivet) => oval(-BAY_UNITS / 2, -16 - rivet * 32, 3.2)),
      "#9a94b4",
    ),
  );
}

function anvil(): Layer {
  return group(
    groundShadow(50),
    solid(box(-30, -22, 60, 28, 6), "#5a3c34"),
    solid("M-56 -62 L40 -66 L40 -48 Q16 -46 14 -34 L26 -20 L-26 -20 L-14 -34 Q-18 -46 -56 -62 Z", "#6a6a8c"),
    inked(box(-14, -74, 38, 9, 3), 2, ...MOLTEN),
  );
}

function crucible(): Layer {
  return group(
    groundShadow(70),
    rod("M-62 4 L-56 -96 M62 4 L56 -96 M-58 -78 L58 -78", IRON, 10),
    solid("M-48 -96 L48 -96 Q54 -20 0 -16 Q-54 -20 -48 -96 Z", "#3f3a56"),
    solid(oval(0, -96, 50, 19), "#6a6484"),
    inked(oval(0, -96, 40, 13), 1.4, ...MOLTEN),
    line("M-16 -84 L-16 -64 M-6 -82 L-6 -72", "#ffa22e", 6),
  );
}

function slagPool(random: Random): Layer {
  const shore = cloud(0, -6, 56, 24, 7, seedFrom(random));
  return group(
    line(shore, "#1c1018", 12),
    flat(shore, ...MOLTEN),
    flat(`${cloud(-18, -10, 12, 5, 5)} ${cloud(20, 0, 9, 4, 5)}`, "#7a2420"),
  );
}

export const FOUNDRY: Scenery = {
  ground: "#3a2630",
  slabs: ["#343247", "#2d2b3f"],
  grout: "#2a1016",
  stain: "#a8502c",
  kerb: "#7a6470",
  dusk: "#14060e",
  lamplight: "#ffc89a",
  motes: { colour: "#ff9a3c", rise: 0.06 },
  bay,
  litter(random: Random): Layer {
    const crack = `M-30 0 L-12 ${random() * 16 - 8} L4 ${random() * 16 - 8} L30 ${random() * 12 - 6}`;
    if (random() < 0.3) return group(line(crack, faded("#ff5a1e", 0.25), 8), line(crack, "#ff8a2e", 2));
    return solid(box(-22, -10, 44, 20, 5), "#45303a", 0, 3);
  },
  lamp: {
    light: { colour: "#ff8a2e", y: -84 },
    make: (): Layer =>
      group(
        groundShadow(30),
        rod("M-18 2 L0 -44 L18 2 M0 -44 L0 6", IRON, 6),
        flame(0, -62, 0.95),
        solid("M-28 -64 L28 -64 Q24 -38 0 -38 Q-24 -38 -28 -64 Z", IRON),
      ),
  },
  low: [
    { make: anvil },
    { make: slagPool, light: { colour: "#ff5a1e", y: -6 } },
    { make: (random: Random): Layer => boulder(random, "#3c3448") },
    { make: (): Layer => barrel("#6a4438") },
    { make: (): Layer => group(groundShadow(44), placed(0, 0, [1, 0.6], cog(0, -12, 42, "#8a6a4a"))) },
  ],
  tall: [
    { make: crucible, light: { colour: "#ff7a1e", y: -96 } },
    {
      make: (): Layer =>
        group(placed(-30, 0, 1, crate()), placed(38, 10, 1, barrel("#6a4438")), placed(-22, -58, 0.8, crate())),
    },
    { make: (): Layer => group(groundShadow(70), cog(0, -62, 68, "#6a6484"), cog(54, -26, 34, "#8a6a4a")) },
  ],
};
