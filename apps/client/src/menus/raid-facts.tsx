/** What a raid was and where it went, for its results and its replay. */
import {
  clockText,
  type Placing,
  participantsOf,
  playedEnough,
  type RaidSummary,
  type RoomResult,
  timeOf,
} from "@matchblade/protocol/records";
import type { Rules } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import { bossPortrait } from "../content/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { rich, t, translated } from "../language/text.ts";
import { PactIcon } from "../widgets/emblems.tsx";
import { Heat } from "../widgets/loadout.tsx";
import { boardAddress, LEAGUE_NAMES } from "./board-filter.ts";
import { dayText, ENDING_NAMES, raidTitle } from "./raid-list.tsx";

const UNRANKED: Partial<Record<Placing, string>> = {
  practice: t("Practice goes on no leaderboard."),
  loadTest: t("A load test goes on no leaderboard."),
  severalFights: t("A run of chosen bosses has no leaderboard."),
  notWon: t("Only a victory goes on a leaderboard."),
  nobodyEarned: t("This goes on no leaderboard, as no player fought for a quarter of it."),
  upgraded: t("The server was upgraded during this raid, so it goes on no leaderboard."),
  unpublished: t("This private win is in your history, and on no leaderboard."),
};

export function isRanked(placing: Placing): boolean {
  return !(placing in UNRANKED);
}

const LEAGUE_REASONS: Partial<Record<Placing, (board: JSX.Element) => ComponentChildren>> = {
  changedRules: (board) => rich("This goes to {board}, as this server has changed the rules.", { board }),
  standIns: (board) => rich("This goes to {board}, as bots stood in for over a tenth of the time.", { board }),
};

/** Scrolls between a dialog's title and its buttons. It takes the dialog's first focus, and so opens at its top. */
export function ResultsBody({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <section class="results-body" aria-label={t("Result")} tabIndex={0}>
      {children}
    </section>
  );
}

interface RaidFactsProps {
  summary: Pick<RaidSummary, "bossName" | "difficulty" | "ticks" | "fights"> & Partial<RaidSummary>;
  rules: Rules;
  /** Text to add at the end of the first line. */
  children?: ComponentChildren;
}

export function RaidFacts({ summary, rules, children }: RaidFactsProps): JSX.Element {
  const { mode, difficulty, fights, heat } = summary;
  return (
    <>
      <p class="results-line">
        {raidTitle(summary)} · {DIFFICULTY_NAMES[difficulty]} · <b>{clockText(timeOf(summary))}</b>
        {children}
      </p>
      {summary.pacts && (
        <ul class="named-emblems pacts-taken" aria-label={t("Pacts")}>
          <li>
            <Heat heat={heat} />
          </li>
          {summary.pacts.map((id) => (
            <li key={id} title={entryOf(rules.pacts, id)?.blurb}>
              <PactIcon id={id} />
              {entryOf(rules.pacts, id)?.name ?? id}
            </li>
          ))}
        </ul>
      )}
      {(mode === "gauntlet" || fights.length > 1) && (
        <ol class="route">
          {fights.map(({ bossId, bossName, ending, ticks }, fight) => (
            <li key={fight}>
              <img src={bossPortrait(entryOf(rules.bosses, bossId) ?? bossId)} alt="" />
              <span>
                <b>{translated(bossName)}</b>
                <small class={`ending-${ending}`}>
                  {ENDING_NAMES[ending]} · {clockText(ticks)}
                </small>
              </span>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** Which leaderboard the raid went to, or why none. The link opens a new tab, since leaving this one gives up the seat. */
export function BoardLine({ summary, placing, row }: RoomResult): JSX.Element {
  const { daily, event, league, fighters } = summary;
  const own = row === undefined ? undefined : participantsOf(summary)[row];
  const isLate = summary.ending === "victory" && own !== undefined && !playedEnough(own, summary);
  const lateText = isLate && ` ${t("You fought for under a quarter of it, so it is not counted as your victory.")}`;
  const unranked = entryOf(UNRANKED, placing);
  if (unranked)
    return (
      <p class="results-line note">
        {unranked}
        {placing === "unpublished" && lateText}
      </p>
    );
  const facts = { league: LEAGUE_NAMES[league], size: fighters.length };
  const board = (
    <a href={boardAddress(summary)} target="_blank" rel="noopener">
      {event
        ? // Translators: the {board} of "This goes to {board}".
          t("the board of “{name}”", { name: translated(event.name) })
        : daily
          ? // Translators: the {board} of "This goes to {board}".
            t("the “{league}” board of {date} for a party of {size}", { ...facts, date: dayText(daily) })
          : // Translators: the {board} of "This goes to {board}".
            t("the “{league}” board for a party of {size}", facts)}
    </a>
  );
  return (
    <p class="results-line note">
      {(!event && entryOf(LEAGUE_REASONS, placing)?.(board)) || rich("This goes to {board}.", { board })}
      {lateText}
    </p>
  );
}
