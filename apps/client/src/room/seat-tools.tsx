import type { NamedGuest } from "@matchblade/protocol";
import type { JSX } from "preact";
import { t } from "../language/text.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Question, Session } from "../play/session.ts";
import { isMuted, setMuted } from "../preferences/muted.ts";

interface ToolsProps {
  session: Session;
  room: RoomView;
}

export function SeatTools({ seat, ...props }: ToolsProps & { seat: number }): JSX.Element | null {
  const { occupant, name, guestId } = props.room.seats[seat];
  return occupant === "player" && seat !== props.room.seat ? <GuestTools {...props} {...{ guestId, name }} /> : null;
}

/** What this player may do about another: mute or report them, kick them as the leader, or call a vote on the leader. */
export function GuestTools({ session, room, guestId, name }: ToolsProps & NamedGuest): JSX.Element {
  const muted = isMuted(guestId);
  const plays = room.seat !== undefined;
  const isLeader = guestId === room.seats[room.leaderSeat]?.guestId;
  const mayCallVote = plays && room.kind === "public" && isLeader && !session.party.value.vote;
  const ask = (about: Question["about"]) => () => session.ask({ about, guestId, name });
  return (
    // A press that began on one guest's button must not end on the next guest's.
    <div class="seat-tools" key={guestId}>
      <button
        type="button"
        class="small quiet"
        aria-label={muted ? t("Unmute {name}", { name }) : t("Mute {name}", { name })}
        onClick={() => setMuted(guestId, !muted)}
      >
        {muted ? t("Unmute") : t("Mute")}
      </button>
      {room.seat === room.leaderSeat && (
        <button type="button" class="small quiet" aria-label={t("Kick {name}", { name })} onClick={ask("kick")}>
          {t("Kick")}
        </button>
      )}
      {mayCallVote && (
        <button type="button" class="small quiet" aria-label={t("Vote out {name}", { name })} onClick={ask("vote")}>
          {t("Vote out")}
        </button>
      )}
      {!session.spectate && (
        <button type="button" class="small quiet" aria-label={t("Report {name}", { name })} onClick={ask("report")}>
          {t("Report")}
        </button>
      )}
    </div>
  );
}
