import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { becomeGuest, fetchAsGuest, refreshServerInfo, serverInfo } from "../api/server.ts";
import { errorText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { useLoaded } from "../widgets/page.tsx";

function WhatIsKept(): JSX.Element {
  const keeps = useLoaded(refreshServerInfo, []).value.value?.keeps;
  return (
    <ul class="kept note">
      <li>
        {t("Your name and results are kept until you delete them. Anyone can see leaderboards and their replays.")}
      </li>
      {keeps && (
        <li>
          {t("Replays are kept for up to {days, plural, one {# day} other {# days}}.", { days: keeps.replayDays })}
        </li>
      )}
      <li>
        {t(
          "Your joins and leaves are kept for a week, with your internet address, for the moderators. They also go to the host's own log.",
        )}
      </li>
      <li>
        {t("If you make a recovery code, your name, fighter and keys are kept with it. The code itself is not kept.")}
      </li>
      <li>{t("Chat is stored only when someone in the room makes a report, or while the server restarts.")}</li>
      {keeps && (
        <li>
          {t("Reports are kept for up to {days, plural, one {# day} other {# days}}.", { days: keeps.reportDays })}
        </li>
      )}
    </ul>
  );
}

/** Says what the server keeps, and lets a guest download or delete it. `isKnown` is false before their first raid. */
export function YourData({ isKnown, onDeleted }: { isKnown: boolean; onDeleted(): void }): JSX.Element {
  const state = useSignal<"idle" | "asking" | "busy" | "deleted">("idle");
  const error = useSignal<Error | undefined>(undefined);

  async function run(work: () => Promise<"idle" | "deleted">): Promise<void> {
    if (state.value === "busy") return;
    state.value = "busy";
    error.value = undefined;
    state.value = await work().catch((thrown: Error) => {
      error.value = thrown;
      return "idle" as const;
    });
  }

  async function download(): Promise<"idle"> {
    const text = JSON.stringify(await fetchAsGuest("api/me/data"), null, 2);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "matchblade-my-data.json" }).click();
    URL.revokeObjectURL(href);
    return "idle";
  }

  async function erase(): Promise<"deleted"> {
    becomeGuest((await fetchAsGuest<{ token: string }>("api/me/delete", {})).token);
    onDeleted();
    return "deleted";
  }

  function moveTo(next: "idle" | "asking"): () => void {
    return () => {
      state.value = next;
    };
  }

  return (
    <section class="panel stack your-data" aria-label={t("Your data")}>
      <h2>{t("Your data")}</h2>
      <WhatIsKept />
      {isKnown && (
        <div class="row">
          <button type="button" disabled={state.value === "busy"} onClick={() => run(download)}>
            {t("Download my data")}
          </button>
          <button type="button" class="quiet" disabled={state.value === "busy"} onClick={moveTo("asking")}>
            {t("Delete my data")}
          </button>
        </div>
      )}
      <div role="status">
        {state.value === "deleted" && <p>{t("Your data is deleted. Your next raid starts a new profile.")}</p>}
        {error.value && <p class="error">{errorText(error.value)}</p>}
      </div>
      {state.value === "asking" && (
        <Dialog title={t("Delete your data?")} onClose={moveTo("idle")}>
          <p>
            {t(
              "Your profile and history go for good, on every device, and your name leaves other players' results and replays. A ban or a mute passes to your next profile.",
            )}
          </p>
          {serverInfo.value?.membersOnly && (
            <p>{t("Your membership ends too. To come back, you need a new invitation.")}</p>
          )}
          <p class="note">
            {t(
              "Other players' reports and the host's logs stay. Backups keep a copy for up to 30 days, unless the host keeps them longer.",
            )}
          </p>
          <div class="pair">
            <button type="button" onClick={moveTo("idle")}>
              {t("Keep it")}
            </button>
            <button type="button" class="primary" onClick={() => run(erase)}>
              {t("Delete")}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
