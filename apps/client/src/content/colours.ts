import { COLOURS, type Colour } from "@matchblade/protocol/records";

/** The colours that players can earn. None is close to a seat's colour. */
export const COLOUR_CONTENT: Record<Colour, { name: string; paint: string; feat: string }> = {
  ivory: { name: "Ivory", paint: "#f4efe2", feat: "Win a raid" },
  amethyst: { name: "Amethyst", paint: "#7445e0", feat: `Make a match of ${COLOURS.amethyst.need}` },
  lagoon: { name: "Lagoon", paint: "#12a5a5", feat: `Revive ${COLOURS.lagoon.need} teammates` },
  copper: { name: "Copper", paint: "#a85a32", feat: "Win in every role" },
  crimson: { name: "Crimson", paint: "#d6203f", feat: "Win on Hard" },
  midnight: { name: "Midnight", paint: "#343a63", feat: "Win a gauntlet" },
  blossom: { name: "Blossom", paint: "#ffb9c4", feat: `Win ${COLOURS.blossom.need} dailies in a row` },
  gold: { name: "Gold", paint: "#ffcf2e", feat: `Win at heat ${COLOURS.gold.need}` },
};
