import { requestJson } from "@matchblade/protocol/link";
import { type BoardNames, clockText, LEAGUES, type Leaderboard, timeOf } from "@matchblade/protocol/records";
import { DAY_MS, DIFFICULTIES, MODES, utcDate } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { access, bossName, refreshServerInfo, serverInfo } from "../api/server.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { dateText, t, translated } from "../language/text.ts";
import { route } from "../platform/routes.ts";
import { Choice } from "../widgets/choice.tsx";
import { Heat } from "../widgets/loadout.tsx";
import { Page, useLoaded } from "../widgets/page.tsx";
import { type BoardFilter, LEAGUE_NAMES, PARTY_SIZES, queryOf, readFilter } from "./board-filter.ts";
import { MODE_NAMES } from "./mode-words.ts";
import { dayText, LoadFailure, Loading, RaidList, raidTitle } from "./raid-list.tsx";

const KIND_NAMES = { ...MODE_NAMES, raid: t("Bosses"), event: t("Events") };
const NO_NAMES: BoardNames = { events: [], removedBosses: [] };

/** The last board viewed. It is shown again when the address names none. */
let lastQuery = "";

interface FilterProps {
  filter: BoardFilter;
  narrow(changes: Partial<BoardFilter>): void;
}

function rankedBosses(): string[] {
  return serverInfo.value?.bosses.filter(({ practice }) => !practice).map(({ id }) => id) ?? [];
}

async function fetchBoard(filter: BoardFilter): Promise<Leaderboard> {
  if (serverInfo.peek() === undefined) await refreshServerInfo();
  return requestJson(access, `api/leaderboard?${queryOf({ ...filter, boss: filter.boss || rankedBosses()[0] })}`);
}

function seasonName(id: string, { currentSeason, seasons }: Leaderboard): string {
  if (id === currentSeason) return t("Current");
  const firstWinMs = seasons.find((season) => season.id === id)?.firstWinMs ?? 0;
  return t("From {time}", { time: dateText(firstWinMs, { dateStyle: "medium", timeStyle: "short" }) });
}

/** The choice of season. It appears only if the board has records from another season. */
function SeasonChoice({ board, filter, narrow }: FilterProps & { board: Leaderboard }): JSX.Element | null {
  const ids = new Set([board.currentSeason ?? board.season, ...board.seasons.map(({ id }) => id)]);
  if (ids.size < 2) return null;
  return (
    <Choice
      label={t("Season")}
      options={[...ids]}
      value={filter.season || board.season}
      show={(id) => seasonName(id, board)}
      onChange={(season) => narrow({ season })}
    />
  );
}

function DayChoice({ filter, narrow, today }: FilterProps & { today: string }): JSX.Element {
  const shown = filter.date || today;
  const move = (days: number): void => narrow({ date: utcDate(Date.parse(shown) + days * DAY_MS) });
  return (
    <div class="day-choice">
      <button type="button" onClick={() => move(-1)}>
        {t("Earlier")}
      </button>
      <b>{shown === today ? t("Today") : dayText(shown)}</b>
      <button type="button" disabled={shown >= today} onClick={() => move(1)}>
        {t("Later")}
      </button>
    </div>
  );
}

function PartyChoices({ filter, narrow }: FilterProps): JSX.Element {
  return (
    <>
      <Choice
        label={t("Party size")}
        options={PARTY_SIZES}
        value={filter.party}
        show={String}
        onChange={(party) => narrow({ party })}
      />
      <Choice
        label={t("League")}
        options={LEAGUES}
        value={filter.league}
        show={(each) => LEAGUE_NAMES[each]}
        onChange={(league) => narrow({ league })}
      />
    </>
  );
}

/** `#/leaderboards/daily` is short for that mode's board. */
function firstQuery(): string {
  const { id } = route.peek();
  return queryOf(readFilter(location.hash.split("?")[1] ?? (id ? `mode=${id}` : lastQuery)));
}

