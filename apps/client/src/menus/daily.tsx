import type { Daily, RaidSummary } from "@matchblade/protocol/records";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fetchAsGuest, serverInfo } from "../api/server.ts";
import { bossPortrait } from "../content/icons.ts";
import { clockText, DIFFICULTY_NAMES, plural } from "../content/words.ts";
import { Heat, PactList } from "../widgets/loadout.tsx";
import { boardAddress, boardName } from "./board-filter.ts";
import { ShareLine, streakText } from "./daily-share.tsx";
import { timeLeftText } from "./mode-words.ts";
import { creditedGuests, listedName } from "./raid-list.tsx";

const REFRESH_MS = 60_000;
const RETRY_MS = 5000;
const BOARD_ROWS = 3;

/** Today's raid, asked for again each minute, as the day turns, and when a hidden tab comes back. */
function useDaily(): Daily | undefined {
  const daily = useSignal<Daily | undefined>(undefined);
  useEffect(() => {
    const mounted = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      const reply = await fetchAsGuest<Daily>("api/daily").catch(() => undefined);
      if (mounted.signal.aborted) return;
      daily.value = reply ?? daily.peek();
      clearTimeout(timer);
      timer = setTimeout(refresh, reply?.raids ? Math.min(REFRESH_MS, reply.msLeft + 1000) : RETRY_MS);
    }
    void refresh();
    document.addEventListener("visibilitychange", refresh, { signal: mounted.signal });
    return () => {
      mounted.abort();
      clearTimeout(timer);
    };
  }, []);
  return daily.value;
}

function Team({ raid }: { raid: RaidSummary }): JSX.Element {
  const guests = creditedGuests(raid);
  const bots = raid.fighters.filter((_, seat) => !guests.some((guest) => guest.seat === seat)).length;
  return (
    <>
      {bots > 0 && <bdi class="note">{plural(bots, { one: "1 bot", other: `${bots} bots` })}</bdi>}
      {guests.map((guest, row) => (
        <bdi key={row}>{listedName(guest)}</bdi>
      ))}
    </>
  );
}

export function DailyCard(): JSX.Element | null {
  const daily = useDaily();
  if (daily === undefined) return null;
  const { bossId, bossName, difficulty, heat, raids, party, league, streak, best } = daily;
  const info = serverInfo.value;
  const appearance = info?.bosses.find(({ id }) => id === bossId)?.appearance;
  return (
    <section class="panel mode-card" aria-label="Daily raid">
      <div class="row">
        {appearance && <img src={bossPortrait(appearance)} alt="" />}
        <div>
          <h2>
            Daily raid <small>{timeLeftText(daily.msLeft)}</small>
          </h2>
          <p>
            {bossName} · {DIFFICULTY_NAMES[difficulty]} <Heat heat={heat} />
          </p>
        </div>
        <a class="button" href="#/daily" aria-label="Play the daily raid">
          Play
        </a>
      </div>
      <PactList pacts={info?.pacts?.filter(({ id }) => daily.pacts.includes(id)) ?? []} />
      {raids === null && <p class="note">Today’s board is out of reach just now.</p>}
      {raids?.length === 0 && <p class="note">Nobody has won it yet today.</p>}
      {raids && raids.length > 0 && (
        <div class="row">
          <div class="note">{party && league ? boardName(party, league) : "All parties"}</div>
          {raids[0].hasReplay && (
            <a class="button small" href={`#/replay/${raids[0].id}`}>
              Watch #1
            </a>
          )}
          <a class="button small" href={boardAddress(raids[0])}>
            Board
          </a>
        </div>
      )}
      {raids && raids.length > 0 && (
        <ol class="daily-board" aria-label="Today’s board">
          {raids.slice(0, BOARD_ROWS).map((raid) => (
            <li key={raid.id}>
              <b>{clockText(raid.ticks)}</b> <Team raid={raid} />
            </li>
          ))}
        </ol>
      )}
      {streak && streak.days > 0 && (
        <p class="streak">
          <b>{streakText(streak.days)}</b> · {best ? `Best today: ${bestText(best)}` : "Win today to keep it"}
        </p>
      )}
      <ShareLine daily={daily} outcome={best && `Won in ${bestText(best)}`} streakDays={streak?.days} />
    </section>
  );
}

function bestText({ ticks, rank }: { ticks: number; rank: number | null }): string {
  return rank === null ? clockText(ticks) : `${clockText(ticks)} (#${rank})`;
}
