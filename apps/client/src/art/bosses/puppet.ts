import type { Brush } from "../brush.ts";
import { rgb } from "../colour.ts";
import { HEART } from "../gems.ts";
import { GLOW } from "../marks.ts";
import { PALETTE } from "../palette.ts";

/** What a boss's body is doing. Each puppet reads these in its own way; all face right, with the feet at the origin. */
export interface Stance {
  /** 1 rears back; −1 lunges. */
  rear: number;
  /** 1 squats; −1 stretches tall. */
  crouch: number;
  /** Height off the floor, in art units. */
  lift: number;
  /** The striking limb: 1 drawn back, −1 followed through. */
  arm: number;
  /** The other limb, raised from 0 to 1. */
  offArm: number;
  jaw: number;
  /** 1 has collapsed, with the heart bared. */
  slump: number;
}

export interface BossPose extends Stance {
  /** The clock in seconds, which drives breathing. */
  time: number;
  /** The walk cycle in radians, and how much of it shows. */
  stride: number;
  gait: number;
  /** How fiercely its eyes burn, from 0 to 1. */
  heat: number;
  /** Whether the boss's heart has burst. */
  heartless?: boolean;
}

export const AT_REST: Readonly<Stance> = { rear: 0, crouch: 0, lift: 0, arm: 0, offArm: 0, jaw: 0, slump: 0 };

/** A square's middle and side length, in art units. */
interface Square {
  x: number;
  y: number;
  size: number;
}

export interface BossPuppet {
  /** The body that it was drawn for, in blocks. A host's boss of another size is scaled from this. */
  width: number;
  height: number;
  /** The colour of its debris. */
  colour: string;
  /** The squares that frame its face and its whole figure. */
  portrait: Square;
  figure: Square;
  draw(brush: Brush, pose: BossPose): void;
}

const HEART_LIGHT = rgb(PALETTE.heart);

/** Every boss carries its heart in plain sight. It swells when a stagger bares it. */
export function drawHeart(brush: Brush, pose: BossPose, x: number, y: number, size: number): void {
  if (pose.heartless) return;
  const beat = Math.max(0, Math.sin(pose.time * 6)) ** 4;
  const scale = size * (1 + beat * 0.1 + pose.slump * 0.45);
  brush.light(GLOW, HEART_LIGHT, 0.55 + pose.slump * 0.4, x, y, scale * (1.9 + pose.slump));
  brush.put(HEART, x, y, 0, scale);
}
