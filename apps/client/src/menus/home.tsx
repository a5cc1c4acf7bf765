import { findRaidId, type OpenRaid, PROTOCOL_VERSION, parseRecoveryCode } from "@matchblade/protocol";
import { fetchOpenRaids } from "@matchblade/protocol/link";
import { WEAPONS } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { access, bossName, refreshServerInfo, serverInfo } from "../api/server.ts";
import { bossFigure, fighterPortrait } from "../content/icons.ts";
import { errorText, failureText } from "../content/sentences.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { goTo } from "../platform/routes.ts";
import { PasswordForm } from "../widgets/failure.tsx";
import { Heat } from "../widgets/loadout.tsx";
import { Backdrop, useFirstFocus, useLoaded } from "../widgets/page.tsx";
import { HomeModes } from "./home-modes.tsx";
import { MODE_NAMES } from "./mode-words.ts";
import { NameField } from "./name-field.tsx";
import { Settings } from "./settings.tsx";
import { Wordmark } from "./wordmark.tsx";

const REFRESH_MS = 5000;

function JoinByCode(): JSX.Element {
  const wrong = useSignal(false);
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("code"));
    const raidId = findRaidId(typed);
    const recoveryCode = parseRecoveryCode(typed);
    wrong.value = !raidId && !recoveryCode;
    if (raidId) goTo(`#/raid/${raidId}`);
    else if (recoveryCode) goTo(`#/recover/${recoveryCode}`);
  }
  return (
    <form class="join-code" onSubmit={onSubmit}>
      <input name="code" aria-label="Invite code" placeholder="Invite code" autoComplete="off" spellcheck={false} />
      <button type="submit">Join</button>
      {wrong.value && (
        <p class="error" role="alert">
          {failureText("badCode")}
        </p>
      )}
    </form>
  );
}

function OpenRaidLine({ raid }: { raid: OpenRaid }): JSX.Element {
  const { mode = "raid" } = raid;
  const title = [raid.eventName ?? (mode !== "raid" && MODE_NAMES[mode]), mode !== "gauntlet" && bossName(raid.bossId)];
  return (
    <li>
      <div>
        <strong>{title.filter(Boolean).join(": ")}</strong> <Heat heat={raid.heat} />
        <small>
          <bdi>{raid.leaderName}</bdi> · {DIFFICULTY_NAMES[raid.difficulty]} · {raid.players}/4 ·{" "}
          {raid.stage === "lobby" || raid.stage === "results" ? "Gathering" : "Fighting"}
          {raid.late && " · Joining now may earn nothing"}
        </small>
      </div>
      {raid.freeSeats > 0 && (
        <a class="button small" href={`#/raid/${raid.raidId}`}>
          Join
        </a>
      )}
      <a class="button small" href={`#/watch/${raid.raidId}`}>
        Watch
      </a>
    </li>
  );
}

function ServerPanel(): JSX.Element {
  const round = useSignal(0);
  const isAskingPassword = useSignal(false);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || round.value++, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { value: raids, error } = useLoaded(
    async () => ((await refreshServerInfo()).locked ? undefined : fetchOpenRaids(access)),
    [round.value],
  ).value;
  const info = serverInfo.value;
  return (
    <section class="panel server-panel" aria-label="Server">
      <h2>
        <bdi>{info?.name ?? "Server"}</bdi>
        {info?.passwordRequired && <span class="tag">Password</span>}
      </h2>
      {info?.motd && <p class="motd">{info.motd}</p>}
      <div role="status">
        {info?.announcement && (
          <p class="announcement" dir="auto">
            {info.announcement}
          </p>
        )}
        {error && <p class="error">{errorText(error)}</p>}
        {info?.draining && !error && <p class="error">{failureText("draining")}</p>}
        {info && info.protocolVersion !== PROTOCOL_VERSION && <p class="error">{failureText("outdated")}</p>}
      </div>
      {info?.locked && (
        <button
          type="button"
          onClick={() => {
            isAskingPassword.value = true;
          }}
        >
          Use a password
        </button>
      )}
      {isAskingPassword.value && <PasswordForm />}
      {raids?.length === 0 && <p class="note">No open raids just now. Quick play starts one, with bots to help.</p>}
      {raids && raids.length > 0 && (
        <ul class="open-raids" aria-label="Open raids">
          {raids.map((raid) => (
            <OpenRaidLine key={raid.raidId} raid={raid} />
          ))}
        </ul>
      )}
    </section>
  );
}

export function Home(): JSX.Element {
  const settingsOpen = useSignal(false);
  const quickPlay = useFirstFocus<HTMLAnchorElement>();
  return (
    <main class="page home">
      <Backdrop />
      <div class="home-front">
        <div class="home-title">
          <h1>
            <Wordmark />
          </h1>
          <p>
            Blades break its guard. Bombs break its heart. <a href="#/codex">Codex</a>
          </p>
        </div>
        <div class="home-menu stack">
          <NameField />
          <a class="button primary large" href="#/quick" ref={quickPlay}>
            Quick play
          </a>
          <a class="button" href="#/private">
            Private raid
          </a>
          <JoinByCode />
          <nav class="pair" aria-label="More">
            <a class="button quiet" href="#/leaderboards">
              Leaderboards
            </a>
            <a class="button quiet" href="#/profile">
              Profile
            </a>
            <a class="button quiet" href="#/replay">
              Replays
            </a>
            <button
              type="button"
              class="quiet"
              onClick={() => {
                settingsOpen.value = true;
              }}
            >
              Settings
            </button>
          </nav>
        </div>
      </div>
      <div class="home-side">
        <div class="home-figures" aria-hidden="true">
          {["charger", "brood", "gardener"].map((look) => (
            <img key={look} class={`figure-${look}`} src={bossFigure(look)} alt="" />
          ))}
          {[0, 1, 2, 3].map((seat) => (
            <img
              key={seat}
              class={`figure-fighter figure-${seat}`}
              src={fighterPortrait({ seat }, WEAPONS[seat % WEAPONS.length])}
              alt=""
            />
          ))}
        </div>
        <HomeModes />
        <ServerPanel />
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
