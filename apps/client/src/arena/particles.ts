import { FIREBALL } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { CHIP, GLOW, IMPACT, PUFF, SCORCH, SHARD, SPARKLE, STREAK } from "../art/marks.ts";
import { RISE, TURN } from "../art/path.ts";
import { easeOut, lerp } from "./easing.ts";
import { lay, type PaintContext, stand } from "./paint-context.ts";

/** With this many particles alive, a new one replaces an old one. */
const MAX_PARTICLES = 700;
const REDUCED_SHARE = 0.3;

/** Speeds are blocks a second. Each particle takes between half and all of `speed`, `rise` and `seconds`. */
export interface ParticleStyle {
  picture: Art;
  seconds: number;
  size: number;
  endSize: number;
  speed?: number;
  rise?: number;
  gravity?: number;
  /** The share of speed lost each second, as a rate. */
  drag?: number;
  spin?: number;
  alpha?: number;
  shine?: number;
  /** `ring` is a line on the floor whose size is its radius; `floor` lies flat; `streak` points the way it flies. */
  form?: "ring" | "floor" | "streak";
  /** Marks a bright flash, which is skipped for players who turned flashing off. */
  flashes?: boolean;
  /** The particle swells and shrinks away, instead of fading. */
  pops?: boolean;
}

export const PARTICLES = {
  sparks: {
    picture: STREAK,
    seconds: 0.34,
    size: 0.75,
    endSize: 0.1,
    speed: 9,
    rise: 6,
    gravity: 14,
    drag: 4,
    shine: 0.6,
    form: "streak",
  },
  twinkle: { picture: SPARKLE, seconds: 0.8, size: 0.6, endSize: 0, speed: 1.6, rise: 2.6, drag: 2.5, shine: 0.6 },
  mote: { picture: SPARKLE, seconds: 0.35, size: 0.9, endSize: 0.2, shine: 0.3 },
  ember: { picture: SPARKLE, seconds: 0.4, size: 0.3, endSize: 0, speed: 1.2, rise: 2.2, gravity: 4, shine: 0.7 },
  dust: { picture: PUFF, seconds: 0.5, size: 0.16, endSize: 0.36, speed: 2.2, rise: 0.6, drag: 5, spin: 2, alpha: 0.6 },
  smoke: {
    picture: PUFF,
    seconds: 1,
    size: 0.3,
    endSize: 0.6,
    speed: 1.8,
    rise: 2.2,
    drag: 2.5,
    spin: 1,
    alpha: 0.3,
  },
  fire: { picture: FIREBALL, seconds: 0.6, size: 1, endSize: 0, speed: 1.8, rise: 3.4, drag: 3, spin: 2, pops: true },
  debris: { picture: CHIP, seconds: 0.9, size: 1.15, endSize: 0.7, speed: 3.6, rise: 8, gravity: 24, spin: 14 },
  shards: { picture: SHARD, seconds: 0.6, size: 1.1, endSize: 0.3, speed: 3, rise: 6, gravity: 20, spin: 12 },
  impact: { picture: IMPACT, seconds: 0.16, size: 0.6, endSize: 1.25, spin: 1, shine: 0.4, flashes: true },
  flare: { picture: GLOW, seconds: 0.35, size: 1.3, endSize: 2, shine: 1, flashes: true },
  ring: { picture: GLOW, seconds: 0.45, size: 0.15, endSize: 1, shine: 0.5, form: "ring" },
  scorch: { picture: SCORCH, seconds: 4, size: 1, endSize: 1, alpha: 0.6, form: "floor" },
} satisfies Record<string, ParticleStyle>;

class Particle {
  style: ParticleStyle = PARTICLES.dust;
  picture: Art = PUFF;
  x = 0;
  y = 0;
  z = 0;
  vx = 0;
  vy = 0;
  vz = 0;
  age = 0;
  life = 0;
  turn = 0;
  spin = 0;
  scale = 1;
  tint = 0;
}

export interface Burst {
  count?: number;
  scale?: number;
  /** Seconds before it appears. */
  delay?: number;
  picture?: Art;
}