export function Leaderboards(): JSX.Element {
  const query = useSignal(firstQuery());
  const filter = readFilter(query.value);
  /** Each board has its own seasons, so choosing another board goes back to the current one. */
  function narrow(changes: Partial<BoardFilter>): void {
    query.value = queryOf({ ...readFilter(query.peek()), season: "", ...changes });
    history.replaceState(history.state, "", `#/leaderboards?${query.peek()}`);
  }
  lastQuery = query.value;
  useEffect(() => narrow({ season: filter.season }), []);

  const { value: board, error } = useLoaded(() => fetchBoard(filter), [query.value]).value;
  const names = useLoaded(() => requestJson<BoardNames>(access, "api/boards"), []).value.value ?? NO_NAMES;
  /** The host's date, from the last daily board that was loaded. */
  const today = useRef("");
  today.current = board?.today ?? today.current;
  const kind = filter.event ? "event" : filter.mode;
  useEffect(() => {
    // The stock rules have no season for a host's own boss: all its wins are under changed rules.
    if (board?.currentSeason === null && kind === "raid" && filter.league !== "custom") narrow({ league: "custom" });
  }, [board]);

  const bosses = [...rankedBosses(), ...names.removedBosses.map(({ id }) => id)];
  const kinds = [...MODES, "event" as const].filter(
    (each) =>
      each === "raid" || each === kind || (each === "event" ? names.events.length > 0 : serverInfo.value?.modes[each]),
  );
  const nameIn = (list: BoardNames["events"], wanted: string): string | undefined =>
    list.find(({ id }) => id === wanted)?.name;
  return (
    <Page title={t("Leaderboards")} class="records">
      <section class="panel filters" aria-label={t("Which board")}>
        {kinds.length > 1 && (
          <Choice
            label={t("Mode")}
            options={kinds}
            value={kind}
            show={(each) => KIND_NAMES[each]}
            onChange={(each) => narrow(each === "event" ? { event: names.events[0].id } : { mode: each, event: "" })}
          />
        )}
        {kind === "event" && names.events.length > 0 && (
          <Choice
            label={t("Event")}
            class="board-bosses board-events"
            options={names.events.map(({ id }) => id)}
            value={filter.event}
            show={(id) => translated(nameIn(names.events, id) ?? "")}
            onChange={(event) => narrow({ event })}
          />
        )}
        {kind === "raid" && (
          <Choice
            label={t("Boss")}
            class="board-bosses"
            options={bosses}
            value={filter.boss || bosses[0]}
            show={(id) => translated(nameIn(names.removedBosses, id) ?? bossName(id))}
            onChange={(boss) => narrow({ boss })}
          />
        )}
        {kind === "daily" && today.current && <DayChoice filter={filter} narrow={narrow} today={today.current} />}
        {(kind === "raid" || kind === "gauntlet") && (
          <Choice
            label={t("Difficulty")}
            options={DIFFICULTIES}
            value={filter.difficulty}
            show={(each) => DIFFICULTY_NAMES[each]}
            onChange={(difficulty) => narrow({ difficulty })}
          />
        )}
        {kind !== "event" && board?.party !== 0 && <PartyChoices filter={filter} narrow={narrow} />}
        {board && <SeasonChoice board={board} filter={filter} narrow={narrow} />}
      </section>
      <section class="panel" aria-label={t("Best victories")}>
        {error ? <LoadFailure error={error} /> : !board && <Loading />}
        {board?.raids.length === 0 && (
          <p class="empty">
            {board.currentSeason === null
              ? t("Nobody has a win on this board.")
              : t("Nobody has won this one yet. Be the first.")}
          </p>
        )}
        {(board?.raids[0]?.daily ?? board?.raids[0]?.event) && <h2>{raidTitle(board.raids[0])}</h2>}
        {board && board.raids.length > 0 && (
          <RaidList
            heading={t("Rank")}
            raids={board.raids}
            first={(_, place) => <span class="rank">{place + 1}</span>}
            about={(raid) => (
              <>
                <b>{clockText(timeOf(raid))}</b> <Heat heat={raid.heat} />
              </>
            )}
          />
        )}
      </section>
    </Page>
  );
}
