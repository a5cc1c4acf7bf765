import type { JSX } from "preact";
import type { InvitationsView, MembersView } from "../views.ts";
import { usePolled } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import { type Controls, Facts, GuestLink, LongList, SmallButton, Stale } from "./controls.tsx";
import { endMembershipQuestion } from "./questions.tsx";
import { moment, term } from "./wording.ts";

const EVERY_MS = 5000;

const INVITE: Question = {
  title: "Make an invitation?",
  consequence: "Whoever accepts its link becomes a member, until it expires or runs out.",
  verb: "Invite",
  action: "invite",
  fields: (
    <>
      <label>
        Note
        <input name="note" maxLength={200} placeholder="Who it is for. Only moderators see this" />
      </label>
      <label>
        People
        <input name="uses" type="number" required min={1} max={10_000} defaultValue="1" />
      </label>
      <label>
        Length
        <select name="hours">
          <option value="168">A week</option>
          <option value="1">An hour</option>
          <option value="24">A day</option>
          <option value="720">30 days</option>
        </select>
      </label>
    </>
  ),
  body: (form) => ({ note: form.get("note"), uses: Number(form.get("uses")), hours: Number(form.get("hours")) }),
};

export function Invitations({ controls }: { controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const { view, problem } = usePolled(() => api.request<InvitationsView>("invitations"), EVERY_MS, [actionsDone]);
  return (
    <section class="panel" aria-label="Invitations">
      <div class="heading">
        <h2>
          Invitations <span>{view?.invitations.length}</span>
        </h2>
        <SmallButton onClick={() => controls.ask(INVITE)}>Make an invitation</SmallButton>
      </div>
      <Stale problem={problem} />
      {view?.membersOnly === false && <p class="muted">Anyone can play here until server.membersOnly is set.</p>}
      <LongList of="invitations" entries={view?.invitations}>
        {({ id, link, note, madeBy, untilMs, uses, used }) => (
          <li key={id}>
            <div>
              <code class="token">{link}</code>
              <Facts facts={[id, note, `used ${used} of ${uses}`, term({ untilMs }), `by ${madeBy}`]} />
            </div>
            <SmallButton label={`Revoke ${id}`} onClick={() => controls.act("revoke-invite", { id })}>
              Revoke
            </SmallButton>
          </li>
        )}
      </LongList>
    </section>
  );
}

export function Members({ controls }: { controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const { view, problem } = usePolled(() => api.request<MembersView>("members"), EVERY_MS, [actionsDone]);
  return (
    <section class="panel" aria-label="Members">
      <h2>
        Members <span>{view?.count}</span>
      </h2>
      <Stale problem={problem} />
      {view?.count === 0 && <p class="empty">Nobody has accepted an invitation.</p>}
      <LongList of="newest members" entries={view?.members}>
        {({ guestId, name, sinceMs, invitationId }) => {
          const guest = { guestId, name: name ?? guestId };
          return (
            <li key={guestId}>
              <div>
                <GuestLink guest={guest} controls={controls} />
                <Facts facts={[`since ${moment(sinceMs)}`, `invitation ${invitationId}`]} />
              </div>
              <SmallButton onClick={() => controls.ask(endMembershipQuestion(guest))}>End membership</SmallButton>
            </li>
          );
        }}
      </LongList>
    </section>
  );
}
