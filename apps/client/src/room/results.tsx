import { modeOf, Outcome } from "@matchblade/sim";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { DefeatAdvice } from "../codex/defeat.tsx";
import { OUTCOME_BANNERS } from "../content/banners.ts";
import { entryOf } from "../content/lookup.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { LobbyChat } from "../hud/chat.tsx";
import { DailyShare } from "../menus/daily-share.tsx";
import { FeatsTable } from "../menus/feats.tsx";
import { BoardLine, RaidFacts, ResultsBody } from "../menus/raid-facts.tsx";
import { HOME } from "../platform/routes.ts";
import { DownloadButton } from "../replay/download.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import type { FightProps } from "./fight-props.ts";
import { OpenVote } from "./party-news.tsx";
import { ReadyButton } from "./ready-button.tsx";

/** The Ready button's label. It says "Rematch" only if the next raid is the same as the last. */
function readyLabel({ session, raid, room }: FightProps): string {
  const view = raid.latest;
  const isAlike = room.mode === modeOf(view) && room.difficulty === view.difficulty;
  if (room.mode === "gauntlet") return isAlike ? "Rematch" : "Run the gauntlet";
  return isAlike && room.bossId === view.bossId ? "Rematch" : `Fight ${session.rules.value?.bosses[room.bossId]?.name}`;
}

export function Results({ session, raid, room, onLobby }: FightProps & { onLobby(): void }): JSX.Element {
  usePressGuard();
  const wasChatting = useRef(session.chatOpen.peek()).current;
  const view = raid.latest;
  const result = session.result.value?.summary.id === raid.id ? session.result.value : undefined;
  // The state has the names as they are now, after any renaming by a moderator.
  const fighters = room.results.map((row, seat) => ({ bot: !row.guestId, ...result?.summary.fighters[seat], ...row }));
  const played = { fighters, others: result?.summary.others, ticks: view.tick };
  const won = view.outcome === Outcome.Victory;
  const { title, tone } = entryOf(OUTCOME_BANNERS, view.outcome) ?? OUTCOME_BANNERS[Outcome.Wiped];
  const seen = {
    bossName: raid.rules.bosses[view.bossId].name,
    difficulty: view.difficulty,
    ticks: view.tick,
    fights: [],
  };
  const alone = room.seats.filter((seat) => seat.occupant === "player").length < 2;
  return (
    <Dialog title={title} class={`results ${tone}`}>
      <ResultsBody>
        <RaidFacts summary={result?.summary ?? seen} rules={raid.rules}>
          {!won && ` · Heart left: ${view.boss.heart} of ${view.boss.maxHeart}.`}
        </RaidFacts>
        {!won && <DefeatAdvice view={view} rules={raid.rules} />}
        <FeatsTable summary={played} rules={raid.rules} />
        {result && <BoardLine {...result} />}
        {result && <DailyShare {...result} />}
        {(!alone || wasChatting || session.chat.value.length > 0) && <LobbyChat session={session} />}
      </ResultsBody>
      <OpenVote session={session} room={room} />
      <div class="results-actions">
        <ReadyButton session={session} room={room} label={readyLabel({ session, raid, room })} />
        <div class="row">
          <button type="button" onClick={onLobby}>
            Lobby
          </button>
          <a class="button" href={`#/replay/${raid.id}`} target="_blank" rel="noopener">
            Watch replay
          </a>
          <DownloadButton fightId={raid.id} />
          <a class="button" href={HOME}>
            Leave
          </a>
        </div>
      </div>
    </Dialog>
  );
}
