/** Each mood is an arrangement that suits any tune, so a change of phase never breaks the bar. */
import type { Mood } from "./cues.ts";
import { hertzOf, type Voice } from "./synth.ts";
import type { Lead, Tune } from "./tunes.ts";

const STEPS_PER_BAR = 16;

/** Each part is a bar of sixteen steps. A digit picks a note of the chord, counting up through the octaves; x is a hit. */
interface Arrangement {
  beatsPerMinute: number;
  bass: string;
  harp: string;
  kick?: string;
  snare?: string;
  hat?: string;
  lead: Lead;
}

export const ARRANGEMENTS: Record<Exclude<Mood, "silence">, Arrangement> = {
  menu: { beatsPerMinute: 84, bass: "0...............", harp: "0.2.3.4.5.4.3.2.", lead: "bell" },
  phase1: {
    beatsPerMinute: 112,
    bass: "0.....0.0.....2.",
    harp: "0.2.3.2.4.2.3.2.",
    kick: "x.......x.......",
    hat: "....x.......x...",
    lead: "flute",
  },
  phase2: {
    beatsPerMinute: 124,
    bass: "0..0..0.0..0..2.",
    harp: "0.23.24.3.25.43.",
    kick: "x.....x.x.......",
    snare: "....x.......x...",
    hat: "..x...x...x...x.",
    lead: "horn",
  },
  phase3: {
    beatsPerMinute: 138,
    bass: "0.0.3.0.0.0.3.2.",
    harp: "0234523402345432",
    kick: "x...x...x...x...",
    snare: "....x.......x..x",
    hat: "x.x.x.x.x.x.x.xx",
    lead: "horn",
  },
  staggered: {
    beatsPerMinute: 138,
    bass: "0...0...0...0...",
    harp: "3456345645674567",
    kick: "x..x....x..x....",
    hat: "..x...x...x...x.",
    lead: "bell",
  },
  enraged: {
    beatsPerMinute: 160,
    bass: "0.000.030.000.32",
    harp: "5353535364646464",
    kick: "x..xx...x..xx...",
    snare: "..x...x...x...xx",
    hat: "x.x.x.x.x.x.x.x.",
    lead: "horn",
  },
};

/** For the calm: the same pace, with no drums, one bass note to a bar, and the tune on a bell. */
export function thinned({ beatsPerMinute }: Arrangement): Arrangement {
  return { beatsPerMinute, bass: "0...............", harp: "0...2...3...2...", lead: "bell" };
}

export function stepSeconds({ pace }: Tune, { beatsPerMinute }: Arrangement): number {
  return 15 / beatsPerMinute / pace;
}

function leadVoices(lead: Lead, hertz: number, seconds: number): Voice[] {
  if (lead === "bell") {
    return [
      { wave: "sine", hertz, seconds: seconds + 1, gain: 0.14 },
      { wave: "sine", hertz: hertz * 3, seconds: 0.35, gain: 0.025 },
    ];
  }
  if (lead === "harpsichord") {
    return [
      { wave: "sawtooth", hertz, seconds: seconds + 0.5, gain: 0.085, cutoff: 5200 },
      { wave: "sine", hertz: hertz * 2.005, seconds: 0.7, gain: 0.05 },
    ];
  }
  if (lead === "reed") {
    return [
      { wave: "square", hertz: hertz / 2, seconds: seconds * 1.6 + 0.12, gain: 0.12, attack: 0.02, cutoff: 1900 },
    ];
  }
  // An exponential fade is mostly silence, so a held note is given twice its length.
  const held = { seconds: seconds * 2 + 0.25, attack: 0.035 };
  if (lead === "flute") return [{ ...held, wave: "triangle", hertz, gain: 0.15 }];
  return [
    { ...held, wave: "sawtooth", hertz: hertz / 2, gain: 0.1, cutoff: 2200 },
    { ...held, wave: "square", hertz: hertz * 1.003, gain: 0.045, cutoff: 2600 },
  ];
}

/** The notes that start on a step, which counts from the start of the tune. */
export function voicesAt(tune: Tune, arrangement: Arrangement, step: number): Voice[] {
  const bar = Math.floor(step / STEPS_PER_BAR) % tune.chords.length;
  const at = step % STEPS_PER_BAR;
  const length = stepSeconds(tune, arrangement);
  const chord = tune.chords[bar];
  const pitch = (digit: string, octave: number): number =>
    hertzOf(chord[Number(digit) % 3] + 12 * (Math.floor(Number(digit) / 3) + octave));
  const { bass, harp, kick, snare, hat, lead } = arrangement;
  const voices: Voice[] = [];
  if (at === 0) {
    for (const note of chord) {
      voices.push({
        wave: "sawtooth",
        hertz: hertzOf(note + 12),
        seconds: length * 30,
        gain: 0.035,
        attack: length * 5,
        cutoff: 900,
      });
    }
  }
  if (bass[at] !== ".")
    voices.push({
      wave: "sawtooth",
      hertz: pitch(bass[at], -1),
      seconds: length * (kick ? 5 : 24),
      gain: 0.24,
      cutoff: 480,
    });
  if (harp[at] !== ".") voices.push({ wave: "triangle", hertz: pitch(harp[at], 1), seconds: length * 5, gain: 0.08 });
  if (kick?.[at] === "x") voices.push({ wave: "sine", hertz: 130, toHertz: 38, seconds: 0.3, gain: 0.45 });
  if (snare?.[at] === "x") voices.push({ wave: "noise", hertz: 2000, toHertz: 1100, seconds: 0.2, gain: 0.26 });
  if (hat?.[at] === "x") voices.push({ wave: "noise", hertz: 8000, seconds: 0.06, gain: 0.06, filter: "highpass" });

  // The melody rests for eight bars in every forty-eight, so that a long raid does not wear it out.
  const notes = tune.melody[bar];
  if (at % 2 === 0 && notes[at / 2] !== "-" && Math.floor(step / STEPS_PER_BAR / 8) % 6 !== 4) {
    let quavers = 1;
    while (notes[at / 2 + quavers] === "-") quavers++;
    voices.push(...leadVoices(tune.leads?.[lead] ?? lead, hertzOf(Number(notes[at / 2])), quavers * 2 * length));
  }
  const delay = (tune.swing ?? 0) * length * [0, 1, 2, 1][at % 4];
  return voices.map((voice) => ({ ...voice, delay }));
}
