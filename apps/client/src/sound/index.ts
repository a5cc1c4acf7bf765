import type { MenuCue, Mood, Volumes } from "./cues.ts";
import type { Effect } from "./effects.ts";
import { Mixer, type Placing } from "./mixer.ts";
import { MAIN_TUNE, type Tune } from "./tunes.ts";

export type { Mood, Volumes };

/** Everything that is heard. It stays silent until unlocked, while the tab is hidden, and where there is no audio. */
export interface Sound {
  /** Browsers allow sound only after a gesture, so call this from one. */
  unlock(): void;
  setVolumes(volumes: Volumes): void;
  /** Changes the music. With no tune, it plays that of the menus. It is thin in a calm. */
  setMood(mood: Mood, tune?: Tune, isThin?: boolean): void;
  cue(cue: MenuCue): void;
  play(effect: Effect, placing: Placing): void;
}

const MUSIC_TIMER_MS = 100;
/** How far ahead music is scheduled: enough to outlast a slow frame, yet little enough to follow a stagger at once. */
const MUSIC_AHEAD_SECONDS = 0.35;

export function createSound(): Sound {
  let context: AudioContext | undefined;
  let mixer: Mixer | undefined;
  let volumes: Volumes = { effects: 1, music: 1 };
  let mood: Mood = "silence";
  let tune = MAIN_TUNE;
  let isThin = false;

  function followTab(): void {
    // If the browser refuses, as when the output device has gone, the game stays silent.
    (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  }

  /** The mixer, if audio is running. A suspended context would queue every sound and play them all later. */
  function running(): Mixer | undefined {
    return context?.state === "running" && !document.hidden ? mixer : undefined;
  }

  return {
    unlock(): void {
      if (!context) {
        try {
          context = new AudioContext();
        } catch {
          return;
        }
        mixer = new Mixer(context, volumes);
        document.addEventListener("visibilitychange", followTab);
        setInterval(() => running()?.playMusic(tune, mood, isThin, MUSIC_AHEAD_SECONDS), MUSIC_TIMER_MS);
      }
      if (context.state !== "running") followTab();
    },
    setVolumes(next: Volumes): void {
      volumes = { ...next };
      mixer?.setVolumes(volumes);
    },
    setMood(next: Mood, nextTune = MAIN_TUNE, isNextThin = false): void {
      mood = next;
      tune = nextTune;
      isThin = isNextThin;
    },
    cue(cue: MenuCue): void {
      running()?.play(cue, { pan: 0, loudness: 1, pitch: 1 });
    },
    play(effect: Effect, placing: Placing): void {
      running()?.play(effect, placing);
    },
  };
}
