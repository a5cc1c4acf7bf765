import { modeOf, Outcome, type RaidView } from "@matchblade/sim";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { DefeatAdvice } from "../codex/defeat.tsx";
import { OUTCOME_BANNERS } from "../content/banners.ts";
import { entryOf } from "../content/lookup.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { LobbyChat } from "../hud/chat.tsx";
import { t } from "../language/text.ts";
import { DailyShare } from "../menus/daily-share.tsx";
import { FeatsTable } from "../menus/feats.tsx";
import { BoardLine, RaidFacts, ResultsBody } from "../menus/raid-facts.tsx";
import { HOME } from "../platform/routes.ts";
import type { RoomView } from "../play/room-view.ts";
import { DownloadButton } from "../replay/download.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import type { FightProps } from "./fight-props.ts";
import { nextChallenge } from "./next-challenge.ts";
import { OpenVote } from "./party-news.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { ResultsLead } from "./results-lead.tsx";

/** The Ready button's label. It says "Rematch" only if the next raid is the same as the last. */
function readyLabel({ session, raid, room }: FightProps): string {
  if (isRematch(raid.latest, room)) return t("Rematch");
  if (room.mode === "gauntlet") return t("Run the gauntlet");
  return t("Fight {boss}", { boss: session.rules.value?.bosses[room.bossId]?.name ?? "" });
}

function isRematch(view: RaidView, { mode, difficulty, bossId }: RoomView): boolean {
  return mode === modeOf(view) && difficulty === view.difficulty && (mode === "gauntlet" || bossId === view.bossId);
}

/** The one thing to do next. After beating a boss, the leader is offered the next one ahead of a rematch. */
function NextStep(props: FightProps): JSX.Element {
  const { session, raid, room } = props;
  const rules = session.rules.value ?? raid.rules;
  const view = raid.latest;
  const isUndecided = room.seat === room.leaderSeat && !room.seats[room.seat].ready && isRematch(view, room);
  const mayMoveOn = isUndecided && view.outcome === Outcome.Victory && room.mode === "raid" && !room.event;
  const next = mayMoveOn ? nextChallenge(rules, room) : undefined;
  if (!next) return <ReadyButton session={session} room={room} label={readyLabel(props)} />;
  const boss = rules.bosses[next.bossId].name;
  const label =
    next.difficulty === room.difficulty
      ? t("Next: {boss}", { boss })
      : t("Next: {boss} ({difficulty})", { boss, difficulty: DIFFICULTY_NAMES[next.difficulty] });
  return (
    <>
      <ReadyButton session={session} room={room} label={label} choices={next} />
      <button type="button" class="quiet" onClick={() => session.link.send("ready", { ready: true })}>
        {t("Rematch")}
      </button>
    </>
  );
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
  function watch(tick = 0): void {
    session.replay.value = { fightId: raid.id, tick };
  }
  return (
    <Dialog title={title} class={`results ${tone}`}>
      <ResultsBody>
        <ResultsLead result={result} moment={session.moments.best} onWatch={watch} />
        {!won && <DefeatAdvice view={view} rules={raid.rules} next={room} />}
        <RaidFacts summary={result?.summary ?? seen} rules={raid.rules}>
          {!won && ` · ${t("Heart left: {heart} of {whole}.", { heart: view.boss.heart, whole: view.boss.maxHeart })}`}
        </RaidFacts>
        <FeatsTable summary={played} rules={raid.rules} />
        {result && <BoardLine {...result} />}
        {result && <DailyShare {...result} />}
        {(!alone || wasChatting || session.chat.value.length > 0) && <LobbyChat session={session} />}
      </ResultsBody>
      <OpenVote session={session} room={room} />
      <div class="results-actions">
        <NextStep session={session} raid={raid} room={room} />
        <div class="row">
          <button type="button" class="quiet" onClick={onLobby}>
            {t("Lobby")}
          </button>
          <DownloadButton fightId={raid.id} />
          <a class="button quiet" href={HOME}>
            {t("Leave")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
