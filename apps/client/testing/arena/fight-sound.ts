/** Runs in a page: renders a fight's sound through the real mixer with no loudspeaker, and measures it. */
import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { Mood } from "../../src/sound/cues.ts";
import type { Effect } from "../../src/sound/effects.ts";
import { Mixer, type Placing } from "../../src/sound/mixer.ts";
import type { Tune } from "../../src/sound/tunes.ts";

/** The sound of one tick. */
export interface Take {
  tune: Tune;
  mood: Mood;
  isThin: boolean;
  effects: { effect: Effect; placing: Placing }[];
}

const SAMPLES_PER_TICK = 1280;
const RATE = SAMPLES_PER_TICK * TICKS_PER_SECOND;
const TAIL_TICKS = 60;
const HORN_TICKS = 10;
/** A phone's speaker plays little below this. */
const PHONE_HERTZ = 400;

function render(takes: Take[]): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, (takes.length + TAIL_TICKS) * SAMPLES_PER_TICK, RATE);
  const mixer = new Mixer(context, { effects: 1, music: 1 });
  for (const [tick, { tune, mood, isThin, effects }] of takes.entries()) {
    void context.suspend(tick / TICKS_PER_SECOND).then(() => {
      mixer.playMusic(tune, mood, isThin, 0.35);
      for (const { effect, placing } of effects) mixer.play(effect, placing);
      return context.resume();
    });
  }
  return context.startRendering();
}

function throughPhone(buffer: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: PHONE_HERTZ }))
    .connect(context.destination);
  source.start();
  return context.startRendering();
}

function channelsOf(buffer: AudioBuffer): Float32Array[] {
  return Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
}

/** The root mean square over some ticks, in decibels of full scale. */
function levelOf(buffer: AudioBuffer, ticks: number[]): number {
  let sum = 0;
  for (const samples of channelsOf(buffer)) {
    for (const tick of ticks) {
      for (const sample of samples.subarray(tick * SAMPLES_PER_TICK, (tick + 1) * SAMPLES_PER_TICK)) sum += sample ** 2;
    }
  }
  return 10 * Math.log10(sum / (ticks.length * SAMPLES_PER_TICK * buffer.numberOfChannels));
}

function span(from: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => from + index);
}

/** Every figure is in decibels. Each horn's is how far its first half second stands above the second before it. */
export async function measureFight(takes: Take[]) {
  const full = await render(takes);
  const phone = await throughPhone(full);
  const ticks = [...takes.keys()];
  const horns = ticks.filter((tick) => takes[tick].effects.some(({ effect }) => effect === "horn"));
  const hornTicks = horns.flatMap((tick) => span(tick, HORN_TICKS));
  const calm = ticks.filter((tick) => takes[tick].isThin && !horns.some((horn) => tick >= horn && tick < horn + 20));
  const rise = (buffer: AudioBuffer, tick: number): number =>
    levelOf(buffer, span(tick, HORN_TICKS)) - levelOf(buffer, span(tick - TICKS_PER_SECOND, TICKS_PER_SECOND));
  const peaks = channelsOf(full).map((samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0));
  return {
    peak: 20 * Math.log10(Math.max(...peaks)),
    level: levelOf(full, ticks),
    calm: levelOf(full, calm),
    clash: levelOf(
      full,
      ticks.filter((tick) => !takes[tick].isThin),
    ),
    horn: levelOf(full, hornTicks),
    hornRises: horns.map((tick) => rise(full, tick)),
    hornRisesOnPhone: horns.map((tick) => rise(phone, tick)),
  };
}
