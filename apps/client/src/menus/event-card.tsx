/** The home screen's card for an event or the daily raid. */
import { clockText, type EventCard, type RaidSummary, timeOf } from "@matchblade/protocol/records";
import type { ComponentChildren, JSX } from "preact";
import { serverInfo } from "../api/server.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { t, translated } from "../language/text.ts";
import { Heat, PactList } from "../widgets/loadout.tsx";
import { boardAddress } from "./board-filter.ts";
import { creditedGuests, listedName } from "./raid-list.tsx";

const BOARD_ROWS = 3;
// Translators: a link to a leaderboard.
const BOARD_LINK = t("Board");

function Team({ raid }: { raid: RaidSummary }): JSX.Element {
  const guests = creditedGuests(raid);
  const bots = raid.fighters.filter((_, seat) => !guests.some((guest) => guest.seat === seat)).length;
  return (
    <>
      {bots > 0 && <bdi class="note">{t("{bots, plural, one {# bot} other {# bots}}", { bots })}</bdi>}
      {guests.map((guest, row) => (
        <bdi key={row}>{listedName(guest)}</bdi>
      ))}
    </>
  );
}

interface CardProps {
  card: EventCard;
  title: string;
  when: string;
  picture: string | undefined;
  /** Absent while it cannot be played. */
  play: { href: string; label: string } | undefined;
  /** `empty` is shown while nobody has won, and `name` says whose wins the board holds. */
  board: { label: string; name: string; empty: string | undefined };
  children?: ComponentChildren;
}

export function Card({ card, title, when, picture, play, board, children }: CardProps): JSX.Element {
  const { bossName, difficulty, heat, pacts, raids } = card;
  return (
    <section class="panel mode-card" aria-label={title}>
      <div class="row">
        {picture && <img src={picture} alt="" />}
        <div>
          <h2>
            <bdi>{title}</bdi> <small>{when}</small>
          </h2>
          <p>
            {translated(bossName)} · {DIFFICULTY_NAMES[difficulty]} <Heat heat={heat} />
          </p>
        </div>
        {play && (
          <a class="button" href={play.href} aria-label={play.label}>
            {t("Play")}
          </a>
        )}
      </div>
      <PactList pacts={serverInfo.value?.pacts.filter(({ id }) => pacts.includes(id)) ?? []} />
      {raids === null && <p class="note">{t("The leaderboard is out of reach just now.")}</p>}
      {raids?.length === 0 && board.empty && <p class="note">{board.empty}</p>}
      {raids && raids.length > 0 && (
        <>
          <div class="row">
            <div class="note">{board.name}</div>
            {raids[0].hasReplay && (
              <a class="button small" href={`#/replay/${raids[0].id}`}>
                {t("Watch #1")}
              </a>
            )}
            <a class="button small" href={boardAddress(raids[0])}>
              {BOARD_LINK}
            </a>
          </div>
          <ol class="daily-board" aria-label={board.label}>
            {raids.slice(0, BOARD_ROWS).map((raid) => (
              <li key={raid.id}>
                <b>{clockText(timeOf(raid))}</b> <Team raid={raid} />
              </li>
            ))}
          </ol>
        </>
      )}
      {children}
    </section>
  );
}
