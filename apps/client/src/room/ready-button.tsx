import type { RaidChoices } from "@matchblade/protocol";
import type { JSX } from "preact";
import { dropText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { useFirstFocus } from "../widgets/page.tsx";

export function ReadyButton({
  session,
  room,
  label,
  choices,
}: {
  session: Session;
  room: RoomView;
  label: string;
  /** What the leader chooses with the same press. */
  choices?: RaidChoices;
}): JSX.Element {
  const button = useFirstFocus<HTMLButtonElement>();
  const ready = room.seat !== undefined && room.seats[room.seat].ready;
  const players = room.seats.filter((seat) => seat.occupant === "player" && seat.sessionId);
  const count = t("{ready} of {players} ready", {
    ready: players.filter((seat) => seat.ready).length,
    players: players.length,
  });
  const dropped = session.dropped.value;
  const timer = room.secondsLeft > 0 ? t("Starts in {seconds}", { seconds: room.secondsLeft }) : "";
  const publicity = room.kind === "private" && room.publish && t("A win is published, with names");
  const status = [room.seat === undefined ? t("You are watching") : publicity, players.length > 1 && count, timer];
  function press(): void {
    if (choices) session.link.send("choose", choices);
    session.link.send("ready", { ready: !ready, revision: room.revision });
  }
  return (
    <div class="ready">
      {room.seat !== undefined && (
        <button
          ref={button}
          type="button"
          class={ready ? "large" : "large primary"}
          aria-disabled={dropped !== undefined}
          // Ignore the second click of a double click, which would undo the first.
          onClick={({ detail }) => detail < 2 && press()}
        >
          {ready ? t("Not ready") : label}
        </button>
      )}
      {session.seatLink && (
        <a class="button large primary" href={session.seatLink}>
          {t("Take a seat")}
        </a>
      )}
      <p role="status">{dropped ? dropText(dropped) : status.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
