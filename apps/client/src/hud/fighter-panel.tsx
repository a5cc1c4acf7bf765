import { type FighterView, fighterRules, Gem } from "@matchblade/sim";
import type { JSX } from "preact";
import { fighterFace, gemIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import { preferences } from "../preferences/preferences.ts";
import type { RaidProps } from "./boss-bar.tsx";
import { Meter, Ring } from "./meter.tsx";

const ASPECTS = [
  { gauge: "shards", name: t("Shards"), gem: Gem.Shards },
  { gauge: "toughness", name: t("Toughness"), gem: Gem.Toughness },
  { gauge: "soulfire", name: t("Soulfire"), gem: Gem.Soulfire },
  { gauge: "form", name: t("Form"), gem: Gem.Form },
] as const;

export interface FighterProps extends RaidProps {
  fighter: FighterView;
}

/** The player's health, and their face in one ring for shards and toughness together. */
export function FighterPanel({ fighter, rules }: FighterProps): JSX.Element {
  const limits = fighterRules(rules, fighter).fighter;
  const armour = (fighter.shards / (limits.shards.max || 1) + fighter.toughness / (limits.toughness.max || 1)) / 2;
  return (
    <section class="fighter-panel" aria-label={t("Your fighter")}>
      <Ring label={t("Armour")} share={armour}>
        <img src={fighterFace(fighter)} alt="" />
      </Ring>
      <div class="gauges">
        <Meter label={t("Health")} kind="health" value={fighter.health} max={limits.health}>
          <span>
            <img src={gemIcon(Gem.Health)} alt="" /> {Math.ceil(fighter.health)}
          </span>
        </Meter>
        {preferences.value.allAspects &&
          ASPECTS.map(({ gauge, name, gem }) => (
            <Meter key={gauge} label={name} kind={gauge} value={fighter[gauge]} max={limits[gauge].max}>
              <span>
                <img src={gemIcon(gem)} alt="" /> {Math.floor(fighter[gauge])}
              </span>
            </Meter>
          ))}
      </div>
    </section>
  );
}
