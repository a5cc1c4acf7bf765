import { DIFFICULTIES, ROLES, type Role, type Rules, WEAPON_OF } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isInView } from "../api/journey.ts";
import { wearerOf } from "../content/figures.ts";
import { bossFigure, fighterFace, fighterPortrait } from "../content/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { LobbyChat } from "../hud/chat.tsx";
import { t } from "../language/text.ts";
import { NameField } from "../menus/name-field.tsx";
import { Settings } from "../menus/settings.tsx";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { isMuted } from "../preferences/muted.ts";
import { prefer } from "../preferences/preferences.ts";
import { Choice, Switch } from "../widgets/choice.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import { BossCredit } from "../widgets/pack-credit.tsx";
import { Page } from "../widgets/page.tsx";
import { InviteLink } from "./invite-link.tsx";
import { isScheduled, ModeBriefing, ModeChoice, PactChoice } from "./lobby-modes.tsx";
import { PartyNews } from "./party-news.tsx";
import { ReadyButton } from "./ready-button.tsx";

const STATUS_TEXT = { bot: t("Bot"), empty: t("Empty"), away: t("Away"), ready: t("Ready"), notReady: t("Not ready") };

interface LobbyProps {
  session: Session;
  room: RoomView;
  rules: Rules;
}

function Seat({ session, room, seat }: Omit<LobbyProps, "rules"> & { seat: number }): JSX.Element {
  const { occupant, name, role, colour, ready, sessionId, guestId } = room.seats[seat];
  const isPlayer = occupant === "player";
  const status = !isPlayer ? (room.bots ? "bot" : "empty") : !sessionId ? "away" : ready ? "ready" : "notReady";
  return (
    <li class={`seat seat-${seat}`} data-status={status}>
      {seat === room.leaderSeat && (
        <span class="leader" role="img" aria-label={t("Leader")}>
          <Glyph name="crown" />
        </span>
      )}
      {seat === room.seat && <span class="tag you">{t("You")}</span>}
      <img src={fighterPortrait(wearerOf(seat, role, colour), WEAPON_OF[role || ROLES[0]])} alt="" />
      <bdi class="name">{isPlayer ? name : t("Open seat")}</bdi>
      {role && <small class="seat-role">{entryOf(ROLE_CONTENT, role)?.name}</small>}
      <span class="seat-status">{STATUS_TEXT[status]}</span>
      {isPlayer && seat !== room.seat && (
        <button
          key={guestId}
          type="button"
          class="seat-options"
          aria-label={t("Options for {name}", { name })}
          onClick={() => session.ask({ about: "options", guestId, name })}
        >
          {isMuted(guestId) && <span class="tag">{t("Muted")}</span>}
          <Glyph name="more" />
        </button>
      )}
    </li>
  );
}

function RoleChoice({ session, seat, role }: { session: Session; seat: number; role: Role }): JSX.Element {
  const isAny = session.room.value?.seats[seat].anyRole;
  const content = entryOf(ROLE_CONTENT, role);
  return (
    <div class="role-choice">
      <Choice
        label={t("Your role")}
        class="roles"
        options={[...ROLES, "any"] as const}
        value={isAny ? "any" : role}
        show={(option) =>
          option === "any" ? (
            t("Any")
          ) : (
            <>
              <img src={fighterFace(wearerOf(seat, option))} alt="" />
              {ROLE_CONTENT[option].name}
            </>
          )
        }
        onChange={(chosen) => {
          prefer({ role: chosen === "any" ? undefined : chosen });
          session.link.send("role", { role: chosen });
        }}
      />
      <p class="note" aria-live="polite">
        {isAny && `${t("The party needs a {role}.", { role: content?.name ?? "" })} `}
        {content?.blurb}
      </p>
    </div>
  );
}

function BossChoice({ session, room, rules }: LobbyProps): JSX.Element {
  const leads = room.seat === room.leaderSeat;
  return (
    <>
      <Choice
        label={leads ? t("Boss") : t("Boss (the leader chooses)")}
        class="bosses"
        options={Object.keys(rules.bosses)}
        value={room.bossId}
        disabled={!leads}
        show={(id) => (
          <>
            <img src={bossFigure(rules.bosses[id])} alt="" />
            {rules.bosses[id].name}
          </>
        )}
        onChange={(bossId) => session.link.send("choose", { bossId })}
      />
      <p class="blurb">{rules.bosses[room.bossId]?.blurb}</p>
      <BossCredit bossId={room.bossId} />
    </>
  );
}

function RaidChoices(props: LobbyProps): JSX.Element {
  const { session, room } = props;
  const leads = room.seat === room.leaderSeat;
  return (
    <section class="panel stack lobby-raid" aria-label={t("The raid")}>
      <ModeChoice {...props} />
      {room.mode === "raid" && !room.event ? <BossChoice {...props} /> : <ModeBriefing {...props} />}
      {!isScheduled(room) && (
        <Choice
          label={t("Difficulty")}
          options={DIFFICULTIES}
          value={room.difficulty}
          disabled={!leads}
          show={(difficulty) => DIFFICULTY_NAMES[difficulty]}
          onChange={(difficulty) => session.link.send("choose", { difficulty })}
        />
      )}
      <div class="row lobby-extras">
        <PactChoice {...props} />
        <Switch
          label={t("Bots fill empty seats")}
          value={room.bots}
          disabled={!leads}
          onChange={(bots) => session.link.send("choose", { bots })}
        />
      </div>
      {room.kind === "private" && (
        <Switch
          label={t("Publish wins, with names and replay")}
          value={room.publish}
          disabled={!leads}
          onChange={(publish) => session.link.send("choose", { publish })}
        />
      )}
    </section>
  );
}

export function Lobby(props: LobbyProps): JSX.Element {
  const { session, room } = props;
  const { spectators } = room;
  const role = room.seat === undefined ? "" : room.seats[room.seat].role;
  const settingsOpen = useSignal(false);
  usePressGuard(room.stage === "results");
  return (
    <Page
      title={room.kind === "public" ? t("Open raid") : t("Private raid")}
      class="lobby"
      backLabel={t("Leave")}
      tools={
        <>
          {spectators > 0 && (
            <span class="note">
              {t("{count, plural, one {# spectator} other {# spectators}}", { count: spectators })}
            </span>
          )}
          <button
            type="button"
            onClick={() => {
              settingsOpen.value = true;
            }}
          >
            {t("Settings")}
          </button>
        </>
      }
    >
      <div class="lobby-body">
        <RaidChoices {...props} />
        <section class="panel stack lobby-party" aria-label={t("The party")}>
          <ul class="seats">
            {room.seats.map((_, seat) => (
              <Seat key={seat} session={session} room={room} seat={seat} />
            ))}
          </ul>
          <PartyNews session={session} room={room} formerLimit={1} />
          <div class="invite">
            <span>
              {t("Invite code")} <b>{room.raidId}</b>
            </span>
            <InviteLink raidId={room.raidId} />
          </div>
          {room.seat !== undefined && <NameField onRename={(name) => session.link.send("rename", { name })} />}
          {room.seat !== undefined && role && isInView("roles") && (
            <RoleChoice session={session} seat={room.seat} role={role} />
          )}
        </section>
      </div>
      <section class="panel lobby-chat" aria-label={t("Talk")}>
        <LobbyChat session={session} />
      </section>
      <ReadyButton session={session} room={room} label={t("Ready")} />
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
