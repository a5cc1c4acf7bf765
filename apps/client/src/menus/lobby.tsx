import { DIFFICULTIES, type Rules, WEAPONS, type Weapon } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { linkTo } from "../app/routes.ts";
import { bossFigure, fighterPortrait, weaponIcon } from "../art/icons.ts";
import { LobbyChat } from "../hud/chat.tsx";
import { capitalised, counted, DIFFICULTY_NAMES } from "../hud/wording.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { prefer } from "../preferences/preferences.ts";
import { Choice, Switch } from "./choice.tsx";
import { CopyLink } from "./copy-link.tsx";
import { Glyph } from "./glyph.tsx";
import { NameField } from "./name-field.tsx";
import { Page } from "./page.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { SeatTools } from "./seat-tools.tsx";
import { Settings } from "./settings.tsx";

const WEAPON_NOTES: Record<Weapon, string> = { sword: "Quick", axe: "Heavy" };

interface LobbyProps {
  session: Session;
  room: RoomView;
  rules: Rules;
}

function Seat({ session, room, seat }: Omit<LobbyProps, "rules"> & { seat: number }): JSX.Element {
  const { occupant, name, weapon, ready, sessionId } = room.seats[seat];
  const isPlayer = occupant === "player";
  const status = !isPlayer ? (room.bots ? "Bot" : "Empty") : !sessionId ? "Away" : ready ? "Ready" : "Not ready";
  return (
    <li class={`seat seat-${seat}`} data-status={status}>
      {seat === room.leaderSeat && (
        <span class="leader" role="img" aria-label="Leader">
          <Glyph name="crown" />
        </span>
      )}
      {seat === room.seat && <span class="tag you">You</span>}
      <img src={fighterPortrait(seat, weapon)} alt={isPlayer ? `With ${weapon}` : ""} />
      <bdi class="name">{isPlayer ? name : "Open seat"}</bdi>
      <span class="seat-status">{status}</span>
      <SeatTools session={session} room={room} seat={seat} />
    </li>
  );
}

function RaidChoices({ session, room, rules }: LobbyProps): JSX.Element {
  const leads = room.seat === room.leaderSeat;
  return (
    <section class="panel stack lobby-raid" aria-label="The raid">
      <Choice
        label={leads ? "Boss" : "Boss (the leader chooses)"}
        class="bosses"
        options={Object.keys(rules.bosses)}
        value={room.bossId}
        disabled={!leads}
        show={(id) => (
          <>
            <img src={bossFigure(rules.bosses[id].look)} alt="" />
            {rules.bosses[id].name}
          </>
        )}
        onChange={(bossId) => session.link.send("choose", { bossId })}
      />
      <p class="blurb">{rules.bosses[room.bossId]?.blurb}</p>
      <Choice
        label="Difficulty"
        options={DIFFICULTIES}
        value={room.difficulty}
        disabled={!leads}
        show={(difficulty) => DIFFICULTY_NAMES[difficulty]}
        onChange={(difficulty) => session.link.send("choose", { difficulty })}
      />
      <Switch
        label="Bots fill empty seats"
        value={room.bots}
        disabled={!leads}
        onChange={(bots) => session.link.send("choose", { bots })}
      />
    </section>
  );
}

export function Lobby(props: LobbyProps): JSX.Element {
  const { session, room } = props;
  const settingsOpen = useSignal(false);
  function chooseWeapon(weapon: Weapon): void {
    prefer({ weapon });
    session.link.send("weapon", { weapon });
  }
  return (
    <Page
      title={room.kind === "public" ? "Open raid" : "Private raid"}
      class="lobby"
      backLabel="Leave"
      tools={
        <>
          {room.spectators > 0 && <span class="note">{counted(room.spectators, "spectator")}</span>}
          <button
            type="button"
            onClick={() => {
              settingsOpen.value = true;
            }}
          >
            Settings
          </button>
        </>
      }
    >
      <RaidChoices {...props} />
      <section class="panel stack lobby-party" aria-label="The party">
        <ul class="seats">
          {room.seats.map((_, seat) => (
            <Seat key={seat} session={session} room={room} seat={seat} />
          ))}
        </ul>
        {room.seat !== undefined && (
          <div class="pair">
            <NameField onRename={(name) => session.link.send("rename", { name })} />
            <Choice
              label="Your weapon"
              class="weapons"
              options={WEAPONS}
              value={room.seats[room.seat].weapon}
              show={(weapon) => (
                <>
                  <img src={weaponIcon(weapon)} alt="" />
                  {capitalised(weapon)} <small>{WEAPON_NOTES[weapon]}</small>
                </>
              )}
              onChange={chooseWeapon}
            />
          </div>
        )}
        <div class="invite">
          <span>
            Invite code <b>{room.raidId}</b>
          </span>
          <CopyLink label="Invite link" link={linkTo(`#/raid/${room.raidId}`)} />
        </div>
      </section>
      <section class="panel lobby-chat" aria-label="Talk">
        <LobbyChat session={session} />
      </section>
      <ReadyButton session={session} room={room} label="Ready" />
      {settingsOpen.value && (
        <Settings
          onClose={() => {
            settingsOpen.value = false;
          }}
        />
      )}
    </Page>
  );
}
