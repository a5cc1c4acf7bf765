import { type NamedGuest, VOTES_TO_REMOVE } from "@matchblade/protocol";
import type { JSX } from "preact";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";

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
        Vote to remove <bdi>{name}</bdi>: {vote.voters.length} of {VOTES_TO_REMOVE}
      </span>
      {mayVote && (
        <button type="button" class="small" onClick={() => session.ask({ about: "vote", guestId, name })}>
          Agree
        </button>
      )}
    </p>
  );
}

/**
 * Shows the open vote, and the guests with no seat: those waiting for one, those kicked, and those who left.
 */
export function PartyNews({ session, room, formerLimit }: NewsProps & { formerLimit: number }): JSX.Element {
  const { waiting, removed } = session.party.value;
  const undoable = room.seat === room.leaderSeat ? removed : [];
  const listed = [...room.seats, ...waiting, ...undoable].map(({ guestId }) => guestId);
  const gone = room.seat === undefined ? [] : formerPlayers(session).filter(({ guestId }) => !listed.includes(guestId));
  const shown = gone.length > formerLimit ? [] : gone;
  const report = (guestId: string, name: string): JSX.Element => (
    <button
      type="button"
      class="small quiet"
      aria-label={`Report ${name}`}
      onClick={() => session.ask({ about: "report", guestId, name })}
    >
      Report
    </button>
  );
  return (
    <>
      <OpenVote session={session} room={room} />
      {waiting.map(({ guestId, name }) => (
        <p key={guestId} class="news-line">
          <span>
            <bdi>{name}</bdi> joins the next raid
          </span>
        </p>
      ))}
      {undoable.map(({ guestId, name }) => (
        <p key={guestId} class="news-line">
          <span>
            <bdi>{name}</bdi> was kicked
          </span>
          {report(guestId, name)}
          <button
            type="button"
            class="small quiet"
            aria-label={`Undo the kick of ${name}`}
            onClick={() => session.link.send("unkick", { guestId })}
          >
            Undo
          </button>
        </p>
      ))}
      {shown.map(({ guestId, name }) => (
        <p key={guestId} class="news-line">
          <span>
            <bdi>{name}</bdi> has left
          </span>
          {report(guestId, name)}
        </p>
      ))}
      {gone.length > shown.length && (
        <p class="news-line">
          <span>{gone.length} players have left</span>
          <button
            type="button"
            class="small quiet"
            aria-label="Report a player who left"
            onClick={() => session.ask({ about: "former", guestId: "", name: "" })}
          >
            Report
          </button>
        </p>
      )}
    </>
  );
}
