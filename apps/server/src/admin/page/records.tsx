import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordsView } from "../views.ts";
import { usePolled } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import { type Controls, Facts, GuestLink, LongList, SmallButton, Stale } from "./controls.tsx";
import { ADDRESS_BAN } from "./questions.tsx";
import { moment, term } from "./wording.ts";

const RECORDS_EVERY_MS = 5000;

interface Props {
  view?: RecordsView;
  controls: Controls;
}

export function Records({ controls }: { controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const { view, problem } = usePolled(() => api.request<RecordsView>("records"), RECORDS_EVERY_MS, [actionsDone]);
  return (
    <div class="pair">
      <div class="column">
        <Bans view={view} controls={controls} />
        <Sanctions view={view} controls={controls} />
        {controls.isAdmin && <Moderators view={view} controls={controls} />}
      </div>
      <section class="panel" aria-label="Recent actions">
        <h2>Recent actions</h2>
        <Stale problem={problem} />
        {view?.actions.length === 0 && <p class="empty">None yet.</p>}
        <ul class="entries">
          {view?.actions.map((entry) => (
            <li key={entry.id}>
              <div>
                {entry.detail}
                <Facts
                  facts={[moment(entry.atMs), entry.by && `by ${entry.by}`, entry.address && `from ${entry.address}`]}
                />
              </div>
              <span class="badge">{entry.action}</span>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function Bans({ view, controls }: Props): JSX.Element {
  return (
    <section class="panel" aria-label="Bans">
      <div class="heading">
        <h2>
          Bans <span>{view?.bans.length}</span>
        </h2>
        <SmallButton onClick={() => controls.ask(ADDRESS_BAN)}>Ban an address</SmallButton>
      </div>
      {view?.bans.length === 0 && <p class="empty">Nobody is banned.</p>}
      <LongList of="bans" entries={view?.bans}>
        {({ id, guestId, name = "", address, reason, untilMs }) => (
          <li key={id}>
            <div>
              {guestId ? <GuestLink guest={{ guestId, name }} controls={controls} /> : <bdi>{name || address}</bdi>}
              <Facts
                facts={[
                  reason,
                  (guestId || name) && address,
                  /^[^/]*:[^/]*$/.test(address ?? "") && "with its /64",
                  term({ untilMs }),
                ]}
              />
            </div>
            <SmallButton onClick={() => controls.act("unban", { id })}>Lift</SmallButton>
          </li>
        )}
      </LongList>
    </section>
  );
}

function Sanctions({ view, controls }: Props): JSX.Element {
  return (
    <section class="panel" aria-label="Mutes and set names">
      <h2>
        Mutes and set names <span>{view?.sanctions.length}</span>
      </h2>
      {view?.sanctions.length === 0 && <p class="empty">None.</p>}
      <LongList of="mutes and set names" entries={view?.sanctions}>
        {({ guestId, name = "", kind, text, untilMs }) => (
          <li key={`${kind} ${guestId}`}>
            <div>
              <GuestLink guest={{ guestId, name }} controls={controls} />
              <Facts facts={kind === "mute" ? [text, `muted ${term({ untilMs })}`] : ["name set by a moderator"]} />
            </div>
            <SmallButton onClick={() => controls.act(kind === "mute" ? "unmute" : "unlock-name", { guestId })}>
              {kind === "mute" ? "Unmute" : "Unlock"}
            </SmallButton>
          </li>
        )}
      </LongList>
    </section>
  );
}

function Moderators({ view, controls }: Props): JSX.Element {
  const [added, setAdded] = useState<{ name?: unknown; token?: string }>();
  const add: Question = {
    title: "Add a moderator?",
    consequence:
      "Their token can do all that this page does, but drain, reload, manage moderators, and download or delete a guest's data. They see players' addresses.",
    verb: "Add",
    action: "add-moderator",
    fields: (
      <label>
        Name, for the audit log
        <input name="name" required maxLength={20} />
      </label>
    ),
    body: (form) => ({ name: form.get("name") }),
    onDone: ({ token, values }) => setAdded({ name: values?.name, token }),
  };
  const remove = (name: string): Question => ({
    title: `Remove ${name}?`,
    consequence: "Their token stops working. What they did stays in force.",
    verb: "Remove",
    action: "remove-moderator",
    body: () => ({ name }),
  });
  return (
    <section class="panel" aria-label="Moderators">
      <div class="heading">
        <h2>
          Moderators <span>{view?.moderators.length}</span>
        </h2>
        <SmallButton onClick={() => controls.ask(add)}>Add a moderator</SmallButton>
      </div>
      {view?.moderators.length === 0 && <p class="empty">Only the admin token opens this page.</p>}
      <ul class="entries">
        {view?.moderators.map(({ name, atMs }) => (
          <li key={name}>
            <div>
              <bdi>{name}</bdi>
              <Facts facts={[`since ${moment(atMs)}`]} />
              {added?.name === name && (
                <p>
                  Copy their token now: <code class="token">{added.token}</code>
                </p>
              )}
            </div>
            <SmallButton label={`Remove ${name}`} onClick={() => controls.ask(remove(name))}>
              Remove
            </SmallButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
