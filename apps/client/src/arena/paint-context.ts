import type { BossRules, RaidView, Rules } from "@matchblade/sim";
import type { Effect } from "../sound/effects.ts";
import type { Camera } from "./camera.ts";
import type { FloorShapes } from "./floor-shapes.ts";
import type { ArenaMarks, ArenaSettings, LocalFighter } from "./frame.ts";
import type { Labels } from "./labels.ts";
import type { MeshBrush } from "./mesh-brush.ts";

/** The moment being drawn, and the tools to draw it with. */
export interface PaintContext {
  brush: MeshBrush;
  shapes: FloorShapes;
  camera: Camera;
  labels: Labels;
  settings: ArenaSettings;
  view: RaidView;
  previous: RaidView;
  blend: number;
  rules: Rules;
  boss: BossRules;
  names: readonly string[];
  colours: readonly string[] | undefined;
  local: LocalFighter | undefined;
  marks: ArenaMarks;
  /** In seconds: the clock, and how far it moved since the last frame. */
  now: number;
  elapsed: number;
  /** The clock for idle motion. It stands still under reduced motion. */
  idle: number;
  /** The tick that positions are drawn at, with its fraction. */
  tick: number;
  /** 1 in the calm and 0 in the clash, fading from one to the other. */
  calm: number;
  /** Plays an effect. `x` pans it, and `pitch` multiplies its frequencies. */
  playSound(effect: Effect, x?: number, loudness?: number, pitch?: number): void;
  /** Shakes the picture, with a strength from 0 to 1. */
  shake(strength: number): void;
}

/** Pushes a transform, in art units, for something that stands at x, z. */
export function stand({ brush, camera }: PaintContext, x: number, z: number, height = 0): void {
  brush.open(camera.screenX(x, z), camera.screenY(z, height), 0, camera.unit(z));
}

/** Pushes a transform, in art units, for something that lies on the floor, foreshortened as the floor is. */
export function lay({ brush, camera }: PaintContext, x: number, z: number): void {
  const unit = camera.unit(z);
  const squash = camera.squash * camera.nearness(z);
  const slant = (camera.screenX(x, z + 0.5) - camera.screenX(x, z - 0.5)) / (unit * 100);
  brush.open(camera.screenX(x, z), camera.screenY(z), 0, unit, unit * squash);
  brush.slant(slant);
}

/** A time so long ago that every animation from then is over. */
export const LONG_AGO = -1e9;
