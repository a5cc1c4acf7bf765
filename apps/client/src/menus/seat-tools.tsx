import type { JSX } from "preact";
import type { RoomView } from "../play/room-view.ts";
import { muted, type Session } from "../play/session.ts";
import { ReportButton } from "./report.tsx";

function toggleMute(guestId: string): void {
  const next = new Set(muted.peek());
  if (!next.delete(guestId)) next.add(guestId);
  muted.value = next;
}

/** What this player may do about another: mute or report them, and as the leader remove them. */
export function SeatTools({
  session,
  room,
  seat,
}: {
  session: Session;
  room: RoomView;
  seat: number;
}): JSX.Element | null {
  const { occupant, name, guestId } = room.seats[seat];
  if (occupant !== "player" || seat === room.seat) return null;
  const isMuted = muted.value.has(guestId);
  return (
    <div class="seat-tools">
      <button
        type="button"
        class="small quiet"
        aria-label={isMuted ? `Unmute ${name}` : `Mute ${name}`}
        onClick={() => toggleMute(guestId)}
      >
        {isMuted ? "Unmute" : "Mute"}
      </button>
      {room.seat === room.leaderSeat && (
        <button
          type="button"
          class="small quiet"
          aria-label={`Kick ${name}`}
          onClick={() => session.link.send("kick", { seat })}
        >
          Kick
        </button>
      )}
      {room.seat !== undefined && <ReportButton session={session} guestId={guestId} name={name} />}
    </div>
  );
}
