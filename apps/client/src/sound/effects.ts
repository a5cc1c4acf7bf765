import type { MenuCue } from "./cues.ts";
import { hertzOf, type Voice } from "./synth.ts";

function tone(
  wave: OscillatorType,
  hertz: number,
  toHertz: number,
  seconds: number,
  gain: number,
  more?: Partial<Voice>,
): Voice {
  return { wave, hertz, toHertz, seconds, gain, ...more };
}

function hiss(hertz: number, toHertz: number, seconds: number, gain: number, more?: Partial<Voice>): Voice {
  return { wave: "noise", hertz, toHertz, seconds, gain, ...more };
}

function thump(hertz: number, seconds: number, gain: number, delay = 0): Voice {
  return tone("sine", hertz, hertz * 0.3, seconds, gain, { delay });
}

function rumble(hertz: number, seconds: number, gain: number, delay = 0): Voice {
  return hiss(hertz, 70, seconds, gain, { filter: "lowpass", delay });
}

/** Struck metal or glass: overtones that are not whole multiples, the higher ones dying first. */
function ring(hertz: number, overtones: number[], seconds: number, gain: number, delay = 0): Voice[] {
  return overtones.map((ratio, index) => ({
    wave: "sine",
    hertz: hertz * ratio,
    seconds: seconds / (1 + index * 0.4),
    gain: gain / (1 + index * 0.6),
    delay,
  }));
}

/** MIDI notes, one after another. Tuned effects keep to D minor and F major, the keys of the music. */
function run(wave: OscillatorType, notes: number[], gap: number, seconds: number, gain: number, start = 0): Voice[] {
  const soft = wave === "sine" || wave === "triangle" ? {} : { cutoff: 2600, attack: 0.02 };
  return notes.map((note, index) => ({
    wave,
    hertz: hertzOf(note),
    seconds,
    gain,
    delay: start + index * gap,
    ...soft,
  }));
}

const MENU_CUES: Record<MenuCue, Voice[]> = {
  click: [tone("triangle", 700, 520, 0.07, 0.2)],
  ready: run("triangle", [69, 74], 0.07, 0.25, 0.22),
  joined: run("sine", [65, 69, 72], 0.06, 0.3, 0.2),
  left: run("sine", [72, 65], 0.09, 0.3, 0.18),
  chat: run("sine", [81, 86], 0.05, 0.14, 0.12),
  countdown: run("triangle", [69], 0, 0.35, 0.32),
  go: [...run("sawtooth", [62, 69, 74], 0, 0.9, 0.13), thump(140, 0.4, 0.5)],
  error: run("square", [53, 50], 0.12, 0.22, 0.12),
  star: run("triangle", [72, 77, 81, 84], 0.07, 0.4, 0.18),
};

