/** The top of the results, which is about this player: what they did well, their best moment and their place. */

import { requestJson } from "@matchblade/protocol/link";
import {
  clockText,
  type Leaderboard,
  type Participant,
  participantsOf,
  type RoomResult,
} from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { access, fetchFile } from "../api/server.ts";
import { t } from "../language/text.ts";
import { boardAddress } from "../menus/board-filter.ts";
import { FEAT_NAMES, FEATS, featText } from "../menus/feats.tsx";
import { isRanked } from "../menus/raid-facts.tsx";
import type { Moment } from "../play/best-moment.ts";
import { Glyph } from "../widgets/glyph.tsx";
import { useLoaded } from "../widgets/page.tsx";

const MAX_HIGHLIGHTS = 3;
const STORING_TRIES = 10;
const STORING_PAUSE_MS = 1000;

function momentText({ kind, amount }: Moment): string {
  return {
    match: t("Your match of {size}", { size: amount }),
    blast: t("Your bomb took {damage} from the heart", { damage: amount }),
    lastBlast: t("Your bomb broke the heart"),
    stagger: t("Your blow broke the guard"),
    revive: t("You revived a teammate"),
  }[kind];
}

/** The feats in which the player came nearest to the party's best. */
function Highlights({ own, rows }: { own: Participant; rows: Participant[] }): JSX.Element {
  const feats = FEATS.filter((feat) => Math.round(own[feat]) > 0)
    .map((feat) => ({ feat, share: own[feat] / Math.max(...rows.map((row) => row[feat])) }))
    .sort((one, other) => other.share - one.share);
  return (
    <ul class="highlights">
      {feats.slice(0, MAX_HIGHLIGHTS).map(({ feat, share }) => (
        <li key={feat}>
          <b>{featText(own, feat)}</b>
          {FEAT_NAMES[feat]}
          {share === 1 && rows.length > 1 && <small>{t("Best in the party")}</small>}
        </li>
      ))}
    </ul>
  );
}

/** Counts from 1. It is 0 for a raid that is not on its board, which lists only each team's best. */
async function boardPlace({ summary, placing }: RoomResult): Promise<number> {
  if (!isRanked(placing)) return 0;
  // The room tells the result a moment before it is stored.
  for (let tries = 0; tries < STORING_TRIES && (await fetchFile(`api/raids/${summary.id}`)).status === 404; tries++) {
    await new Promise((resolve) => setTimeout(resolve, STORING_PAUSE_MS));
  }
  const { raids } = await requestJson<Leaderboard>(access, `api/leaderboard?${boardAddress(summary).split("?")[1]}`);
  return raids.findIndex(({ id }) => id === summary.id) + 1;
}

function Place({ result, own, rows }: { result: RoomResult; own: Participant; rows: Participant[] }): JSX.Element {
  const onBoard = useLoaded(() => boardPlace(result), [result.summary.id]).value.value;
  const inParty = 1 + rows.filter((row) => row.heartDamage > own.heartDamage).length;
  return (
    <p class="place" role="status">
      {onBoard ? (
        <b>{t("#{place} on the leaderboard", { place: onBoard })}</b>
      ) : (
        rows.length > 1 &&
        own.heartDamage > 0 &&
        t("#{place} of {fighters} in heart damage", { place: inParty, fighters: rows.length })
      )}
    </p>
  );
}

interface LeadProps {
  result: RoomResult | undefined;
  moment: Moment | undefined;
  onWatch(tick?: number): void;
}

export function ResultsLead({ result, moment, onWatch }: LeadProps): JSX.Element {
  const all = result ? participantsOf(result.summary) : [];
  const own = all.at(result?.row ?? all.length);
  const rows = all.filter((row) => row === own || (row.seat !== own?.seat && row === all[row.seat]));
  return (
    <section class="results-lead" aria-label={t("Your raid")}>
      {own && <Highlights own={own} rows={rows} />}
      <div class="stack">
        <button type="button" onClick={() => onWatch(moment?.tick)}>
          <Glyph name="play" />
          {moment ? `${momentText(moment)} · ${clockText(moment.tick)}` : t("Watch replay")}
        </button>
        {result && own && <Place result={result} own={own} rows={rows} />}
      </div>
    </section>
  );
}
