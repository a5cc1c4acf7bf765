import type { JSX } from "preact";
import { serverInfo } from "../api/server.ts";
import { relicIcon } from "../content/icons.ts";
import { DailyCard } from "./daily.tsx";
import { GAUNTLET_BLURB } from "./mode-words.ts";

/** The modes that the host offers. They stand aside from the menu, so that Quick play stays the obvious way in. */
export function HomeModes(): JSX.Element {
  const modes = serverInfo.value?.modes;
  return (
    <>
      {modes?.daily && <DailyCard />}
      {modes?.gauntlet && (
        <section class="panel mode-card" aria-label="Gauntlet">
          <div class="row">
            <img src={relicIcon("hourglass")} alt="" />
            <div>
              <h2>Gauntlet</h2>
              <p class="note">{GAUNTLET_BLURB}</p>
            </div>
            <a class="button" href="#/gauntlet" aria-label="Play the gauntlet">
              Play
            </a>
          </div>
        </section>
      )}
    </>
  );
}