export const EFFECTS = {
  ...MENU_CUES,

  swap: [tone("sine", 420, 760, 0.11, 0.18), hiss(1800, 3600, 0.09, 0.1)],
  refused: run("square", [50, 47], 0.08, 0.13, 0.13),
  match: [...run("triangle", [77, 81, 84], 0.045, 0.3, 0.16, 0.04), hiss(6000, 9000, 0.12, 0.05, { delay: 0.05 })],
  bigMatch: [...run("triangle", [77, 81, 84, 89, 93], 0.045, 0.45, 0.17, 0.04), thump(220, 0.2, 0.22, 0.05)],
  greatMatch: [
    ...run("triangle", [77, 81, 84, 89, 93, 96], 0.045, 0.5, 0.15, 0.04),
    ...run("sine", [77, 84, 89, 93], 0, 1.1, 0.09, 0.3),
    thump(140, 0.45, 0.5, 0.05),
    hiss(5000, 9000, 0.6, 0.1, { delay: 0.3 }),
  ],
  setUp: [
    tone("triangle", 349, 349, 0.12, 0.2, { delay: 0.08 }),
    tone("triangle", 523, 587, 0.2, 0.16, { delay: 0.17 }),
  ],
  focus: [tone("sine", 1047, 1175, 0.07, 0.1)],
  offer: run("sine", [84, 89, 84, 89], 0.09, 0.25, 0.09),
  slide: [hiss(900, 500, 0.14, 0.07, { attack: 0.06 }), tone("triangle", 330, 220, 0.06, 0.08, { delay: 0.22 })],
  reshuffle: run("triangle", [62, 74, 65, 77, 69, 81, 74, 86], 0.05, 0.15, 0.13),
  ping: ring(1175, [1, 2], 0.6, 0.2),

  // The signal for the clash: a short note and a long one. Its upper octaves carry on a phone's speaker.
  horn: [
    ...run("sawtooth", [57, 69, 76], 0, 0.2, 0.27).map((voice) => ({ ...voice, hold: 0.12 })),
    ...run("sawtooth", [62, 74, 81], 0, 0.85, 0.3, 0.17).map((voice) => ({ ...voice, hold: 0.42 })),
  ],
  clash: [thump(120, 0.4, 0.6), hiss(5000, 2000, 0.4, 0.16)],
  calm: run("sine", [81, 77, 72], 0.11, 0.9, 0.1, 0.1),

  fuse: [hiss(5000, 7500, 0.45, 0.12, { attack: 0.05, delay: 0.1 }), thump(260, 0.12, 0.2, 0.1)],
  pickup: run("square", [74, 81], 0.06, 0.16, 0.11),
  handed: [tone("sine", 520, 1040, 0.25, 0.12, { attack: 0.08 }), ...run("square", [77, 84], 0.06, 0.16, 0.1, 0.4)],
  stolen: run("square", [81, 80, 77, 74], 0.055, 0.1, 0.1),
  lob: [tone("sine", 260, 720, 0.3, 0.24, { attack: 0.03 }), thump(180, 0.1, 0.25, 0.34)],
  blast: [thump(130, 0.6, 0.85), rumble(2600, 0.9, 0.8), hiss(3000, 500, 0.16, 0.4)],
  heartHit: [thump(90, 0.4, 0.6, 0.05), ...ring(587, [1, 1.5, 2.38], 0.8, 0.2, 0.05)],

  swing: [hiss(700, 3200, 0.2, 0.42, { attack: 0.05 })],
  hit: [thump(230, 0.13, 0.45), hiss(2400, 700, 0.09, 0.42)],
  armourHit: [...ring(760, [1, 1.47, 2.6], 0.2, 0.14), hiss(4200, 2200, 0.06, 0.3), thump(200, 0.08, 0.25)],
  hurt: [tone("sawtooth", 300, 110, 0.24, 0.3, { cutoff: 1500 }), thump(150, 0.22, 0.55), hiss(1200, 400, 0.12, 0.3)],
  immune: ring(1320, [1, 1.02, 2], 0.35, 0.1),
  deflect: [...ring(1900, [1, 1.34, 2.1], 0.35, 0.14), hiss(6000, 4000, 0.04, 0.3)],
  jump: [tone("triangle", 240, 520, 0.14, 0.18)],
  land: [thump(150, 0.09, 0.2), hiss(500, 250, 0.08, 0.12)],
  dash: [hiss(2600, 500, 0.26, 0.4, { attack: 0.03 })],
  throw: [hiss(1200, 5200, 0.26, 0.4, { attack: 0.03 }), tone("sine", 900, 1700, 0.18, 0.05)],
  impale: [thump(170, 0.16, 0.5), tone("sawtooth", 190, 160, 0.3, 0.12, { cutoff: 900, delay: 0.03 })],
  pin: [thump(120, 0.2, 0.55), ...ring(440, [1, 2.76], 0.3, 0.2, 0.08)],
  pullOut: [tone("sine", 200, 900, 0.12, 0.28)],
  downed: [...run("triangle", [69, 65, 62, 57], 0.13, 0.4, 0.24), thump(110, 0.4, 0.5)],
  revived: run("triangle", [65, 69, 72, 77, 81], 0.07, 0.6, 0.18),

  weakColour: [...ring(698, [1, 2, 3], 0.7, 0.13), ...ring(1047, [1, 2], 0.8, 0.12, 0.14)],
  strengthen: [
    tone("sawtooth", 220, 880, 0.22, 0.13, { cutoff: 2400, delay: 0.1 }),
    ...ring(1397, [1, 2], 0.4, 0.14, 0.3),
  ],
  guardStripped: [hiss(5200, 3000, 0.07, 0.3, { delay: 0.1 }), ...ring(988, [1, 1.41], 0.3, 0.16, 0.1)],

  shield: [thump(160, 0.3, 0.55), ...ring(294, [1, 1.5, 2, 3], 1.1, 0.2)],
  weave: run("sine", [86, 81, 89, 84, 93], 0.05, 0.35, 0.15),
  mend: [...run("sine", [65, 72, 77, 81], 0, 1, 0.1), hiss(3000, 7000, 0.6, 0.06, { attack: 0.3 })],

  // The notes of a stack close in, those of a spread fly apart, and a soak tolls.
  stack: [...run("triangle", [86, 81, 77, 74], 0.13, 0.3, 0.2), ...run("triangle", [62, 65, 69, 74], 0.13, 0.3, 0.2)],
  spread: [0, 0.28].flatMap((delay) => [
    tone("square", 587, 1175, 0.24, 0.08, { delay, cutoff: 3000 }),
    tone("square", 587, 294, 0.24, 0.1, { delay, cutoff: 3000 }),
  ]),
  soak: [0, 0.45].flatMap((delay) => ring(220, [1, 2, 2.4, 4.2], 0.9, 0.26, delay)),
  markMet: run("sine", [81, 89], 0.07, 0.3, 0.18),
  partyHit: [thump(70, 0.9, 0.8), rumble(2000, 0.9, 0.5), ...run("sawtooth", [50, 51], 0, 0.7, 0.14)],
  signature: [...run("sawtooth", [38, 45, 50], 0, 1.2, 0.14), ...run("sawtooth", [62, 63, 62], 0.2, 0.5, 0.14, 0.1)],
  heartHealed: [thump(80, 0.2, 0.55), thump(95, 0.25, 0.5, 0.2), tone("sine", 233, 466, 0.6, 0.16, { attack: 0.3 })],
  eggCracked: [hiss(3400, 2200, 0.04, 0.4), hiss(2600, 1400, 0.07, 0.4, { delay: 0.07 }), thump(420, 0.1, 0.2)],
  sigilBroken: [hiss(6500, 2500, 0.3, 0.3), ...run("triangle", [74, 80, 81, 86], 0.06, 0.5, 0.18, 0.1)],
  sigilClosed: [
    tone("sawtooth", 415, 73, 0.7, 0.2, { cutoff: 1600 }),
    thump(70, 0.9, 0.8, 0.1),
    ...[0.2, 0.34, 0.43, 0.6].map((delay) => tone("sine", 180, 520, 0.09, 0.2, { delay })),
  ],
  reflected: [tone("sine", 2400, 700, 0.22, 0.16), ...ring(1568, [1, 1.06, 2.3], 0.5, 0.14)],
  mirrorCracked: [hiss(6000, 4200, 0.06, 0.4), ...ring(2093, [1, 1.38], 0.25, 0.13)],
  mirrorShattered: [
    hiss(4000, 9000, 0.8, 0.34, { filter: "highpass" }),
    ...run("sine", [105, 98, 101, 93, 96, 89, 86], 0.055, 0.45, 0.11),
    thump(130, 0.5, 0.65),
  ],

  relic: run("sine", [86, 93], 0.05, 0.3, 0.11),
  thunder: [hiss(7000, 1500, 0.14, 0.45), rumble(1100, 0.8, 0.5, 0.06)],

  sow: [tone("sawtooth", 70, 190, 0.3, 0.22, { cutoff: 700, attack: 0.06 }), hiss(300, 1100, 0.3, 0.22)],
  crack: [hiss(2000, 1200, 0.05, 0.4), hiss(1500, 800, 0.06, 0.3, { delay: 0.045 })],
  breakGrass: [
    hiss(3600, 1500, 0.3, 0.36, { attack: 0.02 }),
    hiss(5200, 2400, 0.18, 0.22, { delay: 0.09 }),
    thump(300, 0.1, 0.2),
  ],
  breakWood: [
    tone("triangle", 330, 170, 0.11, 0.5),
    hiss(1300, 500, 0.2, 0.5),
    tone("triangle", 240, 140, 0.1, 0.35, { delay: 0.08 }),
  ],
  breakBronze: [...ring(196, [1, 2.02, 2.4, 3.9], 1.1, 0.26), hiss(1200, 600, 0.1, 0.3)],
  breakSilver: [...ring(880, [1, 2.76, 5.4], 0.9, 0.2), hiss(5000, 3000, 0.12, 0.25), thump(170, 0.2, 0.35)],
  breakGold: [
    ...run("sine", [93, 98, 96, 101, 98, 105], 0.05, 0.3, 0.13),
    ...ring(523, [1, 2], 0.6, 0.2),
    thump(150, 0.25, 0.45),
  ],
  breakPlatinum: [
    ...ring(587, [1, 1.01, 1.5, 3.01], 1.6, 0.17),
    tone("sine", 2400, 600, 0.5, 0.1),
    thump(120, 0.4, 0.6),
  ],
  breakDiamond: [
    hiss(5000, 9000, 0.7, 0.3, { filter: "highpass" }),
    ...run("sine", [110, 103, 107, 98, 105, 101, 93], 0.04, 0.6, 0.1),
    thump(110, 0.6, 0.75),
  ],

  warning: [
    tone("sawtooth", 98, 196, 0.75, 0.26, { cutoff: 1300, attack: 0.4 }),
    ...run("square", [74, 75], 0.12, 0.16, 0.09),
  ],
  waveWarning: [tone("sine", 110, 330, 0.9, 0.3, { attack: 0.6 }), ...run("triangle", [62, 69, 74], 0.16, 0.25, 0.22)],
  conjure: [...run("sine", [62, 68, 74, 80], 0.14, 0.6, 0.15), hiss(300, 1600, 0.9, 0.14, { attack: 0.6 })],
  chitter: [0, 0.06, 0.12].map((delay) => tone("square", 1300, 1900, 0.045, 0.05, { delay })),
  sweep: [hiss(350, 1800, 0.36, 0.7, { attack: 0.07 }), thump(120, 0.25, 0.3, 0.05)],
  slam: [thump(110, 0.4, 0.7), rumble(1300, 0.45, 0.5)],
  wave: [thump(90, 0.7, 0.8), hiss(250, 1400, 1, 0.3, { attack: 0.1 })],
  charge: [
    tone("sawtooth", 130, 75, 0.8, 0.3, { cutoff: 900 }),
    ...[0, 0.13, 0.26, 0.39].map((delay) => thump(120, 0.13, 0.45, delay)),
  ],
  crash: [thump(100, 0.7, 0.85), rumble(3200, 0.7, 0.6), ...ring(147, [1, 2.3, 3.7], 1, 0.2)],
  squish: [tone("sine", 620, 110, 0.18, 0.32), hiss(1500, 400, 0.15, 0.28)],
  stagger: [
    hiss(6000, 1500, 0.5, 0.4),
    thump(120, 0.6, 0.7),
    ...run("sawtooth", [65, 72, 77, 81], 0.07, 0.8, 0.11, 0.1),
  ],
  roar: [
    tone("sawtooth", 120, 58, 1.2, 0.36, { cutoff: 1400, attack: 0.15 }),
    tone("sawtooth", 127, 66, 1.2, 0.3, { cutoff: 1000, attack: 0.2 }),
    hiss(900, 250, 1.1, 0.45, { attack: 0.15 }),
  ],
  victory: [
    thump(100, 0.9, 0.8, 1.1),
    hiss(7000, 1500, 0.9, 0.35, { delay: 1.1 }),
    tone("sine", 150, 1200, 1.15, 0.16, { attack: 1 }),
    ...run("sawtooth", [62, 66, 69, 74, 69, 74], 0.15, 0.4, 0.16, 1.3),
    ...run("sawtooth", [50, 62, 69, 74, 78], 0, 2.6, 0.11, 2.25),
  ],
  defeat: [
    ...run("sawtooth", [69, 67, 65, 64], 0.36, 0.8, 0.13),
    ...run("sawtooth", [38, 50, 57, 62], 0, 2.6, 0.11, 1.5),
  ],
} satisfies Record<string, Voice[]>;

export type Effect = keyof typeof EFFECTS;

/** The sound of breaking each tier of tumor, from tier 1. */
export const BREAK_EFFECTS: readonly Effect[] = [
  "breakGrass",
  "breakWood",
  "breakBronze",
  "breakSilver",
  "breakGold",
  "breakPlatinum",
  "breakDiamond",
];
