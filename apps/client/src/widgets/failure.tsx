import { type Failure, RaidError } from "@matchblade/protocol";
import type { JSX } from "preact";
import { keepSecret, secrets, serverInfo } from "../api/server.ts";
import { errorText } from "../content/sentences.ts";
import { ClientError } from "../platform/client-error.ts";
import { HOME, retry } from "../platform/routes.ts";
import { Dialog } from "./dialog.tsx";
import { Backdrop } from "./page.tsx";

type NextStep = "retry" | "reload" | "watch" | "takeBack" | "quick" | "home";

/** Any other failure is "Cannot join", with a way to try again. */
const NEXT_STEPS: Partial<Record<Failure | ClientError["reason"], [title: string, way: NextStep]>> = {
  unreachable: ["Server unreachable", "retry"],
  noWebSocket: ["Connection blocked", "retry"],
  outdated: ["Game out of date", "reload"],
  badFrames: ["Game out of date", "reload"],
  banned: ["Banned", "home"],
  badCode: ["Wrong code", "home"],
  gone: ["Raid not found", "quick"],
  raidFull: ["Raid full", "watch"],
  spectatorsFull: ["No room to watch", "retry"],
  nothingToWatch: ["Nothing to watch", "quick"],
  serverFull: ["Server full", "retry"],
  overloaded: ["Server busy", "retry"],
  draining: ["Server restarting", "retry"],
  shutDown: ["Server stopped", "retry"],
  signedOut: ["Signed out", "home"],
  replaced: ["Playing in another tab", "takeBack"],
  kicked: ["Removed from the raid", "quick"],
  closed: ["Raid closed", "quick"],
  expired: ["Raid closed", "quick"],
  crashed: ["Raid closed", "quick"],
  noWebGl: ["No WebGL", "reload"],
  notLoaded: ["Game not loaded", "reload"],
  broken: ["Something broke", "reload"],
};

function NextStepButton({ way }: { way: NextStep }): JSX.Element | null {
  if (way === "home") return null;
  if (way === "quick" || way === "watch") {
    return (
      <a class="button primary" href={way === "quick" ? "#/quick" : location.hash.replace("raid", "watch")}>
        {way === "quick" ? "Quick play" : "Watch it"}
      </a>
    );
  }
  return (
    <button type="button" class="primary" onClick={way === "reload" ? () => location.reload() : retry}>
      {{ reload: "Reload", retry: "Try again", takeBack: "Play here instead" }[way]}
    </button>
  );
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
    <Dialog title="Password needed" class="failure">
      <form class="stack" onSubmit={onSubmit}>
        <p>
          {secrets().password ? "That password was not right. Try again." : "Ask the host for this server's password."}
        </p>
        <input name="password" type="password" aria-label="Password" required maxLength={256} />
        <div class="row">
          <button type="submit" class="primary">
            Enter
          </button>
          <a class="button" href={HOME}>
            Home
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
  const [title, way] = NEXT_STEPS[isOver ? "closed" : known.reason] ?? ["Cannot join", "retry"];
  const mayBeLetBack = known instanceof RaidError && known.reason === "kicked" && known.textCode !== "kickedByVote";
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
                Try again
              </button>
            )}
            {known.reason !== "broken" && (
              <a class="button" href={HOME}>
                Home
              </a>
            )}
          </div>
        </Dialog>
      )}
    </main>
  );
}
