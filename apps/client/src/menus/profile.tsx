import { RaidError } from "@matchblade/protocol";
import {
  type Awards,
  clockText,
  type GuestRecord,
  type Profile,
  participantsOf,
  playedEnough,
  seatTicksOf,
  timeOf,
} from "@matchblade/protocol/records";
import { ROLES, TICKS_PER_SECOND, WEAPON_OF } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { fetchAsGuest, refreshServerInfo, secrets } from "../api/server.ts";
import { wearerOf } from "../content/figures.ts";
import { fighterPortrait } from "../content/icons.ts";
import { errorText } from "../content/sentences.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { dateText, numberText, t } from "../language/text.ts";
import { preferences } from "../preferences/preferences.ts";
import { Heat } from "../widgets/loadout.tsx";
import { Page, useLoaded } from "../widgets/page.tsx";
import { Badges, ColourChoice, RoleBestsTable, useAwards } from "./awards.tsx";
import { FEAT_NAMES, FEATS, featText, PlayedTime } from "./feats.tsx";
import { ENDING_NAMES, LoadFailure, Loading, RaidList, raidTitle } from "./raid-list.tsx";
import { Recovery } from "./recovery.tsx";
import { YourData } from "./your-data.tsx";

function Totals({ profile, awards }: { profile: Profile; awards: Awards | undefined }): JSX.Element {
  const totals = [
    [t("Raids"), profile.raids],
    [t("Victories"), profile.victories],
    [t("Minutes fought"), Math.round(profile.ticksPlayed / TICKS_PER_SECOND / 60)],
    ...FEATS.map((feat) => [FEAT_NAMES[feat], featText(profile, feat)]),
    ...(awards?.streak.longest
      ? [
          [
            t("Daily streak"),
            t("{days} (best {longest})", { days: awards.streak.days, longest: awards.streak.longest }),
          ],
        ]
      : []),
  ];
  return (
    <dl class="totals">
      {totals.map(([name, total]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof total === "number" ? numberText(total) : total}</dd>
        </div>
      ))}
    </dl>
  );
}

/** "Victory" only for a win that counts for this guest. */
function Outcome({ raid }: { raid: GuestRecord["history"][number] }): JSX.Element {
  if (raid.struck) return <p class="note">{t("Struck off")}</p>;
  const isLate = raid.ending === "victory" && !playedEnough(participantsOf(raid)[raid.row ?? raid.seat], raid);
  return isLate ? (
    <p class="note">{t("Won by others")}</p>
  ) : (
    <p class={`ending-${raid.ending}`}>{ENDING_NAMES[raid.ending]}</p>
  );
}

function History({ history }: Pick<GuestRecord, "history">): JSX.Element {
  return (
    <RaidList
      heading={t("Result")}
      raids={history}
      first={(raid) => (
        <>
          <Outcome raid={raid} />
          {clockText(timeOf(raid))}
        </>
      )}
      about={(raid) => (
        <>
          {raidTitle(raid)} <small class="note">{DIFFICULTY_NAMES[raid.difficulty]}</small> <Heat heat={raid.heat} />{" "}
          <PlayedTime isOwn ticks={participantsOf(raid)[raid.row ?? raid.seat].ticks} raidTicks={seatTicksOf(raid)} />
        </>
      )}
    />
  );
}

export function ProfilePage(): JSX.Element {
  const hasToken = secrets().token !== undefined;
  const loaded = useLoaded(async () => (hasToken ? fetchAsGuest<GuestRecord>("api/me") : undefined), []);
  const { earned, wear, failure } = useAwards();
  useLoaded(refreshServerInfo, []);
  const { value: record, error } = loaded.value;
  const awards = earned.value.value;
  // The profile was deleted on another device, or the host has begun again with an empty data folder.
  const isForgotten = error instanceof RaidError && error.textCode === "unknownGuest";
  const isSignedOut = error instanceof RaidError && error.reason === "signedOut";
  const isDeleted = useSignal(false);
  const known = hasToken && !isForgotten && !isSignedOut && !isDeleted.value;
  const { name, role } = preferences.value;

  async function loadOlder({ history }: GuestRecord): Promise<void> {
    try {
      const older = await fetchAsGuest<GuestRecord>(`api/me?before=${history.at(-1)?.endedAtMs}`);
      loaded.value = { value: { ...older, history: [...history, ...older.history] } };
    } catch (thrown) {
      loaded.value = { value: record, error: thrown as Error };
    }
  }

  return (
    <Page title={t("Profile")} class="records">
      <section class="panel profile" aria-label={t("Totals")}>
        <img src={fighterPortrait(wearerOf(0, role, awards?.colour), WEAPON_OF[role ?? ROLES[0]])} alt="" />
        <div class="stack">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="note">
            {record?.profile.firstSeenMs
              ? `${t("Fighting here since {date}.", { date: dateText(record.profile.firstSeenMs) })} `
              : ""}
            {t("This browser is your account: there is nothing to sign up for.")}
          </p>
          {isForgotten && (
            <p>{t("This server does not know this browser's profile. Your next raid starts a new one.")}</p>
          )}
          {isSignedOut && (
            <p>
              {errorText(error)} {t("Enter the new code, or your next raid starts a new profile.")}
            </p>
          )}
          {record && <Totals profile={record.profile} awards={awards} />}
        </div>
      </section>
      <Recovery isKnown={known} />
      {known && earned.value.error && !error && (
        <section class="panel" aria-label={t("Badges")}>
          <LoadFailure error={earned.value.error} />
        </section>
      )}
      {(awards || !known) && (
        <>
          <section class="panel stack" aria-label={t("Badges")}>
            <h2>{t("Badges")}</h2>
            <Badges badges={awards?.badges ?? []} />
          </section>
          <section class="panel stack" aria-label={t("Colours")}>
            <h2>{t("Colours")}</h2>
            <ColourChoice awards={awards} onChoose={wear} />
            {failure}
          </section>
        </>
      )}
      {awards && awards.progress.rolesWon > 0 && (
        <section class="panel stack" aria-label={t("Bests")}>
          <h2>{t("Bests in one victory")}</h2>
          <RoleBestsTable roles={awards.roles} colour={awards.colour} />
        </section>
      )}
      <section class="panel stack" aria-label={t("History")}>
        <h2>{t("History")}</h2>
        {known && !record && !error && <Loading />}
        {(!known || record?.history.length === 0) && (
          <p class="empty">{t("Raids that you play will be listed here.")}</p>
        )}
        {record && record.history.length > 0 && <History history={record.history} />}
        {known && error && <LoadFailure error={error} />}
        {record?.more && (
          <button type="button" onClick={() => loadOlder(record)}>
            {t("Older raids")}
          </button>
        )}
      </section>
      <YourData
        isKnown={known}
        onDeleted={() => {
          isDeleted.value = true;
          loaded.value = {};
          earned.value = {};
        }}
      />
    </Page>
  );
}
