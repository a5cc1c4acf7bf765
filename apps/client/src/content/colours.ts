import { COLOURS, type Colour } from "@matchblade/protocol/records";
import { t } from "../language/text.ts";

function starsFeat(colour: Colour): string {
  return t("Earn {count, plural, one {# star} other {# stars}} on the journey", { count: COLOURS[colour].need });
}

/** The colours that players can earn. None is close to a seat's colour. */
export const COLOUR_CONTENT: Record<Colour, { name: string; paint: string; feat: string }> = {
  ivory: { name: t("Ivory"), paint: "#f4efe2", feat: t("Win a raid") },
  amethyst: {
    name: t("Amethyst"),
    paint: "#7445e0",
    feat: t("Make a match of {size}", { size: COLOURS.amethyst.need }),
  },
  lagoon: {
    name: t("Lagoon"),
    paint: "#12a5a5",
    feat: t("Revive {count, plural, one {# teammate} other {# teammates}}", { count: COLOURS.lagoon.need }),
  },
  copper: { name: t("Copper"), paint: "#a85a32", feat: t("Win in every role") },
  crimson: { name: t("Crimson"), paint: "#d6203f", feat: t("Win on Hard") },
  midnight: { name: t("Midnight"), paint: "#343a63", feat: t("Win a gauntlet on Normal or Hard") },
  blossom: {
    name: t("Blossom"),
    paint: "#ffb9c4",
    feat: t("Win {count, plural, one {# daily} other {# dailies}} in a row", { count: COLOURS.blossom.need }),
  },
  gold: {
    name: t("Gold"),
    paint: "#ffcf2e",
    feat: t("Win at heat {heat} on Normal or Hard", { heat: COLOURS.gold.need }),
  },
  moss: { name: t("Moss"), paint: "#5f7a2a", feat: starsFeat("moss") },
  ember: { name: t("Ember"), paint: "#6b1f17", feat: starsFeat("ember") },
  frost: { name: t("Frost"), paint: "#b8f0ea", feat: starsFeat("frost") },
  starlight: { name: t("Starlight"), paint: "#c9bfff", feat: starsFeat("starlight") },
};
