import { Outcome, starsOf } from "@matchblade/sim";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { journeyProgress } from "../api/journey.ts";
import { serverInfo } from "../api/server.ts";
import { explainDefeat } from "../codex/defeat.tsx";
import { OUTCOME_BANNERS } from "../content/banners.ts";
import { entryOf } from "../content/lookup.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { News } from "../journey/news.tsx";
import { StarGoals } from "../journey/stars.tsx";
import { t, translated } from "../language/text.ts";
import { sound } from "../platform/media.ts";
import { HOME } from "../platform/routes.ts";
import { Dialog } from "../widgets/dialog.tsx";
import type { FightProps } from "./fight-props.ts";
import { ReadyButton } from "./ready-button.tsx";

/** A win shows its stars and a defeat what to change. Either way one press plays on. */
export function JourneyEnding({ session, raid, room, onLobby }: FightProps & { onLobby(): void }): JSX.Element {
  usePressGuard();
  const view = raid.latest;
  const fight = raid.rules.journey[view.journeyId];
  const won = view.outcome === Outcome.Victory;
  useEffect(() => void (won && sound.cue("star")), []);
  const { title, tone } = entryOf(OUTCOME_BANNERS, view.outcome) ?? OUTCOME_BANNERS[Outcome.Wiped];
  const leads = room.seat === room.leaderSeat;
  // A win moves the party on to another fight, unless it was the last.
  const isLast = won && room.journey === view.journeyId;
  const isWon = ({ id }: { id: string }): boolean =>
    id === view.journeyId || Boolean(journeyProgress()?.fights[id]?.stars.length);
  // Fights can be played in any order, so the last one alone completes nothing.
  const isComplete = isLast && serverInfo.value?.journey?.every(isWon);
  const choose = (journey: string) => () => session.link.send("choose", { journey });
  return (
    <Dialog title={isComplete ? t("Journey complete") : title} class={`journey-ending ${tone}`}>
      {won ? (
        <>
          <StarGoals
            fight={{ ...fight, feat: { ...fight.feat, goal: view.featGoal } }}
            earned={starsOf(view, raid.rules)}
          />
          <News />
        </>
      ) : (
        <>
          <p class="note">{explainDefeat(view, raid.rules, room).why}</p>
          <p class="advice">{translated(fight.advice || fight.blurb)}</p>
        </>
      )}
      {isLast && leads ? (
        <button type="button" class="large primary" autofocus onClick={choose("")}>
          {t("Choose a raid")}
        </button>
      ) : (
        <ReadyButton session={session} room={room} label={isLast ? t("Again") : won ? t("Next") : t("Try again")} />
      )}
      <div class="row">
        {won && leads && (
          <button type="button" class="quiet" onClick={choose(view.journeyId)}>
            {/* Translators: plays the same fight again */}
            {t("Again")}
          </button>
        )}
        <button type="button" class="quiet" onClick={onLobby}>
          {room.seats.filter(({ occupant }) => occupant === "player").length > 1 ? t("Party") : t("Invite")}
        </button>
        <a class="button quiet" href={HOME}>
          {t("Home")}
        </a>
      </div>
    </Dialog>
  );
}
