import type { RoomContext } from "./context.ts";
import type { Member } from "./party.ts";

/** No join waits for this. If the database does not answer, the fighter keeps the colours that it has. */
export function loadColour(room: RoomContext, member: Member): void {
  if (member.ticket.loadTest) return;
  room.services.colourOf(member.guestId).then(
    (colour) => {
      if (member.colour === (colour ?? "")) return;
      member.colour = colour ?? "";
      room.changed();
    },
    () => {},
  );
}
