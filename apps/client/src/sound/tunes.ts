/** A tune for each boss, sixteen bars long. All keep to D minor, as the tuned effects do. */
import type { BossLook } from "@matchblade/sim";

/** Chords, as MIDI notes from the root. */
const D_MINOR = [50, 53, 57];
const B_FLAT = [46, 50, 53];
const F_MAJOR = [53, 57, 60];
const C_MAJOR = [48, 52, 55];
const G_MINOR = [43, 46, 50];
const A_MAJOR = [45, 49, 52];
const A_MINOR = [45, 48, 52];
const E_FLAT = [51, 55, 58];
const E_DIMINISHED = [52, 55, 58];

export type Lead = "flute" | "horn" | "bell" | "reed" | "harpsichord";

export interface Tune {
  /** The chord of each bar. */
  chords: number[][];
  /** Eight quavers to a bar. A dash holds the note before it. */
  melody: string[][];
  /** Multiplies every arrangement's tempo. */
  pace: number;
  /** How late each second quaver comes, as a share of a quaver. */
  swing?: number;
  /** Instruments that replace an arrangement's own lead. */
  leads?: Partial<Record<Lead, Lead>>;
}

function bars(...lines: string[]): string[][] {
  return lines.flatMap((line) => line.split(" | ")).map((bar) => bar.split(" "));
}

export const MAIN_TUNE: Tune = {
  chords: [
    [D_MINOR, D_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR, A_MAJOR],
    [B_FLAT, C_MAJOR, F_MAJOR, D_MINOR, G_MINOR, D_MINOR, B_FLAT, A_MAJOR],
  ].flat(),
  melody: bars(
    "74 - - 69 74 76 77 - | 76 74 76 - 69 - - - | 70 - - 74 77 - 79 77 | 76 - 72 - 67 - 72 76",
    "74 - - 69 74 76 77 79 | 81 - - 77 84 - 81 - | 79 - 82 81 79 77 76 74 | 73 - 76 - 69 - - -",
    "77 - - - 74 77 82 - | 79 - - - 76 79 84 - | 81 - 79 77 72 - 77 79 | 81 - - - 74 - - -",
    "82 - 81 79 74 - 79 - | 81 - 79 77 74 - 69 - | 70 74 77 - 82 - 81 79 | 81 - - - 76 - 73 -",
  ),
  pace: 1,
};

/** Hammered, repeated notes. */
const MARCH: Tune = {
  chords: [
    [D_MINOR, D_MINOR, C_MAJOR, D_MINOR, D_MINOR, F_MAJOR, C_MAJOR, A_MINOR],
    [G_MINOR, G_MINOR, D_MINOR, D_MINOR, B_FLAT, C_MAJOR, A_MAJOR, A_MAJOR],
  ].flat(),
  melody: bars(
    "74 - 74 74 69 - 74 - | 77 - 76 74 69 - - - | 72 - 72 72 67 - 72 76 | 74 - 69 - 74 - - -",
    "74 - 74 74 69 - 74 - | 77 - 77 79 81 - - - | 79 - 79 79 76 - 72 - | 76 - 72 - 69 - - -",
    "79 - 79 79 74 - 79 - | 82 - 81 79 74 - - - | 81 - 81 81 77 - 74 77 | 81 - - - 74 - - -",
    "77 - 77 77 82 - 77 - | 79 - 79 79 84 - 79 - | 81 - 81 81 76 - 73 - | 69 - 69 69 73 - 76 -",
  ),
  pace: 1.06,
  leads: { flute: "horn" },
};

/** Creeping semitones over a flattened second. */
const LULLABY: Tune = {
  chords: [
    [D_MINOR, E_FLAT, D_MINOR, E_FLAT, G_MINOR, D_MINOR, E_FLAT, A_MAJOR],
    [G_MINOR, E_FLAT, B_FLAT, D_MINOR, G_MINOR, E_FLAT, A_MAJOR, D_MINOR],
  ].flat(),
  melody: bars(
    "81 - - - 77 - 74 - | 75 - - - 79 - 82 - | 81 - - 82 81 - 77 - | 79 - - - 75 - - -",
    "79 - - - 82 - 86 - | 86 - - 84 81 - 77 - | 79 - 82 - 79 - 75 - | 76 - - - 73 - - -",
    "74 75 74 - 79 - - - | 79 81 79 - 82 - - - | 82 - 81 82 86 - 82 - | 81 - - - 77 - 74 -",
    "82 - - 81 79 - 74 - | 75 - - 79 82 - 79 - | 81 - 82 81 76 - 73 - | 74 - - - - - - -",
  ),
  pace: 0.92,
  leads: { flute: "bell", horn: "flute" },
};

/** A sly, limping dance that slides into its notes from below. */
const CAPER: Tune = {
  chords: [
    [D_MINOR, A_MAJOR, D_MINOR, A_MAJOR, G_MINOR, D_MINOR, E_DIMINISHED, A_MAJOR],
    [G_MINOR, D_MINOR, A_MAJOR, D_MINOR, B_FLAT, E_FLAT, A_MAJOR, A_MAJOR],
  ].flat(),
  melody: bars(
    "74 - 77 80 81 - 77 74 | 73 - 76 80 81 - - - | 74 - 77 80 81 82 81 77 | 76 75 76 73 69 - - -",
    "79 - 82 85 86 - 82 79 | 77 - 81 80 81 - 74 - | 76 77 79 81 82 - 79 76 | 81 80 81 - 69 - - -",
    "86 85 86 82 79 - 74 - | 81 80 81 77 74 - 69 - | 73 74 76 77 79 - 76 73 | 74 - 77 - 81 - - -",
    "82 81 82 77 74 - 77 - | 79 78 79 75 70 - 75 - | 76 - 81 80 79 77 76 74 | 73 - 69 - 81 - - -",
  ),
  pace: 1,
  swing: 0.3,
  leads: { flute: "reed", horn: "reed" },
};

/** A court dance round the circle of fifths. Each bar of its first half reads the same backwards. */
const GAVOTTE: Tune = {
  chords: [
    [D_MINOR, G_MINOR, C_MAJOR, F_MAJOR, B_FLAT, E_DIMINISHED, A_MAJOR, D_MINOR],
    [F_MAJOR, C_MAJOR, D_MINOR, A_MINOR, B_FLAT, G_MINOR, A_MAJOR, A_MAJOR],
  ].flat(),
  melody: bars(
    "74 77 81 86 86 81 77 74 | 82 81 79 74 74 79 81 82 | 72 76 79 84 84 79 76 72 | 81 79 77 72 72 77 79 81",
    "70 74 77 82 82 77 74 70 | 79 77 76 70 70 76 77 79 | 69 73 76 81 81 76 73 69 | 74 - 77 - - - 74 -",
    "84 - 81 82 84 - 77 - | 79 - 76 77 79 - 72 - | 81 - 77 79 81 - 86 - | 84 - 81 - 76 - - -",
    "77 79 81 82 86 - 82 - | 74 76 77 79 82 - 79 - | 81 79 77 76 77 76 74 73 | 76 - - - 69 - 73 -",
  ),
  pace: 0.96,
  leads: { flute: "harpsichord", horn: "harpsichord" },
};

export const TUNES: Record<BossLook, Tune> = {
  gardener: MAIN_TUNE,
  dummy: MAIN_TUNE,
  charger: MARCH,
  brood: LULLABY,
  alchemist: CAPER,
  mirror: GAVOTTE,
};
