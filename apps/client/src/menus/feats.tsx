import type { Feats, FighterSummary } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { fighterFace, weaponIcon } from "../art/icons.ts";
import { wearerOf } from "../content/figures.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { weaponContent } from "../content/weapons.ts";
import { LANGUAGE } from "../content/words.ts";

export const FEAT_NAMES: Record<keyof Feats, string> = {
  heartDamage: "Heart damage",
  guardDamage: "Guard damage",
  bestMatch: "Best match",
  bestCombo: "Best combo",
  tumorLayers: "Tumor layers",
  revives: "Revives",
};

export const FEATS = Object.keys(FEAT_NAMES) as (keyof Feats)[];

export function featText(feats: Feats, feat: keyof Feats): string {
  const value = Math.round(feats[feat]);
  if (feat === "bestMatch") return value > 0 ? `X${value}` : "–";
  return value.toLocaleString(LANGUAGE);
}

/** What each fighter did. The party's best at each feat is shown in gold. */
export function FeatsTable({ fighters }: { fighters: readonly FighterSummary[] }): JSX.Element {
  const isBest = (fighter: Feats, feat: keyof Feats): boolean =>
    fighter[feat] > 0 && fighters.every((other) => other[feat] <= fighter[feat]);
  return (
    <table class="feats">
      <thead>
        <tr>
          <th scope="col">Fighter</th>
          {FEATS.map((feat) => (
            <th key={feat} scope="col">
              {FEAT_NAMES[feat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fighters.map((fighter, seat) => (
          <tr key={seat} class={`seat-${seat}`}>
            <th scope="row">
              <div class="row">
                <img
                  class="face"
                  src={fighterFace(wearerOf(seat, fighter.role))}
                  alt={fighter.role ? ROLE_CONTENT[fighter.role]?.name : ""}
                />
                <bdi class="name">{fighter.name}</bdi>
                <img class="weapon" src={weaponIcon(fighter.weapon)} alt={weaponContent(fighter.weapon).name} />
                {fighter.bot && <span class="tag">Bot</span>}
              </div>
            </th>
            {FEATS.map((feat) => (
              <td key={feat} data-best={isBest(fighter, feat)}>
                {featText(fighter, feat)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
