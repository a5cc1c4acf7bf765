import { RaidError } from "@matchblade/protocol";
import { REPLAY_EXTENSION } from "@matchblade/protocol/replay";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { fetchFile } from "../api/server.ts";
import { errorText, failureText, sentenceText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import { Glyph } from "../widgets/glyph.tsx";

const STORING_TRIES = 30;
const STORING_PAUSE_MS = 700;
const REVOKE_AFTER_MS = 60_000;

export function replayErrorText(error: unknown): string {
  return error instanceof Error && !(error instanceof TypeError) ? errorText(error) : t("This replay cannot be shown.");
}

/** Waits while the server is still storing a raid that has just ended. Throws an error that a player can read. */
export async function fetchReplay(fightId: string): Promise<Blob> {
  for (let tries = 0; tries < STORING_TRIES; tries++) {
    const response = await fetchFile(`api/replays/${fightId}`).catch(() => undefined);
    const body = await response?.blob().catch(() => undefined);
    if (response === undefined || body === undefined) throw new Error(failureText("unreachable"));
    if (response.status === 200) return body;
    if (response.status === 401) throw new RaidError("password");
    if (response.status !== 202) {
      const refusal = await new Response(body).json().catch(() => undefined);
      throw new Error(
        typeof refusal?.error === "string"
          ? sentenceText({ ...refusal, text: refusal.error })
          : failureText("unreachable"),
      );
    }
    await new Promise((resolve) => setTimeout(resolve, STORING_PAUSE_MS));
  }
  throw new Error(t("The server has not stored this replay yet. Try again in a minute."));
}

export function DownloadButton({ fightId }: { fightId: string }): JSX.Element {
  const problem = useSignal("");

  async function download(): Promise<void> {
    try {
      const anchor = document.createElement("a");
      anchor.href = URL.createObjectURL(await fetchReplay(fightId));
      anchor.download = `matchblade-${fightId}${REPLAY_EXTENSION}`;
      anchor.click();
      setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_AFTER_MS);
      problem.value = "";
    } catch (error) {
      problem.value = (error as Error).message;
    }
  }

  return (
    <>
      <button
        type="button"
        class="icon-button"
        aria-label={t("Download replay")}
        title={t("Download replay")}
        onClick={download}
      >
        <Glyph name="download" />
      </button>
      {problem.value && (
        <span class="error" role="alert">
          {problem.value}
        </span>
      )}
    </>
  );
}
