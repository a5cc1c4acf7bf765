import type { GuestRecord, Profile } from "@matchblade/protocol/records";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { JSX } from "preact";
import { fetchAsGuest, secrets } from "../app/server.ts";
import { fighterPortrait } from "../art/icons.ts";
import { wearerOf } from "../content/figures.ts";
import { clockText, DIFFICULTY_NAMES } from "../content/words.ts";
import { preferences } from "../preferences/preferences.ts";
import { FEAT_NAMES, FEATS, featText } from "./feats.tsx";
import { Page, useLoaded } from "./page.tsx";
import { dateText, ENDING_NAMES, LoadFailure, RaidCells, RaidHeadings } from "./raid-list.tsx";
import { Recovery } from "./recovery.tsx";
import { YourData } from "./your-data.tsx";

function Totals({ profile }: { profile: Profile }): JSX.Element {
  const totals = [
    ["Raids", profile.raids],
    ["Victories", profile.victories],
    ["Minutes fought", Math.round(profile.ticksPlayed / TICKS_PER_SECOND / 60)],
    ...FEATS.map((feat) => [FEAT_NAMES[feat], featText(profile, feat)]),
  ];
  return (
    <dl class="totals">
      {totals.map(([name, total]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{total}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ProfilePage(): JSX.Element {
  const known = secrets().token !== undefined;
  const loaded = useLoaded(async () => (known ? fetchAsGuest<GuestRecord>("api/me") : undefined), []);
  const { value: record, error } = loaded.value;
  const { name, weapon, role } = preferences.value;

  async function loadOlder({ history }: GuestRecord): Promise<void> {
    try {
      const older = await fetchAsGuest<GuestRecord>(`api/me?before=${history.at(-1)?.endedAtMs}`);
      loaded.value = { value: { ...older, history: [...history, ...older.history] } };
    } catch (thrown) {
      loaded.value = { value: record, error: thrown as Error };
    }
  }

  return (
    <Page title="Profile" class="records">
      <section class="panel profile" aria-label="Totals">
        <img src={fighterPortrait(wearerOf(0, role), weapon)} alt="" />
        <div class="stack">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="note">
            {record?.profile.firstSeenMs ? `Fighting here since ${dateText(record.profile.firstSeenMs)}. ` : ""}
            This browser is your account: there is nothing to sign up for.
          </p>
          {record && <Totals profile={record.profile} />}
        </div>
      </section>
      <Recovery />
      <section class="panel stack" aria-label="History">
        {(!known || record?.history.length === 0) && <p class="empty">Raids that you finish will be listed here.</p>}
        {record && record.history.length > 0 && (
          <table class="raid-list">
            <RaidHeadings first={["Result", "Boss", "Time"]} />
            <tbody>
              {record.history.map((raid) => (
                <tr key={raid.id}>
                  <td class={`ending-${raid.ending}`}>{ENDING_NAMES[raid.ending]}</td>
                  <td>
                    {raid.bossName} <small class="note">{DIFFICULTY_NAMES[raid.difficulty]}</small>
                  </td>
                  <td>{clockText(raid.ticks)}</td>
                  <RaidCells raid={raid} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {error && <LoadFailure error={error} />}
        {record?.more && (
          <button type="button" onClick={() => loadOlder(record)}>
            Older raids
          </button>
        )}
      </section>
      <YourData
        isKnown={known}
        onDeleted={() => {
          loaded.value = {};
        }}
      />
    </Page>
  );
}
