import { faded } from "../colour.ts";
import { flat, type Layer } from "../layers.ts";
import { PALETTE } from "../palette.ts";
import { oval, type Random } from "../path.ts";

/** A thing that stands outside the board, with its foot at the origin. */
export interface Prop {
  make(random: Random): Layer;
  /** The light that it throws on its surroundings: colour, and height of the source in art units. */
  light?: { colour: string; y: number };
}

/** One arena's look. Scenery is painted once for each size of screen, straight onto the backdrop. */
export interface Scenery {
  ground: string;
  /** The two shades of the board's chequer, and what shows between them. */
  slabs: readonly [string, string];
  grout: string;
  /** What grows or gathers on the slabs. */
  stain: string;
  kerb: string;
  /** The darkness at the edges of the screen. */
  dusk: string;
  /** The pool of light on the board. */
  lamplight: string;
  /** Specks that drift over everything, and how fast they rise, in screen heights a second. */
  motes: { colour: string; rise: number };
  /** One bay of the wall behind the board, `BAY_UNITS` wide. `index` counts from the middle bay. */
  bay(index: number, random: Random): Layer;
  /** Flat things strewn on the ground. */
  litter(random: Random): Layer;
  /** Stands at intervals along the sides of the board. */
  lamp: Prop;
  /** Low things, for the ground near the board. */
  low: readonly Prop[];
  /** Tall things, for farther out. */
  tall: readonly Prop[];
}

export const BAY_UNITS = 220;

export function groundShadow(radius: number): Layer {
  return flat(oval(4, 2, radius, radius * 0.36), faded(PALETTE.ink, 0.35));
}

export function pick<Choice>(random: Random, choices: readonly Choice[]): Choice {
  return choices[Math.floor(random() * choices.length)];
}
