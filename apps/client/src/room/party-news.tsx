import { type NamedGuest, VOTES_TO_REMOVE } from "@matchblade/protocol";
import type { JSX } from "preact";
import { rich, t } from "../language/text.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { Glyph } from "../widgets/glyph.tsx";

interface NewsProps {
  session: Session;
  room: RoomView;
}

/** Returns the players who have had a seat in this room and have none now, the latest first. */
export function formerPlayers(session: Session): NamedGuest[] {
  const seated = session.room.value?.seats.map(({ guestId }) => guestId) ?? [];
  return (session.party.value.left ?? []).filter(({ guestId }) => !seated.includes(guestId)).reverse();
}

export function OpenVote({ session, room }: NewsProps): JSX.Element | null {
  const { vote } = session.party.value;
  if (vote === undefined) return null;
  const { guestId, name } = vote.against;
  const mayVote = room.seat !== undefined && ![guestId, ...vote.voters].includes(session.guestId);
  return (
    <p class="news-line vote">
      <span>
        {rich("Vote to remove {name}: {votes} of {needed}", {
          name: <bdi>{name}</bdi>,
          votes: vote.voters.length,
          needed: VOTES_TO_REMOVE,
        })}
      </span>
      {mayVote && (
        <button type="button" class="small" onClick={() => session.ask({ about: "vote", guestId, name })}>
          {t("Agree")}
        </button>
      )}
    </p>
  );
}

/**
 * Shows the open vote, and the guests with no seat: those waiting for one, spectators, those kicked, and those who left.
 */
export function PartyNews({ session, room, formerLimit }: NewsProps & { formerLimit: number }): JSX.Element {
  const { waiting, watching, removed } = session.party.value;
  const undoable = room.seat === room.leaderSeat ? removed : [];
  const listed = [...room.seats, ...waiting, ...undoable].map(({ guestId }) => guestId);
  const gone = room.seat === undefined ? [] : formerPlayers(session).filter(({ guestId }) => !listed.includes(guestId));
  const shown = gone.length > formerLimit ? [] : gone;
  const report = (guestId: string, name: string): JSX.Element => (
    <button
      type="button"
      class="small quiet"
      aria-label={t("Report {name}", { name })}
      onClick={() => session.ask({ about: "report", guestId, name })}
    >
      {t("Report")}
    </button>
  );
  return (
    <>
      <OpenVote session={session} room={room} />
      {waiting.map(({ guestId, name }) => (
        <p key={guestId} class="news-line">
          <span>{rich("{name} joins the next raid", { name: <bdi>{name}</bdi> })}</span>
          {guestId !== session.guestId && (
            <button
              type="button"
              class="icon-button small quiet"
              aria-label={t("Options for {name}", { name })}
              onClick={() => session.ask({ about: "options", guestId, name })}
            >
              <Glyph name="more" />
            </button>
          )}
        </p>
      ))}
      {watching && (
        <p class="news-line">
          <span>{t("{count, plural, one {# spectator} other {# spectators}}", { count: watching.length })}</span>
          <button
            type="button"
            class="small quiet"
            aria-label={t("Kick a spectator")}
            onClick={() => session.ask({ about: "spectators", guestId: "", name: "" })}
          >
            {t("Kick")}
          </button>
        </p>
      )}
      {undoable.map(({ guestId, name }) => (
        <p key={guestId} class="news-line">
          <span>{rich("{name} was kicked", { name: <bdi>{name}</bdi> })}</span>
          {report(guestId, name)}
          <button
            type="button"
            class="small quiet"
            aria-label={t("Undo the kick of {name}", { name })}
            onClick={() => session.link.send("unkick", { guestId })}
          >
            {t("Undo")}
          </button>
        </p>
      ))}
      {shown.map(({ guestId, name }) => (
        <p key={guestId} class="news-line">
          <span>{rich("{name} has left", { name: <bdi>{name}</bdi> })}</span>
          {report(guestId, name)}
        </p>
      ))}
      {gone.length > shown.length && (
        <p class="news-line">
          <span>{t("{count, plural, one {# player has} other {# players have}} left", { count: gone.length })}</span>
          <button
            type="button"
            class="small quiet"
            aria-label={t("Report a player who left")}
            onClick={() => session.ask({ about: "former", guestId: "", name: "" })}
          >
            {t("Report")}
          </button>
        </p>
      )}
    </>
  );
}
