/** The lobby's parts for the gauntlet, pacts and the daily raid. */
import type { ModeSwitches } from "@matchblade/protocol";
import { MODES, type Rules } from "@matchblade/sim";
import type { JSX } from "preact";
import { serverInfo } from "../api/server.ts";
import { bossFigure, bossPortrait } from "../content/icons.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { t } from "../language/text.ts";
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
  return Boolean(serverInfo.value?.modes?.[mode]);
}

export function ModeChoice({ session, room }: Omit<ModeProps, "rules">): JSX.Element | null {
  const options = MODES.filter((mode) => mode === "raid" || mode === room.mode || isOffered(mode));
  if (options.length < 2) return null;
  return (
    <Choice
      label={t("Mode")}
      class="modes"
      options={options}
      value={room.mode}
      disabled={room.seat !== room.leaderSeat}
      show={(mode) => MODE_NAMES[mode]}
      onChange={(mode) => session.link.send("choose", { mode })}
    />
  );
}

/** Takes the place of the choice of boss, in a mode where the leader has none. */
export function ModeBriefing({ room, rules }: Omit<ModeProps, "session">): JSX.Element | null {
  if (room.mode === "gauntlet") {
    return (
      <div class="briefing">
        <div class="briefing-bosses">
          {Object.entries(rules.bosses).map(
            ([id, boss]) => !boss.practice && <img key={id} src={bossPortrait(boss)} alt={boss.name} />,
          )}
        </div>
        <p>{GAUNTLET_BLURB}</p>
      </div>
    );
  }
  const boss = rules.bosses[room.bossId];
  return (
    <div class="briefing">
      <div class="row">
        {boss && <img src={bossFigure(boss)} alt="" />}
        <div>
          <strong>{boss?.name}</strong> · {DIFFICULTY_NAMES[room.difficulty]} <Heat heat={room.heat} />
          <p class="note">{t("Everyone has this board today. Try as often as you like.")}</p>
        </div>
      </div>
      <PactList pacts={allPacts(rules).filter(({ id }) => room.pacts.includes(id))} />
    </div>
  );
}

export function PactChoice({ session, room, rules }: ModeProps): JSX.Element | null {
  const leads = room.seat === room.leaderSeat;
  const canChoose = leads && isOffered("pacts") && Object.keys(rules.pacts).length > 0;
  if (room.mode === "daily" || (!canChoose && room.pacts.length === 0)) return null;
  return (
    <PactsButton
      rules={rules}
      chosen={room.pacts}
      heat={room.heat}
      onChange={leads ? (pacts) => session.link.send("choose", { pacts }) : undefined}
    />
  );
}
