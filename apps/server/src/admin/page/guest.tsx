import { clockText } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GuestView } from "../views.ts";
import { usePolled } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import { type Controls, Facts, SmallButton } from "./controls.tsx";
import { banQuestion, endMembershipQuestion, muteQuestion, renameQuestion, strikeQuestion } from "./questions.tsx";
import { moment, term } from "./wording.ts";

const GUEST_EVERY_MS = 5000;

interface Props {
  guestId: string;
  controls: Controls;
  onClose(): void;
}

/** Shows one guest's details, and the buttons that act on them. */
export function Guest({ guestId, controls, onClose }: Props): JSX.Element {
  const { api, actionsDone } = controls;
  const path = `guest?guestId=${encodeURIComponent(guestId)}`;
  const { view, problem } = usePolled(() => api.request<GuestView>(path), GUEST_EVERY_MS, [actionsDone]);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }, []);
  return (
    <section ref={panel} class="panel guest" aria-label="Guest" tabIndex={-1}>
      <div class="heading">
        <h2>
          <bdi>{view?.name ?? "Guest"}</bdi> <span>{guestId}</span>
        </h2>
        <SmallButton onClick={onClose}>Hide</SmallButton>
      </div>
      {problem && <p class="muted">{problem}</p>}
      {view && <Details view={view} controls={controls} onErased={onClose} />}
    </section>
  );
}

function Details({ view, controls, onErased }: { view: GuestView; controls: Controls; onErased(): void }): JSX.Element {
  const { guestId, name, profile, bans, sanctions, records, events } = view;
  const { act, ask, isAdmin } = controls;
  const subject = { guestId, name, address: events.find(({ address }) => address)?.address };
  const mute = sanctions.find(({ kind }) => kind === "mute");
  const isMember = view.membership?.endedAtMs === null;
  const isNameFixed = sanctions.some(({ kind }) => kind === "name");
  const erase: Question = {
    title: `Delete the data of ${name}?`,
    consequence:
      "Their profile, history and events go for good, and their name leaves others' results and replays. Bans, mutes and reports about them stay.",
    verb: "Delete",
    action: "erase",
    body: () => ({ guestId }),
    onDone: onErased,
  };
  return (
    <>
      <Facts
        facts={[
          profile.firstSeenMs !== null && `First seen ${moment(profile.firstSeenMs)}`,
          `raids: ${profile.raids}`,
          `victories: ${profile.victories}`,
          view.membership && (isMember ? "member" : "former member"),
          isNameFixed && "name set by a moderator",
          mute && `muted ${term(mute)}`,
          ...bans.map((ban) => `banned ${term(ban)}`),
        ]}
      />
      <div class="buttons start">
        <SmallButton onClick={() => ask(renameQuestion(subject))}>Rename</SmallButton>
        {isNameFixed && <SmallButton onClick={() => act("unlock-name", { guestId })}>Unlock name</SmallButton>}
        {mute ? (
          <SmallButton onClick={() => act("unmute", { guestId })}>Unmute</SmallButton>
        ) : (
          <SmallButton onClick={() => ask(muteQuestion(subject))}>Mute</SmallButton>
        )}
        {bans.length > 0 ? (
          <SmallButton onClick={() => act("unban", { id: bans[0].id })}>Lift ban</SmallButton>
        ) : (
          <SmallButton onClick={() => ask(banQuestion(subject))}>Ban</SmallButton>
        )}
        {isMember && <SmallButton onClick={() => ask(endMembershipQuestion(subject))}>End membership</SmallButton>}
        {isAdmin && (
          <>
            <SmallButton
              onClick={() =>
                controls.download(
                  `guest-data?guestId=${encodeURIComponent(guestId)}`,
                  `matchblade-guest-${guestId}.json`,
                )
              }
            >
              Download data
            </SmallButton>
            <SmallButton onClick={() => ask(erase)}>Delete data</SmallButton>
          </>
        )}
      </div>
      <div class="pair">
        <div>
          <h3>Recent events</h3>
          {events.length === 0 && <p class="empty">None in the last week.</p>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <ul class="entries scrolling" tabIndex={0}>
            {events.map((event) => (
              <li key={`${event.atMs} ${event.kind}`}>
                <div>
                  {event.text}
                  <Facts
                    facts={[
                      moment(event.atMs, "medium"),
                      event.raidId && `raid ${event.raidId}`,
                      event.address,
                      event.name !== name && event.name && `as ${event.name}`,
                    ]}
                  />
                </div>
              </li>
            ))}
          </ul>
        </div>
        <div>
          <h3>Records</h3>
          {records.length === 0 && <p class="empty">On no leaderboard.</p>}
          <ul class="entries scrolling">
            {records.map(({ board, resultId, ticks }) => (
              <li key={resultId}>
                <div>
                  {clockText(ticks)}
                  <Facts facts={[board]} />
                </div>
                <SmallButton onClick={() => ask(strikeQuestion(resultId, clockText(ticks)))}>Strike</SmallButton>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </>
  );
}
