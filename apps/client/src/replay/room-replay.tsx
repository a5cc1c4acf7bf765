import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { useBackGuard } from "../platform/back-guard.ts";
import { loadPart, openArena } from "../platform/media.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { useLoaded } from "../widgets/page.tsx";
import { fetchReplay, replayErrorText } from "./download.tsx";

const LEAD_IN_TICKS = 3 * TICKS_PER_SECOND;

/** Plays the raid that has just ended from a little before `tick`, without leaving its room. */
export function RoomReplay({
  fightId,
  tick,
  onClose,
}: {
  fightId: string;
  tick: number;
  onClose(): void;
}): JSX.Element {
  useBackGuard(true, onClose);
  const loaded = useLoaded(async () => {
    const [file, arena, { openReplay, Viewer }] = await Promise.all([
      fetchReplay(fightId),
      openArena(),
      loadPart(() => import("./open-replay.ts")),
    ]);
    const playback = await openReplay(file, arena);
    playback.seek(tick - LEAD_IN_TICKS);
    return { playback, Viewer };
  }, [fightId]);
  const { value, error } = loaded.value;
  function fail(thrown: unknown): void {
    loaded.value = { error: thrown as Error };
  }
  if (value) return <value.Viewer playback={value.playback} fightId={fightId} onError={fail} onClose={onClose} />;
  return (
    <Dialog title={t("Replay")} onClose={onClose}>
      <p role="status">{error ? replayErrorText(error) : t("Opening the replay…")}</p>
    </Dialog>
  );
}
