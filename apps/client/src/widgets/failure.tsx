import { FAILURES, type Failure, RaidError } from "@matchblade/protocol";
import type { JSX } from "preact";
import { keepSecret, secrets, serverInfo } from "../api/server.ts";
import { errorText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import { ClientError } from "../platform/client-error.ts";
import { HOME, retry } from "../platform/routes.ts";
import { Dialog } from "./dialog.tsx";
import { Backdrop } from "./page.tsx";

type NextStep = "retry" | "reload" | "watch" | "takeBack" | "quick" | "home";

/** Any other failure is "Cannot join", with a way to try again if that may help. */
const NEXT_STEPS: Partial<Record<Failure | ClientError["reason"], [title: string, way: NextStep]>> = {
  unreachable: [t("Server unreachable"), "retry"],
  noWebSocket: [t("Connection blocked"), "retry"],
  outdated: [t("Game out of date"), "reload"],
  badFrames: [t("Game out of date"), "reload"],
  banned: [t("Banned"), "home"],
  membersOnly: [t("Members only"), "home"],
  badCode: [t("Wrong code"), "home"],
  gone: [t("Raid not found"), "quick"],
  raidFull: [t("Raid full"), "watch"],
  spectatorsFull: [t("No room to watch"), "retry"],
  nothingToWatch: [t("Nothing to watch"), "quick"],
  serverFull: [t("Server full"), "retry"],
  overloaded: [t("Server busy"), "retry"],
  draining: [t("Server restarting"), "retry"],
  shutDown: [t("Server stopped"), "retry"],
  signedOut: [t("Signed out"), "home"],
  replaced: [t("Playing in another tab"), "takeBack"],
  kicked: [t("Removed from the raid"), "quick"],
  closed: [t("Raid closed"), "quick"],
  expired: [t("Raid closed"), "quick"],
  crashed: [t("Raid closed"), "quick"],
  noWebGl: [t("No WebGL"), "reload"],
  notLoaded: [t("Game not loaded"), "reload"],
  broken: [t("Something broke"), "reload"],
};

function NextStepButton({ way }: { way: NextStep }): JSX.Element | null {
  if (way === "home") return null;
  if (way === "quick" || way === "watch") {
    return (
      <a class="button primary" href={way === "quick" ? "#/quick" : location.hash.replace("raid", "watch")}>
        {way === "quick" ? t("Quick play") : t("Watch it")}
      </a>
    );
  }
  return (
    <button type="button" class="primary" onClick={way === "reload" ? () => location.reload() : retry}>
      {{ reload: t("Reload"), retry: t("Try again"), takeBack: t("Play here instead") }[way]}
    </button>
  );
}

/** Whether asking again, unchanged, could get another answer. */
export function mayPass(error: unknown): boolean {
  return !(error instanceof RaidError) || FAILURES[error.reason].passing;
}

export function needsPassword(error: unknown): boolean {
  return error instanceof RaidError && error.textCode === "password";
}

/** Keeps the password, and starts the present screen again. */
export function PasswordForm(): JSX.Element {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    keepSecret("password", String(new FormData(event.currentTarget as HTMLFormElement).get("password")));
    serverInfo.value = undefined;
    retry();
  }
  return (
    <Dialog title={t("Password needed")} class="failure">
      <form class="stack" onSubmit={onSubmit}>
        <p>
          {secrets().password
            ? t("That password was not right. Try again.")
            : t("Ask the host for this server's password.")}
        </p>
        <input name="password" type="password" aria-label={t("Password")} required maxLength={256} />
        <div class="row">
          <button type="submit" class="primary">
            {/* Translators: a button that sends the password. */}
            {t("Enter")}
          </button>
          <a class="button" href={HOME}>
            {t("Home")}
          </a>
        </div>
      </form>
    </Dialog>
  );
}

/** A plain message and a next step, for whatever was thrown. */
export function FailureDialog({ error }: { error: unknown }): JSX.Element {
  const known = error instanceof RaidError || error instanceof ClientError ? error : new ClientError("broken", error);
  // A raid that is gone for a known cause was not mistyped.
  const isOver = known instanceof RaidError && known.reason === "gone" && (known.textCode ?? "gone") !== "gone";
  const [title, way] = NEXT_STEPS[isOver ? "closed" : known.reason] ?? [
    t("Cannot join"),
    mayPass(known) ? "retry" : "home",
  ];
  const mayBeLetBack = known instanceof RaidError && known.textCode === "kickedByLeader";
  return (
    <main>
      <Backdrop />
      {known.reason === "password" ? (
        <PasswordForm />
      ) : (
        <Dialog title={title} class="failure">
          <p role="alert">{errorText(known)}</p>
          <div class="row">
            <NextStepButton way={way} />
            {mayBeLetBack && (
              <button type="button" onClick={retry}>
                {t("Try again")}
              </button>
            )}
            {known.reason !== "broken" && (
              <a class="button" href={HOME}>
                {t("Home")}
              </a>
            )}
          </div>
        </Dialog>
      )}
    </main>
  );
}
