import { requestJson } from "@matchblade/protocol/link";
import { CLASSIC_SEASON, LEAGUES, type Leaderboard, type League } from "@matchblade/protocol/records";
import { DIFFICULTIES, type Difficulty } from "@matchblade/sim";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { access, bossName, refreshServerInfo, serverInfo } from "../app/server.ts";
import { clockText, DIFFICULTY_NAMES } from "../content/words.ts";
import { Choice } from "./choice.tsx";
import { Page, useLoaded } from "./page.tsx";
import { LoadFailure, RaidCells, RaidHeadings } from "./raid-list.tsx";

const LEAGUE_NAMES: Record<League, string> = { standard: "Players only", bots: "With bots", custom: "Changed rules" };

interface Filter {
  boss: string;
  difficulty: Difficulty;
  party: number;
  league: League;
  /** Empty for the current one. */
  season: string;
}

/** Outlasts the page, so that coming back from a replay shows the same board. Quick play's raid is the first shown. */
const filter = signal<Filter>({ boss: "", difficulty: "normal", party: 4, league: "bots", season: "" });

/** Each board has its own seasons, so choosing another board goes back to the current one. */
function narrow(changes: Partial<Filter>): void {
  filter.value = { ...filter.peek(), season: "", ...changes };
}

function rankedBosses(): string[] {
  return serverInfo.value?.bosses.filter(({ practice }) => !practice).map(({ id }) => id) ?? [];
}

async function fetchBoard({ boss, difficulty, party, league, season }: Filter): Promise<Leaderboard> {
  if (serverInfo.peek() === undefined) await refreshServerInfo();
  const query = new URLSearchParams({
    boss: boss || rankedBosses()[0],
    difficulty,
    party: String(party),
    league,
    season,
  });
  const board = await requestJson<Leaderboard>(access, `api/leaderboard?${query}`);
  // The stock rules have no season for a host's own boss: all its wins are under changed rules.
  const isStillShown = filter.peek().boss === boss && filter.peek().league === league;
  if (board.currentSeason === null && league !== "custom" && isStillShown) narrow({ league: "custom" });
  return board;
}

function seasonName(id: string, { currentSeason, seasons }: Leaderboard): string {
  if (id === currentSeason) return "Current";
  if (id === CLASSIC_SEASON) return "Classic";
  const firstWinMs = seasons.find((season) => season.id === id)?.firstWinMs ?? 0;
  return `From ${new Date(firstWinMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;
}

/** Shown once a board has records under rules other than today's. */
function SeasonChoice({ board }: { board: Leaderboard }): JSX.Element | null {
  const ids = new Set([board.currentSeason ?? board.season, ...board.seasons.map(({ id }) => id)]);
  if (ids.size < 2) return null;
  return (
    <Choice
      label="Season"
      class="seasons"
      options={[...ids]}
      value={filter.value.season || board.season}
      show={(id) => seasonName(id, board)}
      onChange={(season) => narrow({ season })}
    />
  );
}

export function Leaderboards(): JSX.Element {
  const { boss, difficulty, party, league } = filter.value;
  const { value: board, error } = useLoaded(() => fetchBoard(filter.peek()), [filter.value]).value;
  const bosses = rankedBosses();
  return (
    <Page title="Leaderboards" class="records">
      <section class="panel filters" aria-label="Which board">
        <Choice
          label="Boss"
          options={bosses}
          value={boss || bosses[0]}
          show={bossName}
          onChange={(boss) => narrow({ boss })}
        />
        <Choice
          label="Difficulty"
          options={DIFFICULTIES}
          value={difficulty}
          show={(each) => DIFFICULTY_NAMES[each]}
          onChange={(difficulty) => narrow({ difficulty })}
        />
        <Choice
          label="Party size"
          options={[1, 2, 3, 4]}
          value={party}
          show={String}
          onChange={(party) => narrow({ party })}
        />
        <Choice
          label="League"
          options={LEAGUES}
          value={league}
          show={(each) => LEAGUE_NAMES[each]}
          onChange={(league) => narrow({ league })}
        />
        {/* A release 1 node of a cluster lists no seasons. */}
        {board?.seasons && <SeasonChoice board={board} />}
      </section>
      <section class="panel" aria-label="Fastest victories">
        {error && <LoadFailure error={error} />}
        {board?.raids.length === 0 && <p class="empty">Nobody has won this one yet. Be the first.</p>}
        {board && board.raids.length > 0 && (
          <table class="raid-list">
            <RaidHeadings first={["Rank", "Time"]} />
            <tbody>
              {board.raids.map((raid, place) => (
                <tr key={raid.id}>
                  <td class="rank">{place + 1}</td>
                  <td>
                    <b>{clockText(raid.ticks)}</b>
                  </td>
                  <RaidCells raid={raid} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
    </Page>
  );
}
