import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Codex } from "../codex/codex.tsx";
import { wearerOf } from "../content/figures.ts";
import { fighterFace } from "../content/icons.ts";
import { t, translatedData } from "../language/text.ts";
import { Settings } from "../menus/settings.tsx";
import { HOME } from "../platform/routes.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { PactList, pactsIn, RelicList } from "../widgets/loadout.tsx";
import { InviteLink } from "./invite-link.tsx";
import { PartyNews } from "./party-news.tsx";
import { SeatTools } from "./seat-tools.tsx";

export function RaidMenu({
  session,
  room,
  onClose,
}: {
  session: Session;
  room: RoomView;
  onClose(): void;
}): JSX.Element {
  const opened = useSignal<"settings" | "codex" | undefined>(undefined);
  const view = session.raid.value?.latest;
  const rules = session.raid.value?.rules ?? translatedData(session.link.rules);
  if (opened.value === "settings") return <Settings onClose={onClose} />;
  if (opened.value === "codex") return <Codex rules={rules} bossId={view?.bossId} onClose={onClose} />;
  const others = room.seats.flatMap(({ occupant }, seat) =>
    occupant === "player" && seat !== room.seat ? [seat] : [],
  );
  return (
    <Dialog title={t("Menu")} class="raid-menu" onClose={onClose}>
      <p class="note">{t("The fight goes on while this is open.")}</p>
      <button type="button" class="primary" onClick={onClose}>
        {t("Back to the fight")}
      </button>
      <PartyNews session={session} room={room} formerLimit={3} />
      <div class="pair">
        <button
          type="button"
          onClick={() => {
            opened.value = "settings";
          }}
        >
          {t("Settings")}
        </button>
        <button
          type="button"
          onClick={() => {
            opened.value = "codex";
          }}
        >
          {t("Codex")}
        </button>
      </div>
      <a class="button" href={HOME}>
        {t("Leave raid")}
      </a>
      {document.fullscreenEnabled && (
        <button
          type="button"
          onClick={() => {
            const change = document.fullscreenElement
              ? document.exitFullscreen()
              : document.documentElement.requestFullscreen();
            change.then(onClose, onClose);
          }}
        >
          {document.fullscreenElement ? t("Leave full screen") : t("Full screen")}
        </button>
      )}
      <InviteLink raidId={room.raidId} />
      {others.map((seat) => (
        <div key={seat} class={`row teammate seat-${seat}`}>
          <img class="face" src={fighterFace(wearerOf(seat, room.seats[seat].role))} alt="" />
          <bdi class="name">{room.seats[seat].name}</bdi>
          <SeatTools session={session} room={room} seat={seat} />
        </div>
      ))}
      {view && <RelicList rules={rules} fighter={view.fighters[room.seat ?? -1]} />}
      {view && <PactList pacts={pactsIn(view, rules)} />}
    </Dialog>
  );
}
