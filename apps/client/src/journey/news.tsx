import { COLOURS, type Colour } from "@matchblade/protocol/records";
import type { Feature } from "@matchblade/sim";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { journeyProgress, refreshProgress } from "../api/journey.ts";
import { serverInfo } from "../api/server.ts";
import { COLOUR_CONTENT } from "../content/colours.ts";
import { t } from "../language/text.ts";
import { useAwards } from "../menus/awards.tsx";
import { preferences } from "../preferences/preferences.ts";
import { useLoaded } from "../widgets/page.tsx";
import { ColourFace, STAR_COLOURS } from "./looks.tsx";

const FEATURE_NEWS: Record<Feature, string> = {
  raids: t("New at home: raids with other players"),
  roles: t("New in raids: choose a role"),
  gauntlet: t("New at home: the gauntlet"),
  pacts: t("New in raids: pacts"),
  daily: t("New at home: the daily raid"),
};

function NewColour({ colour }: { colour: Colour }): JSX.Element {
  const { earned, wear, failure } = useAwards();
  const isWorn = earned.value.value?.colour === colour;
  return (
    <li class="row">
      <ColourFace colour={colour} />
      {t("New colour: {name}", { name: COLOUR_CONTENT[colour].name })}
      <button type="button" class="small" disabled={isWorn} onClick={() => wear(colour)}>
        {isWorn ? t("Worn") : t("Wear it")}
      </button>
      {failure}
    </li>
  );
}

/** What a win has just brought: modes that have come into view, and colours. */
export function News(): JSX.Element | null {
  const before = useMemo(journeyProgress, []);
  useLoaded(refreshProgress, []);
  const after = journeyProgress();
  if (!before || !after) return null;
  const offered: Partial<Record<Feature, boolean>> = serverInfo.value?.modes ?? {};
  const features = after.inView.filter(
    (feature) => !before.inView.includes(feature) && !preferences.value.allModes && offered[feature] !== false,
  );
  const colours = STAR_COLOURS.filter(
    (colour) => before.stars < COLOURS[colour].need && after.stars >= COLOURS[colour].need,
  );
  if (features.length + colours.length === 0) return null;
  return (
    <ul class="journey-news">
      {features.map((feature) => (
        <li key={feature}>{FEATURE_NEWS[feature]}</li>
      ))}
      {colours.map((colour) => (
        <NewColour key={colour} colour={colour} />
      ))}
    </ul>
  );
}
