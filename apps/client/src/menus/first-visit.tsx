import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { secrets } from "../api/server.ts";
import { t } from "../language/text.ts";
import { openArena } from "../platform/media.ts";
import { goTo, HOME } from "../platform/routes.ts";
import { preferences } from "../preferences/preferences.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Backdrop, useFirstFocus } from "../widgets/page.tsx";
import { CodeField } from "./code-field.tsx";
import { Figures } from "./figures.tsx";
import { ServerNews, useServer } from "./server-panel.tsx";
import { Settings } from "./settings.tsx";
import { Wordmark } from "./wordmark.tsx";

/** Whether this browser has never been in a room, nor opened an earlier release. */
export function isFirstVisit(): boolean {
  return !preferences.peek().allModes && secrets().token === undefined;
}

/** The home screen of someone who has never played: one button. `screen` may name a dialog to show over it. */
export function FirstVisit({ screen }: { screen: string }): JSX.Element {
  const { error } = useServer(false);
  const play = useFirstFocus<HTMLAnchorElement>();
  // The arena is built while the visitor looks, so that the button leads straight to the fight. A raid reports a failure.
  useEffect(() => void openArena().catch(() => {}), []);
  return (
    <main class="page first-visit">
      <Backdrop />
      <h1>
        <Wordmark />
      </h1>
      <Figures />
      <div class="stack">
        <ServerNews error={error} />
        <a class="button primary large" href="#/play" ref={play}>
          {t("Play")}
        </a>
        <nav aria-label={t("More")}>
          <a href="#/code">{t("I have a code")}</a>
          <a href="#/settings">{t("Settings")}</a>
        </nav>
      </div>
      {screen === "settings" && <Settings onClose={() => goTo(HOME)} />}
      {screen === "code" && (
        <Dialog title={t("Enter a code")} onClose={() => goTo(HOME)}>
          <p>{t("A friend's invite code, or the recovery code of your profile.")}</p>
          <CodeField label={t("Code")} action={t("Open")} />
        </Dialog>
      )}
    </main>
  );
}
