import {
  clockText,
  type Feats,
  type Participant,
  participantsOf,
  type RaidSummary,
  seatTicksOf,
} from "@matchblade/protocol/records";
import { type Rules, relicBlurb, TICKS_PER_SECOND } from "@matchblade/sim";
import type { JSX } from "preact";
import { wearerOf } from "../content/figures.ts";
import { fighterFace, weaponIcon } from "../content/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { weaponContent } from "../content/weapons.ts";
import { recordedName } from "../content/words.ts";
import { numberText, t } from "../language/text.ts";
import { RelicIcon } from "../widgets/emblems.tsx";

export const FEAT_NAMES: Record<keyof Feats, string> = {
  heartDamage: t("Heart damage"),
  guardDamage: t("Guard damage"),
  bestMatch: t("Best match"),
  bestCombo: t("Best combo"),
  tumorLayers: t("Tumor layers"),
  revives: t("Revives"),
};

export const FEATS = Object.keys(FEAT_NAMES) as (keyof Feats)[];

export function featText(feats: Feats, feat: keyof Feats): string {
  const value = Math.round(feats[feat]);
  if (feat === "bestMatch") return value > 0 ? `X${value}` : "–";
  return numberText(value);
}

/** How long someone played. It shows nothing if they played all of the raid, or nearly all. */
export function PlayedTime(props: { isOwn?: boolean; ticks: number; raidTicks: number }): JSX.Element | null {
  const { isOwn, ticks, raidTicks } = props;
  if (raidTicks - ticks < TICKS_PER_SECOND) return null;
  const time = clockText(ticks);
  return <small class="note played">{isOwn ? t("You played {time}", { time }) : t("Played {time}", { time })}</small>;
}

function HeldRelics({ ids, rules }: { ids: string[]; rules: Rules }): JSX.Element {
  return (
    <ul class="named-emblems" aria-label={t("Relics")}>
      {ids
        .flatMap((id) => entryOf(rules.relics, id) ?? [])
        .map((relic) => (
          <li key={relic.name} title={relicBlurb(relic)}>
            <RelicIcon relic={relic} label={relic.name} />
            <span aria-hidden="true">{relic.name}</span>
          </li>
        ))}
    </ul>
  );
}

interface FeatsTableProps {
  summary: Pick<RaidSummary, "fighters" | "others" | "ticks">;
  rules: Rules;
}

/** What each guest and bot did, seat by seat. The party's best at each feat is shown in gold. */
export function FeatsTable({ summary, rules }: FeatsTableProps): JSX.Element {
  const rows = participantsOf(summary);
  const raidTicks = seatTicksOf(summary);
  const isBest = (fighter: Feats, feat: keyof Feats): boolean =>
    fighter[feat] > 0 && rows.every((other) => other[feat] <= fighter[feat]);
  const isFirstOfSeat = (fighter: Participant): boolean => rows[fighter.seat] === fighter;
  // A bot that only covered a reload, and did nothing, is not worth a row.
  const shown = rows.filter((each) => isFirstOfSeat(each) || !each.bot || FEATS.some((feat) => each[feat] > 0));
  return (
    <table class="feats">
      <thead>
        <tr>
          <th scope="col">{t("Fighter")}</th>
          {FEATS.map((feat) => (
            <th key={feat} scope="col">
              {FEAT_NAMES[feat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown
          .toSorted((one, other) => one.seat - other.seat)
          .map((fighter) => (
            <tr key={rows.indexOf(fighter)} class={`seat-${fighter.seat}`} data-other={!isFirstOfSeat(fighter)}>
              <th scope="row">
                <div class="feat-holder">
                  <div class="row">
                    <img
                      class="face"
                      src={fighterFace(wearerOf(fighter.seat, fighter.role))}
                      alt={fighter.role ? ROLE_CONTENT[fighter.role]?.name : ""}
                    />
                    <bdi class="name">
                      {fighter.bot && !isFirstOfSeat(fighter) ? t("Stand-in") : recordedName(fighter.name)}
                    </bdi>
                    <img class="weapon" src={weaponIcon(fighter.weapon)} alt={weaponContent(fighter.weapon).name} />
                    {(fighter.bot || fighter.automated) && <span class="tag">{t("Bot")}</span>}
                  </div>
                  <PlayedTime ticks={fighter.ticks} raidTicks={raidTicks} />
                  {isFirstOfSeat(fighter) && fighter.relics && <HeldRelics ids={fighter.relics} rules={rules} />}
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
