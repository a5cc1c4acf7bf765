import type { JSX } from "preact";
import { isInView } from "../api/journey.ts";
import { wearerOf } from "../content/figures.ts";
import { fighterFace } from "../content/icons.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { LobbyChat } from "../hud/chat.tsx";
import { FightPicker } from "../journey/fight-picker.tsx";
import { t } from "../language/text.ts";
import { NameField } from "../menus/name-field.tsx";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { Page } from "../widgets/page.tsx";
import { InviteLink } from "./invite-link.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { SeatTools } from "./seat-tools.tsx";

/** A journey party between fights. The leader picks the fight, and it begins for everyone. */
export function JourneyParty({ session, room }: { session: Session; room: RoomView }): JSX.Element {
  usePressGuard();
  const leads = room.seat === room.leaderSeat;
  const choose = (journey: string) => () => session.link.send("choose", { journey });
  const friends = room.seats.flatMap(({ occupant }, seat) => (occupant === "player" && seat !== room.seat ? seat : []));
  return (
    <Page
      title={t("Journey")}
      class="journey"
      backLabel={t("Leave")}
      tools={
        leads &&
        isInView("raids") && (
          <button type="button" class="quiet" onClick={choose("")}>
            {t("Raids")}
          </button>
        )
      }
    >
      <FightPicker
        start={room.journey}
        actions={(fightId) =>
          fightId === room.journey ? (
            <ReadyButton session={session} room={room} label={t("Play")} />
          ) : (
            <button type="button" class="large primary" disabled={!leads} onClick={choose(fightId)}>
              {leads ? t("Play") : t("The leader chooses")}
            </button>
          )
        }
      >
        <section class="panel journey-party" aria-label={t("Party")}>
          <div class="field">
            <span>{t("Invite a friend")}</span>
            <InviteLink raidId={room.raidId} />
          </div>
          {friends.map((seat) => (
            <div key={seat} class={`row teammate seat-${seat}`}>
              <img class="face" src={fighterFace(wearerOf(seat, room.seats[seat].role))} alt="" />
              <bdi class="name">{room.seats[seat].name}</bdi>
              <SeatTools session={session} room={room} seat={seat} />
            </div>
          ))}
          {room.seat !== undefined && <NameField onRename={(name) => session.link.send("rename", { name })} />}
        </section>
        {friends.length > 0 && <LobbyChat session={session} />}
      </FightPicker>
    </Page>
  );
}
