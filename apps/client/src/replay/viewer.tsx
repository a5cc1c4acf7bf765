import { clockText } from "@matchblade/protocol/records";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { BannerLine } from "../hud/banners.tsx";
import { Hud } from "../hud/hud.tsx";
import { dateText, numberText, t } from "../language/text.ts";
import { FeatsTable } from "../menus/feats.tsx";
import { RaidFacts, ResultsBody } from "../menus/raid-facts.tsx";
import { ENDING_NAMES } from "../menus/raid-list.tsx";
import { useFrames } from "../platform/media.ts";
import { linkTo } from "../platform/routes.ts";
import { useWakeLock } from "../platform/wake-lock.ts";
import { useWindowEvent } from "../platform/window-event.ts";
import { Choice } from "../widgets/choice.tsx";
import { CopyLink } from "../widgets/copy-link.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import { DownloadButton } from "./download.tsx";
import { namesAt } from "./names.ts";
import type { Playback } from "./playback.ts";

const SPEEDS = [0.5, 1, 2, 4];
const SKIP_TICKS = 5 * TICKS_PER_SECOND;

interface ViewerProps {
  playback: Playback;
  /** The replay's id. Empty for a file from the player's own disk. */
  fightId: string;
  /** Reports a damaged replay. Chapters are unpacked as they are reached, so this can come at any time. */
  onError(error: unknown): void;
  onClose(): void;
}

function Summary({ playback, fightId, onClose }: Omit<ViewerProps, "onError">): JSX.Element {
  const { header, rules } = playback.replay;
  const { summary } = header;
  const { ending, endedAtMs } = summary;
  return (
    <Dialog title={ENDING_NAMES[ending]} class={`results ${ending === "victory" ? "good" : "bad"}`} onClose={onClose}>
      <ResultsBody>
        <RaidFacts summary={summary} rules={rules}>{` · ${dateText(endedAtMs)}`}</RaidFacts>
        <FeatsTable summary={summary} rules={rules} />
      </ResultsBody>
      {fightId && <CopyLink label={t("Replay link")} link={linkTo(`replay/${fightId}`)} />}
    </Dialog>
  );
}

export function Viewer({ playback, fightId, onError, onClose }: ViewerProps): JSX.Element {
  const { replay, arena } = playback;
  const view = playback.shown.value;
  const summaryOpen = useSignal(false);

  function guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      onError(error);
    }
  }

  useFrames((nowMs) => guarded(() => playback.draw(nowMs)));
  useWindowEvent("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A control that was reached with Tab keeps the keys that work it.
    // Not translated: selectors.
    const keepsKey = event.key === " " ? "dialog, button" : "dialog, [type=radio]";
    if (event.target instanceof Element && event.target.closest(keepsKey)) return;
    const skip = { ArrowLeft: -SKIP_TICKS, ArrowRight: SKIP_TICKS }[event.key];
    if (skip) guarded(() => playback.seek(playback.shown.peek().tick + skip));
    else if (event.key === " ") guarded(() => playback.toggle());
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  });

  const playing = playback.playing.value;
  useWakeLock(playing);
  return (
    <Hud
      arena={arena}
      view={view}
      rules={replay.rules}
      names={namesAt(replay.header.summary, view)}
      corner={
        <>
          <button
            type="button"
            onClick={() => {
              summaryOpen.value = true;
            }}
          >
            {t("Result")}
          </button>
          <button type="button" class="icon-button" aria-label={t("Close replay")} onClick={onClose}>
            <Glyph name="close" />
          </button>
        </>
      }
    >
      <section class="transport" aria-label={t("Playback")}>
        <button
          type="button"
          class="icon-button primary"
          aria-label={playing ? t("Pause") : t("Resume")}
          onClick={() => guarded(() => playback.toggle())}
        >
          <Glyph name={playing ? "pause" : "play"} />
        </button>
        <input
          type="range"
          aria-label={t("Position")}
          aria-valuetext={clockText(view.tick)}
          min={0}
          max={replay.ticks}
          value={view.tick}
          onInput={({ currentTarget }) => guarded(() => playback.seek(currentTarget.valueAsNumber))}
        />
        <span class="transport-time">
          {clockText(view.tick)} / {clockText(replay.ticks)}
        </span>
        <Choice
          label={t("Speed")}
          options={SPEEDS}
          value={playback.speed.value}
          show={(speed) => `${numberText(speed)}×`}
          onChange={(speed) => {
            playback.speed.value = speed;
          }}
        />
        {fightId && <DownloadButton fightId={fightId} />}
      </section>
      <BannerLine banner={playback.banner.value} />
      {summaryOpen.value && (
        <Summary
          playback={playback}
          fightId={fightId}
          onClose={() => {
            summaryOpen.value = false;
          }}
        />
      )}
    </Hud>
  );
}
