import { type OpenRaid, PROTOCOL_VERSION } from "@matchblade/protocol";
import { fetchOpenRaids } from "@matchblade/protocol/link";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { access, bossName, refreshServerInfo, serverInfo } from "../api/server.ts";
import { errorText, failureText } from "../content/sentences.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { t, translated } from "../language/text.ts";
import { PasswordForm } from "../widgets/failure.tsx";
import { HostText } from "../widgets/host-text.tsx";
import { Heat } from "../widgets/loadout.tsx";
import { type Loaded, useLoaded } from "../widgets/page.tsx";
import { MODE_NAMES } from "./mode-words.ts";

const REFRESH_MS = 5000;

/** Keeps the server's info fresh while the page is in sight, and its open raids too if `listsRaids`. */
export function useServer(listsRaids: boolean): Loaded<OpenRaid[] | undefined> {
  const round = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || round.value++, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return useLoaded(
    async () => ((await refreshServerInfo()).locked || !listsRaids ? undefined : fetchOpenRaids(access)),
    [round.value, listsRaids],
  ).value;
}

/** What anyone should know before they press a button. On most days it is empty. */
export function ServerNews({ error }: { error: Error | undefined }): JSX.Element {
  const info = serverInfo.value;
  return (
    <div class="server-news" role="status">
      {info?.announcement && (
        <p class="announcement" dir="auto">
          <HostText text={info.announcement} />
        </p>
      )}
      {error && <p class="error">{errorText(error)}</p>}
      {info?.draining && !error && <p class="error">{failureText("draining")}</p>}
      {info && info.protocolVersion !== PROTOCOL_VERSION && <p class="error">{failureText("outdated")}</p>}
    </div>
  );
}

function OpenRaidLine({ raid }: { raid: OpenRaid }): JSX.Element {
  const { mode = "raid" } = raid;
  const title = [
    raid.eventName ? translated(raid.eventName) : mode !== "raid" && MODE_NAMES[mode],
    mode !== "gauntlet" && bossName(raid.bossId),
  ];
  const facts = [
    DIFFICULTY_NAMES[raid.difficulty],
    `${raid.players}/4`,
    raid.stage === "lobby" || raid.stage === "results" ? t("Gathering") : t("Fighting"),
    raid.late && t("Joining now may earn nothing"),
  ];
  return (
    <li>
      <div>
        <strong>{title.filter(Boolean).join(": ")}</strong> <Heat heat={raid.heat} />
        <small>
          <bdi>{raid.leaderName}</bdi> · {facts.filter(Boolean).join(" · ")}
        </small>
      </div>
      {raid.freeSeats > 0 && (
        <a class="button small" href={`#/raid/${raid.raidId}`}>
          {t("Join")}
        </a>
      )}
      <a class="button small" href={`#/watch/${raid.raidId}`}>
        {t("Watch")}
      </a>
    </li>
  );
}

export function ServerPanel({ listsRaids }: { listsRaids: boolean }): JSX.Element {
  const isAskingPassword = useSignal(false);
  const { value: raids, error } = useServer(listsRaids);
  const info = serverInfo.value;
  return (
    <section class="panel server-panel" data-lists-raids={listsRaids} aria-label={t("Server")}>
      <h2>
        <bdi>{info?.name ?? t("Server")}</bdi>
        {info?.passwordRequired && <span class="tag">{t("Password")}</span>}
      </h2>
      {info?.motd && (
        <p class="motd">
          <HostText text={info.motd} />
        </p>
      )}
      <ServerNews error={error} />
      {info?.locked && (
        <button
          type="button"
          onClick={() => {
            isAskingPassword.value = true;
          }}
        >
          {t("Use a password")}
        </button>
      )}
      {isAskingPassword.value && <PasswordForm />}
      {raids?.length === 0 && (
        <p class="note">{t("No open raids just now. Quick play starts one, with bots to help.")}</p>
      )}
      {raids && raids.length > 0 && (
        <ul class="open-raids" aria-label={t("Open raids")}>
          {raids.map((raid) => (
            <OpenRaidLine key={raid.raidId} raid={raid} />
          ))}
        </ul>
      )}
    </section>
  );
}
