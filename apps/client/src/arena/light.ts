/** The light that tells a calm from a clash, and the rays that mark a fight's great moments. */
import { isCalm, isDrafting, Outcome, type RaidView, type Rules } from "@matchblade/sim";
import { blendRgb } from "../art/colour.ts";
import { TURN, UNITS_PER_BLOCK } from "../art/path.ts";
import { clamp01, easeOut, lerp } from "./easing.ts";
import { stand } from "./paint-context.ts";
import type { Place } from "./relic-shows.ts";
import { NEIGHBOURS, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const CALM_TINT = 0x6f80c4;
const SPOTLIT_TINT = 0x584868;
/** The fire along the board's edge burns high from the signal until this long into the clash. */
const FLARE_TICKS = 14;
/** A calm shows this long after its turn begins, so that the last turn's blasts are seen in full. */
const BLAST_TICKS = 8;
const RAYS = 14;
const MAX_BURSTS = 6;

/** How calm a snapshot is: 1 until the signal, and then down to 0 as the clash begins. */
export function calmOf(view: RaidView, rules: Rules): number {
  if (view.outcome !== Outcome.Running || isDrafting(view) || !isCalm(view)) return 0;
  if (view.turn.number > 1 && view.tick < view.turn.startTick + BLAST_TICKS) return 0;
  return clamp01((view.turn.calmEndTick - view.tick) / rules.turns.signalTicks);
}

/** Draws the fire along the board's edge. It flares at the signal, and smoulders through the clash. */
export function drawClashFire(scene: Scene): void {
  const { brush, camera, view, rules, settings } = scene;
  const { calmEndTick } = view.turn;
  const { signalTicks } = rules.turns;
  const sinceSignal = view.tick - calmEndTick + signalTicks;
  // A replay from before turns had a calm has no signal.
  if (calmEndTick === 0 || sinceSignal < 0 || isDrafting(view)) return;
  const ticks = sinceSignal + scene.blend;
  const flare = clamp01(ticks / 3) * clamp01((signalTicks + FLARE_TICKS - ticks) / FLARE_TICKS);
  const alpha = lerp(0.22 * clamp01(ticks / 3), settings.noFlash ? 0.45 : 0.75, flare);
  const { width, height } = view.board;
  const corner = (side: number, along: number, inset: number, strength: number): void => {
    const [dx, dz] = NEIGHBOURS[side];
    const x = width / 2 + (dx - dz * along) * (width / 2 - inset);
    const z = height / 2 + (dz + dx * along) * (height / 2 - inset);
    brush.corner(camera.screenX(x, z), camera.screenY(z), TINT.fire, strength);
  };
  brush.shine = 0.7;
  for (const side of NEIGHBOURS.keys()) {
    for (const inset of [0.25 + flare * 1.2, -0.25 - flare * 0.8]) {
      corner(side, -1, 0, alpha);
      corner(side, 1, 0, alpha);
      corner(side, 1, inset, 0);
      corner(side, -1, inset, 0);
    }
  }
  brush.shine = 0;
}

interface Burst {
  place: Place;
  tint: number;
  /** The length of its rays, in blocks. */
  reach: number;
  seconds: number;
  /** Whether the scenery darkens around it. */
  spotlit: boolean;
}

export class Light {
  private bursts: (Burst & { startAt: number })[] = [];

  reset(): void {
    this.bursts = [];
  }

  burst({ now }: Scene, burst: Burst): void {
    if (this.bursts.push({ ...burst, startAt: now }) > MAX_BURSTS) this.bursts.shift();
  }

  /** The colour that multiplies the scenery. */
  sceneryTint({ now, calm }: Scene): number {
    const shade = this.bursts.map(({ spotlit, startAt, seconds }) =>
      spotlit ? strengthAt(now - startAt, seconds) : 0,
    );
    return blendRgb(blendRgb(TINT.white, CALM_TINT, calm), SPOTLIT_TINT, Math.max(0, ...shade));
  }

  /** Under reduced motion the rays neither grow nor turn. */
  drawRays(scene: Scene): void {
    const { brush, now, idle, settings } = scene;
    this.bursts = this.bursts.filter(({ startAt, seconds }) => now - startAt < seconds);
    for (const { place, tint, reach, seconds, startAt } of this.bursts) {
      const alpha = strengthAt(now - startAt, seconds) * (settings.noFlash ? 0.45 : 0.9);
      const length = reach * UNITS_PER_BLOCK * (settings.reducedMotion ? 1 : easeOut((now - startAt) * 3));
      stand(scene, place.x, place.z, (place.height ?? 0) * 0.4);
      brush.shine = 0.8;
      for (let ray = 0; ray < RAYS; ray++) {
        const far = length * (ray % 2 === 0 ? 1 : 0.65);
        brush.corner(0, 0, tint, alpha);
        for (const side of [-1, 0, 1]) {
          const angle = ((ray + side * 0.25) / RAYS) * TURN + idle * 0.35;
          brush.corner(Math.cos(angle) * far, Math.sin(angle) * far, tint, 0);
        }
      }
      brush.close();
    }
  }
}

function strengthAt(age: number, seconds: number): number {
  return clamp01(age / 0.1) * clamp01(((seconds - age) / seconds) * 2.5);
}
