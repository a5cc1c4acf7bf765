/** One oscillator or hiss with an envelope. Every sound in the game is a few of these. */
export interface Voice {
  wave: OscillatorType | "noise";
  /** The pitch; for noise, the middle of its filter. */
  hertz: number;
  /** Where the pitch has slid to by the end. */
  toHertz?: number;
  seconds: number;
  gain: number;
  /** Seconds before it starts, and seconds that it takes to swell. */
  delay?: number;
  attack?: number;
  /** Seconds from its start for which it stays at full strength. */
  hold?: number;
  /** Noise is band-passed unless this says otherwise. */
  filter?: BiquadFilterType;
  /** A low-pass that softens an oscillator and closes as it fades, in hertz. */
  cutoff?: number;
}

/** Exponential ramps cannot reach zero. */
const SILENT = 0.0005;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return buffer;
}

/** Schedules a voice. Its nodes disconnect themselves when it ends. */
export function sing(
  output: AudioNode,
  voice: Voice,
  atSeconds: number,
  loudness = 1,
  pitch = 1,
): AudioScheduledSourceNode {
  const { context } = output;
  const start = atSeconds + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  const peak = Math.max(SILENT, voice.gain * loudness);
  envelope.gain.linearRampToValueAtTime(peak, start + (voice.attack ?? 0.004));
  if (voice.hold) envelope.gain.setValueAtTime(peak, start + voice.hold);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  let source: AudioBufferSourceNode | OscillatorNode;
  let frequency: AudioParam;
  if (voice.wave === "noise") {
    const filter = new BiquadFilterNode(context, { type: voice.filter ?? "bandpass", Q: 1.1 });
    source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true });
    source.connect(filter).connect(envelope);
    frequency = filter.frequency;
  } else {
    source = new OscillatorNode(context, { type: voice.wave });
    frequency = source.frequency;
    if (voice.cutoff) {
      const filter = new BiquadFilterNode(context, { type: "lowpass" });
      filter.frequency.setValueAtTime(voice.cutoff, start);
      filter.frequency.exponentialRampToValueAtTime(voice.cutoff * 0.4, end);
      source.connect(filter).connect(envelope);
    } else source.connect(envelope);
  }
  const highest = context.sampleRate * 0.45;
  frequency.setValueAtTime(Math.min(highest, voice.hertz * pitch), start);
  if (voice.toHertz) frequency.exponentialRampToValueAtTime(Math.min(highest, voice.toHertz * pitch), end);
  envelope.connect(output);
  source.addEventListener("ended", () => envelope.disconnect());
  source.start(start);
  source.stop(end);
  return source;
}

/** The pitch of a MIDI note. */
export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** The reverb of a small hall, with decaying noise as its impulse response. */
export function createHall(context: BaseAudioContext): ConvolverNode {
  const buffer = context.createBuffer(2, Math.floor(context.sampleRate * 1.3), context.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let level = 0;
    for (let at = 0; at < samples.length; at++) {
      level += (Math.random() * 2 - 1 - level) * 0.3;
      samples[at] = level * (1 - at / samples.length) ** 3;
    }
  }
  return new ConvolverNode(context, { buffer });
}
