import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { rich, t } from "../language/text.ts";
import { ClientError } from "../platform/client-error.ts";
import { loadPart, openArena } from "../platform/media.ts";
import { goBack } from "../platform/routes.ts";
import { useWindowEvent } from "../platform/window-event.ts";
import { FailureDialog, needsPassword } from "../widgets/failure.tsx";
import { Busy, Page } from "../widgets/page.tsx";
import { fetchReplay, replayErrorText } from "./download.tsx";

/** Plays the server's replay of a raid, or with no id a file that the player chooses. */
export function ReplayScreen({ fightId }: { fightId: string }): JSX.Element {
  const state = useSignal<{ busy?: boolean; viewer?: JSX.Element; error?: unknown }>({
    busy: fightId !== "",
  });

  function fail(error: unknown): void {
    state.value = { error };
  }

  function close(): void {
    state.value = {};
  }

  async function open(file: Blob | Promise<Blob>, id: string): Promise<void> {
    state.value = { busy: true };
    try {
      const [bytes, arena, { openReplay, Viewer }] = await Promise.all([
        file,
        openArena(),
        loadPart(() => import("./open-replay.ts")),
      ]);
      const playback = await openReplay(bytes, arena);
      state.value = {
        viewer: <Viewer playback={playback} fightId={id} onError={fail} onClose={fightId ? goBack : close} />,
      };
    } catch (error) {
      fail(error);
    }
  }

  function choose(files: FileList | null | undefined): void {
    if (files?.[0]) void open(files[0], "");
  }

  useEffect(() => {
    if (fightId) void open(fetchReplay(fightId), fightId);
  }, []);
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => {
    event.preventDefault();
    choose(event.dataTransfer?.files);
  });

  const { busy, viewer, error } = state.value;
  if (busy) return <Busy text={t("Opening the replay…")} />;
  if (viewer) return viewer;
  if (error instanceof ClientError || needsPassword(error)) return <FailureDialog error={error} />;
  return (
    <Page title={t("Replays")} class="records">
      <section class="panel empty" aria-label={t("Open a replay")}>
        {error !== undefined && (
          <p class="error" role="alert">
            {replayErrorText(error)}
          </p>
        )}
        <p>{t("Open a replay file, or drop one here.")}</p>
        <label class="button primary large">
          {t("Open a file")}
          {/* No `accept`: iOS greys out every file if it names an extension that the system does not know. */}
          <input type="file" onChange={(event) => choose(event.currentTarget.files)} />
        </label>
        <p class="note">
          {rich(
            "Your own raids are in your <profile>profile</profile>, and the fastest on the <boards>leaderboards</boards>.",
            {
              profile: (text) => <a href="#/profile">{text}</a>,
              boards: (text) => <a href="#/leaderboards">{text}</a>,
            },
          )}
        </p>
      </section>
    </Page>
  );
}
