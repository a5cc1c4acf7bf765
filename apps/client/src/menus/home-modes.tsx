import type { JSX } from "preact";
import { isInView } from "../api/journey.ts";
import { serverInfo } from "../api/server.ts";
import { relicIcon } from "../content/icons.ts";
import { t } from "../language/text.ts";
import { DailyCard } from "./daily.tsx";
import { EventCards } from "./events.tsx";
import { GAUNTLET_BLURB, MODE_NAMES } from "./mode-words.ts";

/** The modes that the host offers and the player has reached. They stand aside, so that the main button stays obvious. */
export function HomeModes(): JSX.Element {
  const modes = serverInfo.value?.modes;
  return (
    <>
      {serverInfo.value && !serverInfo.value.locked && <EventCards />}
      {modes?.daily && isInView("daily") && <DailyCard />}
      {modes?.gauntlet && isInView("gauntlet") && (
        <section class="panel mode-card" aria-label={MODE_NAMES.gauntlet}>
          <div class="row">
            <img src={relicIcon("hourglass")} alt="" />
            <div>
              <h2>{MODE_NAMES.gauntlet}</h2>
              <p class="note">{GAUNTLET_BLURB}</p>
            </div>
            <a class="button" href="#/gauntlet" aria-label={t("Play the gauntlet")}>
              {t("Play")}
            </a>
          </div>
        </section>
      )}
    </>
  );
}
