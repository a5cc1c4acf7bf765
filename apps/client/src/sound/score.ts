/** One tune in D minor, sixteen bars long. Each mood is an arrangement of it, so a change of phase never breaks the bar. */
import type { Mood } from "./cues.ts";
import { hertzOf, type Voice } from "./synth.ts";

const STEPS_PER_BAR = 16;

/** A chord for each bar, as MIDI notes from its root. */
const D_MINOR = [50, 53, 57];
const B_FLAT = [46, 50, 53];
const F_MAJOR = [53, 57, 60];
const C_MAJOR = [48, 52, 55];
const G_MINOR = [43, 46, 50];
const A_MAJOR = [45, 49, 52];
const CHORDS = [
  [D_MINOR, D_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR, A_MAJOR],
  [B_FLAT, C_MAJOR, F_MAJOR, D_MINOR, G_MINOR, D_MINOR, B_FLAT, A_MAJOR],
].flat();

/** Eight quavers to a bar. A dash holds the note before it. */
const MELODY = [
  "74 - - 69 74 76 77 -",
  "76 74 76 - 69 - - -",
  "70 - - 74 77 - 79 77",
  "76 - 72 - 67 - 72 76",
  "74 - - 69 74 76 77 79",
  "81 - - 77 84 - 81 -",
  "79 - 82 81 79 77 76 74",
  "73 - 76 - 69 - - -",
  "77 - - - 74 77 82 -",
  "79 - - - 76 79 84 -",
  "81 - 79 77 72 - 77 79",
  "81 - - - 74 - - -",
  "82 - 81 79 74 - 79 -",
  "81 - 79 77 74 - 69 -",
  "70 74 77 - 82 - 81 79",
  "81 - - - 76 - 73 -",
].map((bar) => bar.split(" "));

/** Each part is a bar of sixteen steps. A digit picks a note of the chord, counting up through the octaves; x is a hit. */
interface Arrangement {
  beatsPerMinute: number;
  bass: string;
  harp: string;
  kick?: string;
  snare?: string;
  hat?: string;
  lead?: "flute" | "horn" | "bell";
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

export function stepSeconds({ beatsPerMinute }: Arrangement): number {
  return 15 / beatsPerMinute;
}

function leadVoices(lead: Arrangement["lead"], hertz: number, seconds: number): Voice[] {
  if (lead === "bell") {
    return [
      { wave: "sine", hertz, seconds: seconds + 1, gain: 0.14 },
      { wave: "sine", hertz: hertz * 3, seconds: 0.35, gain: 0.025 },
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

/** What starts on a step, counted from the start of the tune. */
export function voicesAt(arrangement: Arrangement, step: number): Voice[] {
  const bar = Math.floor(step / STEPS_PER_BAR) % CHORDS.length;
  const at = step % STEPS_PER_BAR;
  const length = stepSeconds(arrangement);
  const chord = CHORDS[bar];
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
  const notes = MELODY[bar];
  if (at % 2 === 0 && notes[at / 2] !== "-" && Math.floor(step / STEPS_PER_BAR / 8) % 6 !== 4) {
    let quavers = 1;
    while (notes[at / 2 + quavers] === "-") quavers++;
    voices.push(...leadVoices(lead, hertzOf(Number(notes[at / 2])), quavers * 2 * length));
  }
  return voices;
}
