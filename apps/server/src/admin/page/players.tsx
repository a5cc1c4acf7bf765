import type { JSX } from "preact";
import { playersTables, stillCounting } from "../players-tables.ts";
import type { PlayersView } from "../players-view.ts";
import { usePolled } from "./api.ts";
import { type Controls, Facts, Stale } from "./controls.tsx";

const PLAYERS_EVERY_MS = 300_000;

export function Players({ controls: { api } }: { controls: Controls }): JSX.Element {
  const { view, problem } = usePolled(() => api.request<PlayersView>("players"), PLAYERS_EVERY_MS, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <section class="panel players" aria-label="How far players get" tabIndex={0}>
      <h2>How far players get</h2>
      <Stale problem={problem} />
      {view &&
        playersTables(view).map(({ headings, rows }) => (
          <table key={headings[0]}>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, at) => (
                <tr key={at}>
                  {row.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      {view && <Facts facts={["Load bots are left out.", stillCounting(view)]} />}
    </section>
  );
}
