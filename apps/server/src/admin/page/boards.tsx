import { clockText } from "@matchblade/protocol/records";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardsView, BoardView } from "../views.ts";
import { usePolled } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import { type Controls, Facts, GuestLink, SmallButton, Stale } from "./controls.tsx";
import { strikeQuestion } from "./questions.tsx";
import { moment } from "./wording.ts";

const BOARDS_EVERY_MS = 30_000;

export function Boards({ controls }: { controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const [chosen, setChosen] = useState<string>();
  const { view, problem } = usePolled(() => api.request<BoardsView>("boards"), BOARDS_EVERY_MS, [actionsDone]);
  const board = view?.boards.find(({ id }) => id === chosen) ?? view?.boards[0];
  return (
    <section class="panel" aria-label="Leaderboards">
      <div class="heading">
        <h2>Leaderboards</h2>
        {board && (
          <select aria-label="Board" value={board.id} onChange={(event) => setChosen(event.currentTarget.value)}>
            {view?.boards.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        )}
      </div>
      <Stale problem={problem} />
      {view && !board && <p class="empty">No board has a record yet.</p>}
      {board && <Entries key={board.id} board={board} controls={controls} />}
    </section>
  );
}

function Entries({ board, controls }: { board: BoardsView["boards"][number]; controls: Controls }): JSX.Element {
  const { api, actionsDone, ask } = controls;
  const path = `board?board=${encodeURIComponent(board.id)}`;
  const { view, problem } = usePolled(() => api.request<BoardView>(path), BOARDS_EVERY_MS, [actionsDone]);
  const reset: Question = {
    title: `Reset ${board.id}?`,
    consequence: `Every record leaves this board for good (${board.records} in all). The raids stay in their players' histories.`,
    verb: "Reset board",
    action: "reset-board",
    body: () => ({ board: board.id }),
  };
  return (
    <>
      <Stale problem={problem} />
      {view?.entries.length === 0 && <p class="empty">Every team here has a banned guest.</p>}
      <ul class="entries scrolling">
        {view?.entries.map(({ resultId, ticks, heat, endedAtMs, guests }, index) => (
          <li key={resultId}>
            <div>
              <div class="team">
                {guests.map((guest) => (
                  <GuestLink key={guest.guestId} guest={guest} controls={controls} />
                ))}
              </div>
              <Facts
                facts={[`#${index + 1}`, ...(heat ? [`heat ${heat}`] : []), clockText(ticks), moment(endedAtMs)]}
              />
            </div>
            <SmallButton onClick={() => ask(strikeQuestion(resultId, clockText(ticks)))}>Strike</SmallButton>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <SmallButton onClick={() => ask(reset)}>Reset board</SmallButton>
      </div>
    </>
  );
}