export class Particles {
  count = 0;
  reducedMotion = false;
  noFlash = false;
  private readonly pool = Array.from({ length: MAX_PARTICLES }, () => new Particle());
  private replaced = 0;

  emit(style: ParticleStyle, tint: number, x: number, y: number, z: number, burst: Burst = {}): void {
    if (style.flashes && this.noFlash) return;
    const { count = 1, scale = 1, delay = 0, picture = style.picture } = burst;
    const moves = style.speed !== undefined;
    for (let left = Math.ceil(count * (this.reducedMotion ? REDUCED_SHARE : 1)); left > 0; left--) {
      const particle = this.pool[this.count < MAX_PARTICLES ? this.count++ : this.replaced++ % MAX_PARTICLES];
      const angle = Math.random() * TURN;
      const speed = (style.speed ?? 0) * randomHalfToFull() * scale;
      particle.style = style;
      particle.picture = picture;
      particle.x = x;
      particle.y = y;
      particle.z = z;
      particle.vx = Math.cos(angle) * speed;
      particle.vz = Math.sin(angle) * speed;
      particle.vy = (style.rise ?? 0) * randomHalfToFull();
      particle.age = -delay;
      particle.life = style.seconds * (moves ? randomHalfToFull() : 1);
      particle.turn = style.spin ? angle : 0;
      particle.spin = (style.spin ?? 0) * (Math.random() * 2 - 1);
      particle.scale = scale * (moves ? 0.25 + randomHalfToFull() : 1);
      particle.tint = tint;
    }
  }

  reset(): void {
    this.count = 0;
  }

  advance(seconds: number): void {
    const { pool } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const particle = pool[index];
      particle.age += seconds;
      if (particle.age >= particle.life) {
        pool[index] = pool[--this.count];
        pool[this.count] = particle;
      } else if (particle.age > 0) fly(particle, seconds);
    }
  }

  /** Particles on the floor are drawn under the creatures, and the rest over them. */
  draw(scene: PaintContext, onFloor: boolean): void {
    const { brush, shapes } = scene;
    for (let index = 0; index < this.count; index++) {
      const particle = this.pool[index];
      const { style, x, y, z } = particle;
      if (particle.age < 0 || (style.form === "ring" || style.form === "floor") !== onFloor) continue;
      const share = particle.age / particle.life;
      const change = style.endSize > style.size ? easeOut(share) : share * share;
      const size = lerp(style.size, style.endSize, change) * (style.pops ? easeOut(0.2 + share * 5) : 1);
      const alpha = (style.alpha ?? 1) * (style.pops ? 1 : Math.min(1, (1 - share) * 2.2));
      brush.shine = style.shine ?? 0;
      if (style.form === "ring") {
        shapes.circle(x, z, size * particle.scale).stroke(4 + (1 - share) * 16, particle.tint, alpha);
        continue;
      }
      if (onFloor) lay(scene, x, z);
      else stand(scene, x, z, y);
      const turn =
        style.form === "streak"
          ? Math.atan2(particle.vz * scene.camera.squash - particle.vy * RISE, particle.vx)
          : particle.turn;
      brush.wash(particle.picture, particle.tint, alpha, 0, 0, size * particle.scale, size * particle.scale, turn);
      brush.close();
    }
    brush.shine = 0;
  }
}

function randomHalfToFull(): number {
  return 0.5 + Math.random() * 0.5;
}

function fly(particle: Particle, seconds: number): void {
  const { drag = 0, gravity = 0 } = particle.style;
  const kept = Math.exp(-drag * seconds);
  particle.vx *= kept;
  particle.vz *= kept;
  particle.vy = particle.vy * kept - gravity * seconds;
  particle.x += particle.vx * seconds;
  particle.y += particle.vy * seconds;
  particle.z += particle.vz * seconds;
  particle.turn += particle.spin * seconds;
  if (particle.y >= 0) return;
  particle.y = 0;
  particle.vy *= -0.35;
  particle.vx *= 0.5;
  particle.vz *= 0.5;
  particle.spin *= 0.4;
}
