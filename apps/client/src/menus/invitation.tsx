/** What a server for members shows to everyone else, and the screen on which an invitation is accepted. */
import { findInvitationCode, invitationPath } from "@matchblade/protocol";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { becomeGuest, fetchAsGuest, refreshServerInfo, secrets, serverInfo } from "../api/server.ts";
import { failureText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import { goTo, HOME } from "../platform/routes.ts";
import { preferences } from "../preferences/preferences.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Backdrop, useLoaded } from "../widgets/page.tsx";
import { NameField } from "./name-field.tsx";
import { useRequest } from "./recovery.tsx";

function Door({ children }: { children: ComponentChildren }): JSX.Element {
  useLoaded(refreshServerInfo, []);
  return (
    <main>
      <Backdrop />
      <Dialog title={serverInfo.value?.name ?? ""} class="failure">
        {children}
      </Dialog>
    </main>
  );
}

export function MembersOnly(): JSX.Element {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget as HTMLFormElement).get("link"));
    goTo(invitationPath(findInvitationCode(pasted) ?? ""));
  }
  return (
    <Door>
      <p>{failureText("membersOnly")}</p>
      <form class="join-code" onSubmit={onSubmit}>
        <input name="link" aria-label={t("Invitation link")} placeholder={t("Invitation link")} required />
        <button type="submit">{t("Join")}</button>
      </form>
      <div class="row">
        <a class="button quiet" href="#/recover">
          {t("Enter a recovery code")}
        </a>
        {secrets().token && (
          <a class="button quiet" href="#/profile">
            {t("Profile")}
          </a>
        )}
      </div>
    </Door>
  );
}

/** It waits for a press, so that a program which opens the link for a preview does not spend the invitation. */
export function Invitation({ code }: { code: string }): JSX.Element {
  const isAccepted = useSignal(false);
  const { run, failure } = useRequest();

  async function accept(): Promise<void> {
    const { name } = preferences.peek();
    const { token } = await fetchAsGuest<{ token: string }>("api/me/invitation", { code, name });
    if (token !== secrets().token) becomeGuest(token);
    history.replaceState(secrets(), "", HOME);
    await refreshServerInfo().catch(() => {});
    isAccepted.value = true;
  }

  if (isAccepted.value) {
    return (
      <Door>
        <p role="status">{t("You are a member.")}</p>
        <p class="note">
          {t(
            "Your membership is kept in this browser. A recovery code takes it to another device, and brings it back if the browser forgets you.",
          )}
        </p>
        <div class="row">
          <a class="button primary" href={HOME}>
            {t("Play")}
          </a>
          <a class="button" href="#/profile">
            {t("Make a recovery code")}
          </a>
        </div>
      </Door>
    );
  }
  return (
    <Door>
      <p>{t("You are invited to become a member of this server.")}</p>
      <NameField />
      {failure}
      <div class="row">
        <button type="button" class="primary" onClick={() => run(accept)}>
          {t("Accept the invitation")}
        </button>
        <a class="button" href={HOME}>
          {t("Home")}
        </a>
      </div>
      {!secrets().token && (
        <p class="note">{t("Played here in another browser? Open this link there to keep your profile.")}</p>
      )}
    </Door>
  );
}
