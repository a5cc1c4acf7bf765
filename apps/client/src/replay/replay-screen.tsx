import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ClientError } from "../platform/client-error.ts";
import { loadPart, openArena } from "../platform/media.ts";
import { FailureDialog, needsPassword } from "../widgets/failure.tsx";
import { Busy, Page } from "../widgets/page.tsx";
import { fetchReplay } from "./download.tsx";
import type { Playback } from "./playback.ts";
import { Viewer } from "./viewer.tsx";

/** Plays the server's replay of a raid, or with no id a file that the player chooses. */
export function ReplayScreen({ fightId }: { fightId: string }): JSX.Element {
  const state = useSignal<{ busy?: boolean; playback?: Playback; id?: string; error?: unknown }>({
    busy: fightId !== "",
  });

  function fail(error: unknown): void {
    state.value = { error };
  }

  async function open(file: Blob | Promise<Blob>, id: string): Promise<void> {
    state.value = { busy: true };
    try {
      const [bytes, arena, { openReplay }] = await Promise.all([
        file,
        openArena(),
        loadPart(() => import("./open-replay.ts")),
      ]);
      state.value = { playback: await openReplay(bytes, arena), id };
    } catch (error) {
      fail(error);
    }
  }

  function choose(files: FileList | null | undefined): void {
    if (files?.[0]) void open(files[0], "");
  }

  useEffect(() => {
    if (fightId) void open(fetchReplay(fightId), fightId);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener(
      "drop",
      (event) => {
        event.preventDefault();
        choose(event.dataTransfer?.files);
      },
      { signal },
    );
    return () => listening.abort();
  }, []);

  const { busy, playback, id = "", error } = state.value;
  if (busy) return <Busy text="Opening the replay…" />;
  if (playback) return <Viewer playback={playback} fightId={id} onError={fail} />;
  if (error instanceof ClientError || needsPassword(error)) return <FailureDialog error={error} />;
  return (
    <Page title="Replays" class="records">
      <section class="panel empty" aria-label="Open a replay">
        {error !== undefined && (
          <p class="error" role="alert">
            {error instanceof Error && !(error instanceof TypeError) ? error.message : "This replay cannot be shown."}
          </p>
        )}
        <p>Open a replay file, or drop one here.</p>
        <label class="button primary large">
          Open a file
          {/* No `accept`: iOS greys out every file if it names an extension that the system does not know. */}
          <input type="file" onChange={(event) => choose(event.currentTarget.files)} />
        </label>
        <p class="note">
          Your own raids are in your <a href="#/profile">profile</a>, and the fastest on the{" "}
          <a href="#/leaderboards">leaderboards</a>.
        </p>
      </section>
    </Page>
  );
}
