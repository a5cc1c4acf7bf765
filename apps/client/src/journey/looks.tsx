import { COLOURS, type Colour } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { COLOUR_CONTENT } from "../content/colours.ts";
import { wearerOf } from "../content/figures.ts";
import { fighterFace } from "../content/icons.ts";
import { numberText, t } from "../language/text.ts";
import { useAwards } from "../menus/awards.tsx";
import { preferences } from "../preferences/preferences.ts";
import { StarIcon } from "./stars.tsx";

export const STAR_COLOURS = (Object.keys(COLOURS) as Colour[]).filter((colour) => COLOURS[colour].measure === "stars");

export function ColourFace({ colour }: { colour: Colour }): JSX.Element {
  return <img src={fighterFace(wearerOf(0, preferences.value.role, colour))} alt="" />;
}

/** The guest's count of stars, and the colours that stars earn. A press wears one, or takes it off. */
export function Looks({ stars }: { stars: number }): JSX.Element {
  const { earned, wear, failure } = useAwards();
  const worn = earned.value.value?.colour;
  return (
    <section class="panel looks" aria-label={t("Stars")}>
      <b>
        <StarIcon /> {numberText(stars)}
      </b>
      <fieldset class="choice">
        <legend>{t("Stars earn colours")}</legend>
        <div class="options">
          {STAR_COLOURS.map((colour) => (
            <label key={colour}>
              <input
                type="radio"
                name="colour"
                checked={colour === worn}
                disabled={stars < COLOURS[colour].need}
                aria-label={t("{name}: {count, plural, one {# star} other {# stars}}", {
                  name: COLOUR_CONTENT[colour].name,
                  count: COLOURS[colour].need,
                })}
                onClick={() => wear(colour === worn ? null : colour)}
              />
              <ColourFace colour={colour} />
              <span>
                <StarIcon isEarned={stars >= COLOURS[colour].need} /> {numberText(COLOURS[colour].need)}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      {failure}
    </section>
  );
}
