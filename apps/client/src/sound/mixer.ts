import type { Mood, Volumes } from "./cues.ts";
import { EFFECTS, type Effect } from "./effects.ts";
import { ARRANGEMENTS, stepSeconds, thinned, voicesAt } from "./score.ts";
import { createHall, sing } from "./synth.ts";
import type { Tune } from "./tunes.ts";

export interface Placing {
  /** From −1 (left) to 1. */
  pan: number;
  loudness: number;
  pitch: number;
}

/** An effect is dropped while this many are sounding, unless it is one that nobody may miss. */
const MAX_EFFECTS = 24;
const NEVER_DROPPED: readonly Effect[] = ["horn", "stagger", "victory", "defeat"];
/** The same effect twice within this many seconds would only be louder. */
const MIN_GAP_SECONDS = 0.045;
const MUSIC_LEVEL = 0.6;
const THIN_LOUDNESS = 0.55;

/** Two buses, effects and music, through a reverb and a limiter. It works on any audio context, offline ones too. */
export class Mixer {
  private readonly context: BaseAudioContext;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly last = new Map<Effect, { atSeconds: number; loudness: number }>();
  private volumes: Volumes;
  private sounding = 0;
  private step = 0;
  private stepAtSeconds = 0;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    this.context = context;
    this.volumes = volumes;
    this.effects = new GainNode(context, { gain: volumes.effects ** 2 });
    this.music = new GainNode(context, { gain: volumes.music ** 2 * MUSIC_LEVEL });
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 10, ratio: 14, attack: 0.002 });
    const hall = createHall(context);
    for (const [bus, echo] of [
      [this.effects, 0.16],
      [this.music, 0.4],
    ] as const) {
      bus.connect(limiter);
      bus.connect(new GainNode(context, { gain: echo })).connect(hall);
    }
    hall.connect(limiter);
    limiter.connect(new GainNode(context, { gain: 0.75 })).connect(context.destination);
  }

  /** Sets the volumes. They are squared, because hearing is not linear. */
  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.effects.gain.setTargetAtTime(volumes.effects ** 2, this.context.currentTime, 0.03);
    this.music.gain.setTargetAtTime(volumes.music ** 2 * MUSIC_LEVEL, this.context.currentTime, 0.03);
  }

  /** Returns whether the effect will be heard. */
  play(effect: Effect, { pan, loudness, pitch }: Placing): boolean {
    const atSeconds = this.context.currentTime;
    const last = this.last.get(effect);
    const doubled = last && atSeconds - last.atSeconds < MIN_GAP_SECONDS && loudness <= last.loudness;
    const crowded = this.sounding >= MAX_EFFECTS && !NEVER_DROPPED.includes(effect);
    if (doubled || crowded || this.volumes.effects === 0) return false;
    this.last.set(effect, { atSeconds, loudness });
    const panner = new StereoPannerNode(this.context, { pan: Math.max(-1, Math.min(1, pan)) });
    panner.connect(this.effects);
    this.sounding++;
    let voices = EFFECTS[effect].length;
    for (const voice of EFFECTS[effect]) {
      sing(panner, voice, atSeconds, loudness, pitch).addEventListener("ended", () => {
        if (--voices > 0) return;
        this.sounding--;
        panner.disconnect();
      });
    }
    return true;
  }

  /** Schedules the music as far as `aheadSeconds` from now. Steps that were missed are skipped, never caught up. */
  playMusic(tune: Tune, mood: Mood, isThin: boolean, aheadSeconds: number): void {
    if (mood === "silence" || this.volumes.music === 0) {
      this.step = 0;
      return;
    }
    const { currentTime } = this.context;
    const arrangement = isThin ? thinned(ARRANGEMENTS[mood]) : ARRANGEMENTS[mood];
    if (this.stepAtSeconds < currentTime) this.stepAtSeconds = currentTime + 0.03;
    for (; this.stepAtSeconds < currentTime + aheadSeconds; this.stepAtSeconds += stepSeconds(tune, arrangement)) {
      for (const voice of voicesAt(tune, arrangement, this.step++))
        sing(this.music, voice, this.stepAtSeconds, isThin ? THIN_LOUDNESS : 1);
    }
  }
}
