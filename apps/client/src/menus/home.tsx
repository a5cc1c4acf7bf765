import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isInView, nextFightId, refreshProgress } from "../api/journey.ts";
import { serverInfo } from "../api/server.ts";
import { t, translated } from "../language/text.ts";
import { preferences } from "../preferences/preferences.ts";
import { Backdrop, useFirstFocus, useLoaded } from "../widgets/page.tsx";
import { CodeField } from "./code-field.tsx";
import { Figures } from "./figures.tsx";
import { HomeModes } from "./home-modes.tsx";
import { NameField } from "./name-field.tsx";
import { ServerPanel } from "./server-panel.tsx";
import { Settings } from "./settings.tsx";
import { Wordmark } from "./wordmark.tsx";

function Link({ to, text, isQuiet }: { to: string; text: string; isQuiet?: boolean }): JSX.Element {
  return (
    <a class={isQuiet ? "button quiet" : "button"} href={`#/${to}`}>
      {text}
    </a>
  );
}

/** One main thing to do: the journey's next fight while there is one, and then Quick play. The rest comes into view. */
export function Home(): JSX.Element {
  const settingsOpen = useSignal(false);
  const main = useFirstFocus<HTMLAnchorElement>();
  useLoaded(refreshProgress, []);
  const fights = serverInfo.value?.journey;
  const next = fights?.find(({ id }) => id === nextFightId());
  const hasRaids = isInView("raids");
  const isOnJourney = !preferences.value.allModes && (next !== undefined || !hasRaids);
  return (
    <main class="page home">
      <Backdrop />
      <div class="home-front">
        <div class="home-title">
          <h1>
            <Wordmark />
          </h1>
          <p>
            {t("Blades break its guard. Bombs break its heart.")} <a href="#/codex">{t("Codex")}</a>
          </p>
        </div>
        <div class="home-menu stack">
          <a class="button primary large" href={isOnJourney ? "#/play" : "#/quick"} ref={main}>
            {isOnJourney ? t("Continue") : t("Quick play")}
            {isOnJourney && next && <small>{translated(next.name)}</small>}
          </a>
          <div class="home-links">
            {fights?.length !== 0 && <Link to="journey" text={t("Journey")} />}
            {hasRaids && isOnJourney && <Link to="quick" text={t("Quick play")} />}
            {hasRaids && <Link to="private" text={t("Private raid")} />}
          </div>
          {hasRaids && <NameField />}
          <CodeField label={t("Invite code")} action={t("Join")} />
          <nav class="pair" aria-label={t("More")}>
            <Link isQuiet to="profile" text={t("Profile")} />
            <button
              type="button"
              class="quiet"
              onClick={() => {
                settingsOpen.value = true;
              }}
            >
              {t("Settings")}
            </button>
            {hasRaids && <Link isQuiet to="leaderboards" text={t("Leaderboards")} />}
            {hasRaids && <Link isQuiet to="replay" text={t("Replays")} />}
          </nav>
        </div>
      </div>
      <div class="home-side">
        <Figures />
        <HomeModes />
        <ServerPanel listsRaids={hasRaids} />
      </div>
      {settingsOpen.value && (
        <Settings
          onClose={() => {
            settingsOpen.value = false;
          }}
        />
      )}
    </main>
  );
}
