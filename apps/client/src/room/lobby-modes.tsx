/** The lobby's parts for the gauntlet, pacts, events and the daily raid. */
import type { ModeSwitches, RaidChoices } from "@matchblade/protocol";
import { MODES, type Rules } from "@matchblade/sim";
import type { JSX } from "preact";
import { isInView, nextFightId } from "../api/journey.ts";
import { serverInfo } from "../api/server.ts";
import { bossFigure, bossPortrait } from "../content/icons.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { t, translated } from "../language/text.ts";
import { isOpen, useEvents } from "../menus/events.tsx";
import { GAUNTLET_BLURB, MODE_NAMES } from "../menus/mode-words.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";
import { Choice } from "../widgets/choice.tsx";
import { allPacts, Heat, PactList } from "../widgets/loadout.tsx";
import { PactsButton } from "./pacts.tsx";

interface ModeProps {
  session: Session;
  room: RoomView;
  rules: Rules;
}

function isOffered(mode: keyof ModeSwitches): boolean {
  return Boolean(serverInfo.value?.modes?.[mode]) && isInView(mode);
}

/** Whether the boss, the difficulty and the pacts are the same for everyone. */
export function isScheduled({ mode, event }: RoomView): boolean {
  return mode === "daily" || event !== "";
}

export function ModeChoice({ session, room }: Omit<ModeProps, "rules">): JSX.Element | null {
  const events = new Map(useEvents().flatMap((event) => (isOpen(event) ? [[event.id, translated(event.name)]] : [])));
  if (room.event) events.set(room.event, translated(room.eventName));
  const modes = MODES.filter((mode) => mode === "raid" || (mode === room.mode && !room.event) || isOffered(mode));
  const choices = new Map<string, { name: string; wish: RaidChoices }>();
  for (const mode of modes) choices.set(mode, { name: MODE_NAMES[mode], wish: { mode } });
  for (const [event, name] of events) choices.set(`event ${event}`, { name, wish: { event } });
  const journey = nextFightId() ?? serverInfo.value?.journey?.[0]?.id;
  if (journey && room.kind === "private")
    choices.set("journey", { name: t("Journey"), wish: { journey, gather: true } });
  if (choices.size < 2) return null;
  return (
    <Choice
      label={t("Mode")}
      class="modes"
      options={[...choices.keys()]}
      value={room.event ? `event ${room.event}` : room.mode}
      disabled={room.seat !== room.leaderSeat}
      show={(key) => choices.get(key)?.name}
      onChange={(key) => session.link.send("choose", choices.get(key)?.wish ?? {})}
    />
  );
}

/** Takes the place of the choice of boss, in a mode where the leader has none. */
export function ModeBriefing({ room, rules }: Omit<ModeProps, "session">): JSX.Element | null {
  const terms = (
    <>
      {DIFFICULTY_NAMES[room.difficulty]} <Heat heat={room.heat} />
    </>
  );
  const pacts = <PactList pacts={allPacts(rules).filter(({ id }) => room.pacts.includes(id))} />;
  if (room.mode === "gauntlet") {
    return (
      <div class="briefing">
        <div class="briefing-bosses">
          {Object.entries(rules.bosses).map(
            ([id, boss]) => !boss.practice && <img key={id} src={bossPortrait(boss)} alt={boss.name} />,
          )}
        </div>
        <p>{GAUNTLET_BLURB}</p>
        {room.event && <p>{terms}</p>}
        {room.event && pacts}
      </div>
    );
  }
  const boss = rules.bosses[room.bossId];
  return (
    <div class="briefing">
      <div class="row">
        {boss && <img src={bossFigure(boss)} alt="" />}
        <div>
          <strong>{boss?.name}</strong> · {terms}
          <p class="note">
            {room.event
              ? t("Everyone has this board. Try as often as you like.")
              : t("Everyone has this board today. Try as often as you like.")}
          </p>
        </div>
      </div>
      {pacts}
    </div>
  );
}

export function PactChoice({ session, room, rules }: ModeProps): JSX.Element | null {
  const leads = room.seat === room.leaderSeat;
  const canChoose = leads && isOffered("pacts") && Object.keys(rules.pacts).length > 0;
  if (isScheduled(room) || (!canChoose && room.pacts.length === 0)) return null;
  return (
    <PactsButton
      rules={rules}
      chosen={room.pacts}
      heat={room.heat}
      onChange={leads ? (pacts) => session.link.send("choose", { pacts }) : undefined}
    />
  );
}
